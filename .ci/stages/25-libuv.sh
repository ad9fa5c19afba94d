# The tests of the uv_* API pass on real libuv, so what they pin is the contract.
prefix=$(libuv_prefix)
test_build libuv -Dlibuv="$prefix"
run_tests libuv
