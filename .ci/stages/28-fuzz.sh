# Each parser under libFuzzer, for a moment.
# packages: clang-22 libclang-rt-22-dev
CC=clang-22 configure fuzz --auto-features=disabled -Dtests=enabled -Dwerror=true -Doptimization=1
test/fuzz/run build/fuzz 2
