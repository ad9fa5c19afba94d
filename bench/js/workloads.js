// Usage: RUNTIME workloads.js NAME COUNT. Prints the nanoseconds that one task took.
const [name, countText] = process.argv.slice(2);
const count = Number(countText);
let left = count;

function ran() {
  if (--left === 0) console.log(Number(process.hrtime.bigint() - began) / count);
  return left > 0;
}

const queues = {
  tick: process.nextTick,
  promise: (callback) => Promise.resolve().then(callback),
  immediate: setImmediate,
  timeout: (callback) => setTimeout(callback, 1),
};
const [kind, shape] = name.split('-');
const queue = queues[kind];

function again() {
  if (ran()) queue(again);
}

const began = process.hrtime.bigint();
if (shape === 'chain') queue(again);
else for (let i = 0; i < count; i++) queue(ran);
