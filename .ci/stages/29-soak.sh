# A few seconds of the soak, at its full size.
main_build
GYRE_TEST_SECONDS=4 GYRE_TEST_CONNECTIONS=10000 build/test/test/test-soak
