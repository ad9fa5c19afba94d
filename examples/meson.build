# One line an example: the program's name, and its sources.
examples = {
  'count-primes': ['count-primes.c'],
  'find-stall': ['find-stall.c'],
  'gather-lines': ['gather-lines.c'],
  'http-server': ['http-server/main.c', 'http-server/connection.c', 'http-server/request.c', 'http-server/response.c', 'http-server/file.c'],
  'on-terminal': ['on-terminal.c'],
  'loop-per-core': ['loop-per-core.c'],
  'read-beneath': ['read-beneath.c'],
  'send-by-deadline': ['send-by-deadline.c'],
  'tutorial-count-lines': ['tutorial/count-lines.c'],
  'tutorial-echo': ['tutorial/echo.c'],
  'tutorial-job': ['tutorial/job.c'],
  'tutorial-shutdown': ['tutorial/shutdown.c'],
  'tutorial-timer': ['tutorial/timer.c'],
  'udp-reflect': ['udp-reflect.c'],
  'virtual-hour': ['virtual-hour.c'],
  'watch-tree': ['watch-tree.c'],
}

example_programs = {}
foreach name, sources : examples
  example_programs += {name: executable(name, sources, dependencies: gyre_dep)}
endforeach
