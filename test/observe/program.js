// What check.py runs on Node: a server, a client, pool jobs, a child, and a timer that blocks.
const { execFileSync } = require('child_process');
const crypto = require('crypto');
const fs = require('fs');
const http = require('http');

function block(ms) {
  for (const end = Date.now() + ms; Date.now() < end; );
}

const scenes = {
  ends() {
    crypto.pbkdf2('a', 'b', 1000, 32, 'sha256', () => fs.writeFile('written', 'x', () => {}));
    execFileSync(process.execPath, ['-e', 'setTimeout(() => {}, 1)'], { cwd: '/' });
    setTimeout(() => block(150), 1);
    process.exitCode = 3;
  },
  serves() {
    http.createServer().listen(0, '127.0.0.1');
  },
  hangs() {
    setTimeout(() => block(Infinity), 1);
  },
  spins() {
    let turns = 0;
    (function turn() {
      if (++turns === 3000) fs.writeSync(2, 'spinning\n');
      setImmediate(turn);
    })();
  },
};
scenes[process.argv[2]]();
