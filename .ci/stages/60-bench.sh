# Every benchmark workload gives the right answers at a tiny size, on each side. No speed is judged.
# packages: libev-dev libevent-dev wrk
main_build
libuv=$(libuv_prefix)
node=$(node_prefix)
check=(bench/run --check --build build/test --libuv "$libuv" --node "$node" --cache "$scratch")
"${check[@]}" | tee "$scratch/answers"
"${check[@]}" --observing timer-fire pool-1 task-timeouts node-stat-1
report "$(tail -n 1 "$scratch/answers")"
