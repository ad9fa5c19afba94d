# Every benchmark workload gives the right answers at a tiny size, on each side. No speed is judged.
# packages: libev-dev libevent-dev wrk
main_build
libuv=$(libuv_prefix)
node=$(node_prefix)
bench/run --check --build build/test --libuv "$libuv" --node "$node" --cache "$scratch" |
  tee "$scratch/answers"
report "$(tail -n 1 "$scratch/answers")"
