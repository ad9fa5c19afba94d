# The test suite under ThreadSanitizer.
test_build tsan -Db_sanitize=thread
# Some tests start threads after fork. Older runtimes can't cope with wide address randomization.
if setarch -R true 2>/dev/null; then wrapper=(--wrapper 'setarch -R'); fi
TSAN_OPTIONS=halt_on_error=1:die_after_fork=0 run_tests tsan "${wrapper[@]}"
