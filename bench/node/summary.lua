-- Makes wrk end with its figures as JSON.
function done(summary, latency)
  local failed = 0
  for _, count in pairs(summary.errors) do failed = failed + count end
  io.write(string.format('{"units": %d, "time_ns": %d, "p99_ns": %d, "failed": %d}\n',
    summary.requests, summary.duration * 1000, latency:percentile(99) * 1000, failed))
end
