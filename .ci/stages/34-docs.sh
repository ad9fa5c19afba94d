# The manual: an entry for every function, no broken link, and a tutorial that does what it says.
# packages: netcat-openbsd pkg-config
main_build
scripts/check-docs build/test
