// node workloads.js WORKLOAD [NAME=VALUE]...: prints its figures as the C harness does.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const { promisify } = require('node:util');

const parameters = Object.fromEntries(
  process.argv.slice(3).map((pair) => pair.split('=')).map(([name, value]) => [name, +value]));
const data = Buffer.alloc(parameters.size ?? 4096, 'All work and no play. ');
delete process.env.LD_PRELOAD; // Children are the same program on either side.

// Node can't ask for its children's CPU time but through /proc, in ticks of 10 ms.
function cpuNs() {
  const { user, system } = process.cpuUsage();
  const fields = fs.readFileSync('/proc/self/stat', 'utf8').split(') ').pop().split(' ');
  return (user + system) * 1e3 + (Number(fields[13]) + Number(fields[14])) * 1e7;
}

function report(figures) {
  console.log(JSON.stringify(figures));
  for (const file of ['status', 'maps']) console.log(fs.readFileSync(`/proc/self/${file}`, 'utf8'));
}

async function pass(operation, budgetMs) {
  const latenciesMs = [];
  const cpuBefore = cpuNs();
  const start = performance.now();
  const repeat = async () => {
    let now = performance.now();
    do {
      const began = now;
      await operation();
      now = performance.now();
      latenciesMs.push(now - began);
    } while (now - start < budgetMs);
  };
  await Promise.all(Array.from({ length: parameters.flight ?? 1 }, repeat));
  return {
    units: latenciesMs.length,
    time_ns: (performance.now() - start) * 1e6,
    cpu_ns: cpuNs() - cpuBefore,
    p99_ns: Float64Array.from(latenciesMs).sort()[Math.floor(latenciesMs.length * 0.99)] * 1e6,
  };
}

// The first pass is for the JIT.
async function measure(operation) {
  await pass(operation, parameters.budget_ms);
  report(await pass(operation, parameters.budget_ms));
}

const workloads = {
  read_file() {
    fs.writeFileSync('data', data);
    return measure(async () => assert((await fs.promises.readFile('data')).equals(data)));
  },

  stat() {
    fs.writeFileSync('data', data);
    return measure(async () => assert((await fs.promises.stat('data')).size === data.length));
  },

  exec_file() {
    const execFile = promisify(require('node:child_process').execFile);
    const mebibyte = () => (parameters.buffers ? Buffer.alloc(1 << 20, 1) : new Array(1 << 17).fill(1));
    globalThis.heap = Array.from({ length: parameters.heap_mib }, mebibyte);
    return measure(async () => assert((await execFile('/bin/echo', ['x'])).stdout === 'x\n'));
  },

  zlib() {
    const zlib = require('node:zlib');
    const deflate = promisify(zlib.deflate);
    const expected = zlib.deflateSync(data);
    return measure(async () => assert((await deflate(data)).equals(expected)));
  },

  crypto() {
    const crypto = require('node:crypto');
    const pbkdf2 = promisify(crypto.pbkdf2);
    const input = ['secret', 'salt', 1, 32, 'sha256'];
    const expected = crypto.pbkdf2Sync(...input);
    return measure(async () => assert((await pbkdf2(...input)).equals(expected)));
  },

  // Prints its port, serves until SIGTERM, and reports the CPU used since the last /reset.
  http() {
    let cpuBefore = cpuNs();
    const server = require('node:http').createServer((request, response) => {
      if (request.url === '/reset') cpuBefore = cpuNs();
      response.end('hello\n');
    });
    server.listen(0, '127.0.0.1', () => console.log(server.address().port));
    process.on('SIGTERM', () => {
      report({ cpu_ns: cpuNs() - cpuBefore });
      server.close();
      server.closeAllConnections();
    });
  },

  // The driver times the whole process.
  start() {
    report({});
  },
};

workloads[process.argv[2]]();
