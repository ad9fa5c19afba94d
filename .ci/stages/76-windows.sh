# Windows, built by MinGW and run under Wine: the tests, and the example server under wrk.
# packages: gcc-mingw-w64-x86-64-win32 wine wine64 wrk
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
export WINEPATH=$root/build/cross-windows/src
export LC_ALL=C.UTF-8 # Wine spells file names by the locale
mkdir -p "$WINEPREFIX"
# It has to outlast the build. One that Wine starts for itself ends whenever no program is running,
# and takes down the next if that starts just then.
wineserver --kill || true # one may be left from an earlier run
wineserver --wait
wineserver --persistent="$stage_limit_s" 3>&-
# Wine's own services start here, so that they hold no test's output open.
wineboot --init </dev/null >"$scratch/wineboot" 2>&1 3>&- &

cmocka=$(cross_cmocka x86_64-windows x86_64-w64-mingw32-gcc)
# Without the rest of windows.h, and without debugging information, this takes half the time.
test_build cross-windows --cross-file cross/x86_64-windows.ini -Dpkg_config_path="$cmocka" \
  -Dexamples=enabled -Ddebug=false -Dc_args=-DWIN32_LEAN_AND_MEAN
wait $!
run_tests cross-windows
python3 test/network_examples.py build/cross-windows wine

start_server "$scratch/log" wine build/cross-windows/examples/http-server.exe \
  --port 0 examples/http-server/site
fetch "$server_url/hello.txt" | cmp - examples/http-server/site/hello.txt
wrk --threads 1 --connections 50 --duration 3s --timeout 20s "$server_url/hello.txt" | tee "$scratch/wrk"
if grep -qE 'Socket errors|Non-2xx' "$scratch/wrk"; then
  fail "wrk had errors"
fi
report "under Wine, wrk: $(grep -E '^ *[1-9][0-9]* requests in' "$scratch/wrk")"
kill -INT "$server_pid" # Ctrl-C
wait "$server_pid"
wineserver --kill
