public_includes = include_directories('gyre')
install_subdir('gyre', install_dir: get_option('includedir'))
