unix_sources = files(
)
unix_dependencies = [dependency('threads'), cc.find_library('dl', required: false)]
