-- Neovim on gyre: jobs, a terminal, and a second Neovim over RPC and with its own interface.
local function same(actual, expected)
  assert(vim.deep_equal(actual, expected), vim.inspect(actual) .. ' is not ' .. vim.inspect(expected))
end

local function await(what, condition)
  assert(vim.wait(60000, condition, 5), 'no ' .. what)
end

local function check_library(pid)
  local result = vim.system({ vim.env.CHECK_LIBRARY, tostring(pid) }):wait()
  assert(result.code == 0, result.stderr)
end

local statuses = {}

local function start(command, options)
  options = options or {}
  options.on_exit = function(job, status) statuses[job] = status end
  return vim.fn.jobstart(command, options)
end

local function exit_status(job)
  await('exit', function() return statuses[job] ~= nil end)
  return statuses[job]
end

local function open_terminal(command)
  vim.cmd('enew')
  local buffer = vim.api.nvim_get_current_buf()
  local job = start(command, { term = true })
  return job, function(wanted)
    await(wanted .. ' in the terminal', function()
      return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true)):find(wanted, 1, true) ~= nil
    end)
  end
end

check_library(vim.fn.getpid())

print('jobs')
local lines, echoed = {}, nil
for i = 1, 20000 do
  lines[i] = 'line ' .. i
end
local cat = vim.fn.jobstart({ 'cat' }, {
  stdout_buffered = true,
  on_stdout = function(_, data) echoed = data end,
})
vim.fn.chansend(cat, lines)
vim.fn.chanclose(cat, 'stdin')
await('output', function() return echoed ~= nil end)
same(echoed, lines)
local sleeper = start({ 'sleep', '60' })
local failing = start({ 'sh', '-c', 'exit 3' })
vim.fn.jobstop(sleeper)
same({ exit_status(sleeper), exit_status(failing) }, { 143, 3 })
same(vim.fn.system({ 'tr', 'a-z', 'A-Z' }, 'quiet'), 'QUIET')

print('a terminal')
local shell, await_text = open_terminal({ 'sh', '-c', 'read word; test -t 0 && echo "<$word>"; read word; exit 5' })
vim.fn.chansend(shell, 'typed\n')
await_text('<typed>')
vim.fn.chansend(shell, '\n')
same(exit_status(shell), 5)

print('RPC')
local peer = vim.fn.jobstart({ vim.v.progpath, '--clean', '--headless', '--embed' }, { rpc = true })
check_library(vim.rpcrequest(peer, 'nvim_eval', 'getpid()'))
for mode, address in pairs({ pipe = './socket', tcp = '127.0.0.1:0' }) do
  address = vim.rpcrequest(peer, 'nvim_call_function', 'serverstart', { address })
  local channel = vim.fn.sockconnect(mode, address, { rpc = true })
  same(vim.rpcrequest(channel, 'nvim_eval', '6 * 7'), 42)
  vim.fn.chanclose(channel)
end
vim.fn.jobstop(peer)

print('its interface in a terminal')
vim.fn.writefile({ 'first line' }, 'edited')
local editor, await_screen = open_terminal({ vim.v.progpath, '--clean', 'edited' })
await_screen('first line')
check_library(vim.fn.jobpid(editor))
vim.fn.chansend(editor, 'yyp:wq\r')
same(exit_status(editor), 0)
same(vim.fn.readfile('edited'), { 'first line', 'first line' })
