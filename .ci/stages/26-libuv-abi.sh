# Layouts, prototypes, constants, error texts and exported functions equal libuv's.
# packages: binutils
prefix=$(libuv_prefix)
main_build
scripts/check-abi "$prefix" build/test
