# Each parser under libFuzzer, for a moment.
# packages: clang libclang-rt-dev
CC=clang configure fuzz --auto-features=disabled -Dtests=enabled -Dwerror=true -Doptimization=1
test/fuzz/run build/fuzz 2
