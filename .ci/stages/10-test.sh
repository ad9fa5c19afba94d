# The test suite as a user runs it, with GCC's warnings as errors.
scripts/test -Dwerror=true
python3 test/network_examples.py build/test
