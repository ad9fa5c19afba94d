'use strict';
// Node on gyre. With an argument, this is one of its own child processes.
const assert = require('node:assert/strict');
const childProcess = require('node:child_process');
const crypto = require('node:crypto');
const dgram = require('node:dgram');
const dns = require('node:dns/promises');
const { on, once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const net = require('node:net');
const { buffer, text } = require('node:stream/consumers');
const { pipeline } = require('node:stream/promises');
const { promisify } = require('node:util');
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

const LOOPBACK = '127.0.0.1';
const times = (count, job) => Promise.all(Array.from({ length: count }, (_, i) => job(i)));
const checkLibrary = (pid) => childProcess.execFileSync(process.env.CHECK_LIBRARY, [pid]);

async function listen(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  return server.address().port;
}

async function forkSelf(role) {
  const child = childProcess.fork(__filename, [role]);
  await once(child, 'message');
  checkLibrary(child.pid);
  return child;
}

const roles = {
  takesHandles() {
    process.on('message', (kind, handle) => {
      if (kind === 'socket') handle.end('socket in the child');
      else handle.on('connection', (socket) => socket.end('server in the child'));
    });
    process.on('disconnect', () => process.exit(7));
  },
  takesSignals() {
    process.on('message', () => {});
    process.on('SIGUSR2', (name) => process.send(name));
  },
};

const checks = {
  async http() {
    const server = http.createServer((request, response) => request.pipe(response));
    const port = await listen(server);
    const agent = new http.Agent({ keepAlive: true, maxSockets: 8 });
    await times(64, async (i) => {
      const body = crypto.randomBytes(i === 0 ? 8 << 20 : i * 997);
      const request = http.request({ host: LOOPBACK, port, agent, method: 'POST' }).end(body);
      const [response] = await once(request, 'response');
      assert.ok(body.equals(await buffer(response)));
    });
    agent.destroy();
    await once(server.close(), 'close');
    const [error] = await once(net.connect(port, LOOPBACK), 'error');
    assert.equal(error.code, 'ECONNREFUSED');
  },

  async files() {
    const data = crypto.randomBytes(3 << 20);
    await fs.promises.mkdir('a/b é', { recursive: true });
    await fs.promises.writeFile('a/b é/data', data);
    await pipeline(fs.createReadStream('a/b é/data'), fs.createWriteStream('a/copy'));
    await fs.promises.symlink('copy', 'a/link');
    await times(16, async () => assert.ok(data.equals(await fs.promises.readFile('a/link'))));
    assert.deepEqual(await fs.promises.readdir('a'), ['b é', 'copy', 'link']);
    assert.equal((await fs.promises.stat('a/link')).size, data.length);
    await fs.promises.rm('a', { recursive: true });
    await assert.rejects(fs.promises.open('a/copy'), { code: 'ENOENT', path: 'a/copy' });
  },

  async watching() {
    fs.mkdirSync('watched');
    const watcher = fs.watch('watched');
    const changes = on(watcher, 'change');
    fs.writeFileSync('watched/file', 'x');
    assert.deepEqual((await changes.next()).value, ['rename', 'file']);
    assert.deepEqual((await changes.next()).value, ['change', 'file']);
    watcher.close();

    const poller = fs.watchFile('polled', { interval: 5 }, () => {});
    await once(poller, 'change');
    fs.renameSync('watched/file', 'polled');
    const [current] = await once(poller, 'change');
    assert.equal(current.size, 1);
    fs.unwatchFile('polled');
  },

  async children() {
    const data = crypto.randomBytes(1 << 20);
    const cat = childProcess.spawn('cat');
    const closed = once(cat, 'close');
    cat.stdin.end(data);
    assert.ok(data.equals(await buffer(cat.stdout)));
    assert.deepEqual(await closed, [0, null]);
    await times(20, async (i) => {
      assert.deepEqual(await once(childProcess.exec(`exit ${i}`), 'close'), [i, null]);
    });
    assert.equal(childProcess.spawnSync('sleep', ['60'], { timeout: 10 }).signal, 'SIGTERM');
    assert.equal(childProcess.spawnSync('./missing').error.code, 'ENOENT');
  },

  async handlePassing() {
    const child = await forkSelf('takesHandles');
    const server = net.createServer((socket) => child.send('socket', socket));
    const port = await listen(server);
    assert.equal(await text(net.connect(port, LOOPBACK)), 'socket in the child');
    await promisify(child.send.bind(child))('server', server);
    server.close();
    assert.equal(await text(net.connect(port, LOOPBACK)), 'server in the child');
    child.disconnect();
    assert.deepEqual(await once(child, 'exit'), [7, null]);
  },

  async workers() {
    await times(4, async (i) => {
      const worker = new Worker(__filename, { workerData: `worker-${i}` });
      for (let round = 0; round < 20; round++) {
        worker.postMessage(`${i} ${round}`);
        assert.deepEqual(await once(worker, 'message'), [`${i} ${round}`]);
      }
      worker.postMessage('ended while this is under way');
      await worker.terminate();
    });
  },

  async signals() {
    const child = await forkSelf('takesSignals');
    child.kill('SIGUSR2');
    assert.equal((await once(child, 'message'))[0], 'SIGUSR2');
    child.kill('SIGTERM');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGTERM']);
  },

  async udp() {
    const [server, client] = [dgram.createSocket('udp4'), dgram.createSocket('udp4')];
    server.on('message', (message, from) => server.send(message, from.port, from.address));
    await once(server.bind(0, LOOPBACK), 'listening');
    const replies = on(client, 'message');
    const sent = [0, 1, 1200, 1200, 1200, 700, 9000].map((size) => crypto.randomBytes(size));
    for (const message of sent) client.send(message, server.address().port, LOOPBACK);
    for (const message of sent) assert.deepEqual((await replies.next()).value[0], message);
    server.close();
    client.close();
  },

  async pool() {
    assert.equal((await dns.lookup('localhost', 4)).address, LOOPBACK);
    await times(16, async (i) => {
      const job = ['secret', `salt ${i}`, 100, 16, 'sha256'];
      assert.deepEqual(await promisify(crypto.pbkdf2)(...job), crypto.pbkdf2Sync(...job));
    });
  },
};

async function main() {
  process.exitCode = 1; // in case the loop runs dry while a check is waiting
  assert.match(process.version, /^v26\./);
  checkLibrary(process.pid);
  for (const [name, check] of Object.entries(checks)) {
    console.log(name);
    await check();
  }
  process.exitCode = 0;
}

if (!isMainThread) {
  parentPort.on('message', async (message) => {
    await fs.promises.writeFile(workerData, message);
    parentPort.postMessage(await fs.promises.readFile(workerData, 'utf8'));
  });
} else if (process.argv[2]) {
  roles[process.argv[2]]();
  process.send('ready');
} else {
  main();
}
