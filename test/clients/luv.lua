-- luv on gyre. Each check starts something, and says what it expects to have seen once the loop ends.
local uv = require('luv')

local function check(name, expected, start)
  print(name)
  local seen = {}
  start(function(value) seen[#seen + 1] = tostring(value) end)
  uv.run()
  local actual = table.concat(seen, ' ')
  assert(actual == expected, ('saw "%s", not "%s"'):format(actual, expected))
end

local function read_all(stream, done)
  local parts = {}
  stream:read_start(function(err, data)
    assert(not err, err)
    parts[#parts + 1] = data
    if not data then done(table.concat(parts)) end
  end)
end

check('the library', '0', function(see)
  uv.spawn(os.getenv('CHECK_LIBRARY'), { stdio = { nil, 1, 2 } }, see)
end)

check('timers', '2 3 1', function(see)
  for i, timeout in ipairs({ 5, 1, 1 }) do
    uv.new_timer():start(timeout, 0, function() see(i) end)
  end
end)

check('TCP', 'true', function(see)
  local server, client, message = uv.new_tcp(), uv.new_tcp(), ('0123456789'):rep(300000)
  assert(server:bind('127.0.0.1', 0))
  assert(server:listen(8, function()
    local peer = uv.new_tcp()
    assert(server:accept(peer))
    server:close()
    read_all(peer, function(data) peer:write(data, function() peer:close() end) end)
  end))
  client:connect('127.0.0.1', server:getsockname().port, function(err)
    assert(not err, err)
    client:write(message)
    client:shutdown()
    read_all(client, function(data) see(data == message) end)
  end)
end)

check('a child', 'LOUD', function(see)
  local input, output = uv.new_pipe(), uv.new_pipe()
  assert(uv.spawn('tr', { args = { 'a-z', 'A-Z' }, stdio = { input, output } }, function() end))
  input:write('loud')
  input:shutdown()
  read_all(output, see)
end)

check('files and watching', 'made', function(see)
  local watcher = uv.new_fs_event()
  assert(watcher:start('.', {}, function(_, name)
    see(name)
    watcher:close()
  end))
  uv.fs_open('made', 'w', 420, function(err, file)
    assert(not err, err)
    assert(uv.fs_close(file))
  end)
end)

check('a signal', 'sigusr1', function(see)
  local signal = uv.new_signal()
  signal:start('sigusr1', function(name)
    see(name)
    signal:close()
  end)
  uv.kill(uv.os_getpid(), 'sigusr1')
end)

-- These read results from private fields of the requests.
check('look-ups without a callback', '127.0.0.1 localhost', function(see)
  see(uv.getaddrinfo('localhost', nil, { family = 'inet' })[1].addr)
  see((uv.getnameinfo({ ip = '127.0.0.1', port = 80 })))
end)

-- luv has room for a Lua state on each of four threads, and no more.
check('the pool', '2686700 true', function(see)
  local sum, left, threads, thread_count = 0, 200, {}, 0
  local work = uv.new_work(function(n)
    return n * n, tostring(require('luv').thread_self())
  end, function(square, thread)
    thread_count = thread_count + (threads[thread] and 0 or 1)
    threads[thread], sum, left = true, sum + square, left - 1
    if left == 0 then
      see(sum)
      see(thread_count <= 4)
    end
  end)
  for n = 1, left do
    work:queue(n)
  end
end)

check('a thread', 'hello', function(see)
  local async
  async = uv.new_async(function(word)
    see(word)
    async:close()
  end)
  uv.new_thread(function(handle) handle:send('hello') end, async):join()
end)
