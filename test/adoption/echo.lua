-- Run by luv: a timer, a file read through the pool, and a TCP echo. Prints which libuv is loaded.
local uv = require("luv")

local server = uv.new_tcp()
assert(server:bind("127.0.0.1", 0))
assert(server:listen(1, function()
  local peer = uv.new_tcp()
  assert(server:accept(peer))
  server:close()
  peer:read_start(function(_, data)
    if data then peer:write(data) else peer:close() end
  end)
end))

local sent, received = nil, ""
local function send(_, text)
  sent = assert(text)
  local client = uv.new_tcp()
  client:connect("127.0.0.1", server:getsockname().port, function(failure)
    assert(not failure, failure)
    client:write(text)
    client:shutdown()
    client:read_start(function(_, data)
      if data then received = received .. data else client:close() end
    end)
  end)
end

local timer = uv.new_timer()
timer:start(1, 0, function()
  timer:close()
  uv.fs_read(assert(uv.fs_open(arg[0], "r", 0)), 4096, 0, send)
end)
uv.run()
assert(#sent > 0 and received == sent, "the echo differs")

print(io.open("/proc/self/maps"):read("*a"):match("/[^\n]*/libuv%.so[^\n]*"))
