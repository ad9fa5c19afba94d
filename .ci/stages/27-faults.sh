# Every allocation and system call fails in turn; and 90% of the lines are reached, in each folder.
gcovr=$(conda_prefix gcovr)/bin/gcovr # Debian's can't read what GCC 16 writes
test_build coverage -Db_coverage=true -Dc_args=-fprofile-update=atomic
quietly ninja -C build/coverage test/faults/test-faults
find build/coverage -name '*.gcda' -delete

GYRE_BACKEND=poll build/coverage/test/faults/test-faults >"$scratch/poll" &
build/coverage/test/faults/test-faults | tee "$scratch/epoll"
wait $! || fail "on the poll backend: $(cat "$scratch/poll")"
report "$(awk '/runs with a fault/ { runs += $1 } END { print runs }' "$scratch"/*poll) runs with a fault"

run_tests coverage
GYRE_BACKEND=poll run_tests coverage backend loop
"$gcovr" -j2 --root . --filter 'src/(core|unix|linux)/' --csv "$scratch/lines.csv" --txt - \
  build/coverage/src
for folder in core unix linux; do
  percent=$(awk -F, -v folder="src/$folder/" \
    'index($1, folder) == 1 { all += $2; run += $3 } END { print int(100 * run / all) }' \
    "$scratch/lines.csv")
  report "src/$folder: $percent% of the lines"
  [ "$percent" -ge 90 ] || fail "that is under 90%"
done
