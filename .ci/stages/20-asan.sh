# The test suite under AddressSanitizer and UndefinedBehaviorSanitizer.
test_build asan -Db_sanitize=address,undefined -Dexamples=enabled
UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 run_tests asan
