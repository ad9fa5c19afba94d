# The suite on poll, on POSIX alone, on the select example, and on emulated kqueue and event ports.
main_build
GYRE_BACKEND=poll run_tests test

# src/core and src/unix, with one more backend file. The name has the lint stage read it.
test_build cross-posix -Dport=select
[ "$(wc -l <examples/select-backend.c)" -lt 200 ] || fail "the example backend has grown too long"
GYRE_BACKEND=poll run_tests cross-posix
run_tests cross-posix
for emulation in kqueue kqueue_openbsd ports; do
  run_tests cross-posix --setup $emulation
done
