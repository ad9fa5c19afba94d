// Usage: perfetto.js UI TRACE SQL. Loads a trace into the engine of the Perfetto UI in that
// directory, as the UI does, and prints the text cells of the query's result, one a line.
const fs = require('fs');
const path = require('path');
const vm = require('vm');

const [ui, trace, sql] = process.argv.slice(2);

// The numbers of Perfetto's trace_processor.proto.
const APPEND = 1, FINALIZE = 2, QUERY = 3;
const MESSAGE = 1, METHOD = 2, TRACE_DATA = 101, QUERY_ARGS = 103, SQL = 1;
const APPEND_RESULT = 201, QUERY_RESULT = 203, ERROR = 2, BATCH = 3, TEXT_CELLS = 5;

const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >>> 7)]);
const field = (number, bytes) =>
  Buffer.concat([Buffer.from([...varint(number * 8 + 2), ...varint(bytes.length)]), bytes]);

// The values of one field of a message whose fields are all numbers or bytes.
function valuesOf(number, bytes) {
  const values = [];
  let at = 0;
  const next = () => (bytes[at] < 128 ? bytes[at++] : (bytes[at++] & 127) + 128 * next());
  while (at < bytes.length) {
    const tag = next();
    const value = next();
    if (tag % 8 === 2) at += value;
    if (tag === number * 8 + 2) values.push(bytes.subarray(at - value, at));
  }
  return values;
}

const follow = (bytes, ...numbers) =>
  numbers.reduce((found, number) => found.flatMap((part) => valuesOf(number, part)), [bytes]);

function ask(port, method, argument = Buffer.alloc(0)) {
  const replies = [];
  port.postMessage = (data) => replies.push(data);
  port.onmessage({ data: field(MESSAGE, Buffer.concat([Buffer.from([METHOD * 8, method]), argument])) });
  const reply = Buffer.concat(replies);
  for (const result of [APPEND_RESULT, QUERY_RESULT])
    for (const error of follow(reply, MESSAGE, result, ERROR))
      if (error.length) throw new Error(error.toString());
  return reply;
}

// The engine expects to be a web worker.
const worker = Object.assign(globalThis, {
  self: globalThis,
  console: { log() {}, warn() {} },
  importScripts() {},
  location: { href: '' },
  XMLHttpRequest: class {
    open(method, name) {
      this.response = fs.readFileSync(path.join(ui, name));
    }
    send() {}
  },
});
vm.runInThisContext(fs.readFileSync(path.join(ui, 'engine_bundle.js'), 'utf8'));

// It has started once it has nothing left to wait for.
process.once('beforeExit', () => {
  const port = {};
  worker.onmessage({ data: port });
  ask(port, APPEND, field(TRACE_DATA, fs.readFileSync(trace)));
  ask(port, FINALIZE);
  const reply = ask(port, QUERY, field(QUERY_ARGS, field(SQL, Buffer.from(sql))));
  for (const cells of follow(reply, MESSAGE, QUERY_RESULT, BATCH, TEXT_CELLS))
    fs.writeSync(1, cells.toString().replaceAll('\0', '\n'));
});
