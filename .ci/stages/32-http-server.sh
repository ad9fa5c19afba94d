# The example server: under the sanitizers, on real libuv, and with 10,000 clients and a 1 GiB file.
# packages: wrk
main_build
test_build asan -Db_sanitize=address,undefined -Dexamples=enabled
prefix=$(libuv_prefix)
cc -std=c11 -D_POSIX_C_SOURCE=200809L -I"$prefix/include" examples/http-server/*.c \
  -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -luv -o "$scratch/on-libuv"

python3 test/http_server.py "$scratch/on-libuv" Protocol Lifetime &
python3 test/http_server.py build/asan/examples/http-server Protocol Lifetime
wait $!
python3 test/http_server.py build/test/examples/http-server Load >"$scratch/figures"
while read -r line; do report "$line"; done <"$scratch/figures"
