// The part of gyre-js that is easier in JavaScript. `native` holds what the C files define.
(function (native) {
  'use strict';
  const { nextTick } = native;

  // Bytes and text.

  function checkEncoding(encoding) {
    if (encoding && !/^utf-?8$/i.test(encoding)) throw new TypeError(`Unknown encoding: ${encoding}`);
  }

  const arrayBufferOf = (view) => view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength);

  class Buffer extends Uint8Array {
    static from(data, encoding) {
      checkEncoding(encoding);
      return new Buffer(typeof data === 'string' ? native.encode(data) : data);
    }

    static concat(parts) {
      const whole = new Buffer(parts.reduce((size, part) => size + part.length, 0));
      parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
      return whole;
    }

    static isBuffer(value) {
      return value instanceof Buffer;
    }

    toString(encoding) {
      checkEncoding(encoding);
      return native.decode(arrayBufferOf(this));
    }
  }

  // How many bytes come before a UTF-8 sequence that the end of the buffer cuts short.
  function wholeCharactersIn(bytes) {
    for (let back = 1; back <= 3 && back <= bytes.length; back++) {
      const leadingOnes = Math.clz32(~bytes[bytes.length - back] << 24);
      if (leadingOnes !== 1) return bytes.length - (leadingOnes > back ? back : 0);
    }
    return bytes.length;
  }

  // The console. Unlike Node's, it puts a value on one line however long that is.

  function inspect(value, parents = []) {
    if (typeof value === 'string') return parents.length ? `'${value}'` : value;
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return `[Function${value.name ? `: ${value.name}` : ' (anonymous)'}]`;
    if (Object.is(value, -0)) return '-0';
    if (typeof value !== 'object' || value === null || value instanceof RegExp) return String(value);
    if (value instanceof Error) return `${value}\n${value.stack ?? ''}`.trimEnd();
    if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
    if (value instanceof Buffer) {
      return `<Buffer ${Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join(' ')}>`;
    }
    if (parents.includes(value)) return '[Circular]';
    const name = value.constructor?.name ?? 'Object';
    if (parents.length > 2) return `[${name}]`;
    const inner = (item) => inspect(item, [...parents, value]);
    const enclose = (open, items, close) => open + (items.length ? ` ${items.join(', ')} ` : '') + close;
    if (Array.isArray(value)) return enclose('[', value.map(inner), ']');
    if (value instanceof Set) return enclose(`Set(${value.size}) {`, [...value].map(inner), '}');
    if (value instanceof Map) {
      return enclose(`Map(${value.size}) {`, [...value].map((pair) => pair.map(inner).join(' => ')), '}');
    }
    const fields = Object.keys(value).map(
      (key) => `${/^[a-z_]\w*$/i.test(key) ? key : `'${key}'`}: ${inner(value[key])}`);
    return enclose(name === 'Object' ? '{' : `${name} {`, fields, '}');
  }

  const conversions = {
    s: (value) => value, d: Number, i: parseInt, f: parseFloat, j: JSON.stringify,
    o: (value) => inspect(value, [null]), O: (value) => inspect(value, [null]),
  };

  function format(values) {
    if (values.length > 1 && typeof values[0] === 'string') {
      const head = values.shift().replace(/%([sdifjoO%])/g, (whole, letter) => {
        if (letter === '%') return '%';
        return values.length ? inspect(conversions[letter](values.shift())) : whole;
      });
      values.unshift(head);
    }
    return values.map((value) => inspect(value)).join(' ');
  }

  const logger = (toStderr) => (...values) => native.print(`${format(values)}\n`, toStderr);
  const output = (toStderr) => ({ write: (text) => (native.print(text, toStderr), true) });

  // Events and errors.

  class EventEmitter {
    #listeners = new Map();

    on(event, listener) {
      this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
      return this;
    }

    once(event, listener) {
      const wrapper = (...values) => {
        this.off(event, wrapper);
        listener.apply(this, values);
      };
      wrapper.listener = listener;
      return this.on(event, wrapper);
    }

    off(event, listener) {
      const all = this.#listeners.get(event) ?? [];
      const index = all.findLastIndex((each) => each === listener || each.listener === listener);
      if (index >= 0) this.#listeners.set(event, all.toSpliced(index, 1));
      return this;
    }

    emit(event, ...values) {
      const all = this.#listeners.get(event) ?? [];
      if (!all.length && event === 'error') throw values[0];
      for (const listener of all) listener.apply(this, values);
      return all.length > 0;
    }
  }

  function systemError(errno, syscall, path) {
    const code = native.errorName(errno);
    const message = `${code}: ${native.errorText(errno)}, ${syscall}${path ? ` '${path}'` : ''}`;
    return Object.assign(new Error(message), { errno, code, syscall }, path && { path });
  }

  // fs

  function readFile(path, options, callback = options) {
    const encoding = typeof options === 'string' ? options : options?.encoding;
    if (typeof callback !== 'function') throw new TypeError('The "cb" argument must be of type function');
    if (typeof path !== 'string' || path.includes('\0')) {
      throw new TypeError('The "path" argument must be a string without null bytes');
    }
    checkEncoding(encoding);
    const finish = (event, status, bytes) => {
      if (status < 0) callback(systemError(status, 'open', path));
      else callback(null, encoding ? native.decode(bytes) : new Buffer(bytes));
    };
    const status = native.readFile(path, finish);
    if (status) nextTick(finish, 'file', status);
  }

  // net

  const HIGH_WATER_MARK = 65536;

  // Takes (port[, host][, callback]) or ({port, host}[, callback]). A host is numeric, or localhost.
  function parseEndpoint(values) {
    const callback = typeof values.at(-1) === 'function' ? values.pop() : undefined;
    const given = typeof values[0] === 'object' ? values[0] : { port: values[0], host: values[1] };
    const port = Number(given?.port ?? 0);
    if (!Number.isInteger(port) || port < 0 || port > 65535) throw new RangeError(`Bad port: ${given.port}`);
    const host = typeof given?.host === 'string' ? given.host.replace(/^localhost$/i, '127.0.0.1') : undefined;
    return { port, host, callback };
  }

  class Socket extends EventEmitter {
    destroyed = false;
    #tcp = native.tcp((event, status, bytes) => this.#handle(event, status, bytes));
    #connected = false;
    #flowing = null; // until a listener, pause() or resume() decides
    #held = null; // read while not flowing; the kernel keeps the rest
    #partial = null; // with an encoding: the start of a character
    #writes = []; // not yet complete, from #writesDone on
    #writesDone = 0;
    #unsent = 0;
    #owesDrain = false;
    #readEnded = false;
    #writeEnded = false;
    #shutDown = false;
    #hadError = false;

    static accept(server) {
      const socket = new Socket();
      socket.#handle('accept', server.accept(socket.#tcp));
      return socket;
    }

    connect(...values) {
      const { port, host, callback } = parseEndpoint(values);
      if (callback) this.once('connect', callback);
      this.#check(this.#tcp.connect(host ?? '127.0.0.1', port), 'connect');
      return this;
    }

    #check(status, syscall) {
      if (status < 0) this.destroy(systemError(status, syscall));
    }

    #handle(event, status, bytes) {
      this.#check(status, { data: 'read', written: 'write' }[event] ?? event);
      if (event === 'close') this.emit('close', this.#hadError);
      else if (event === 'written') this.#finishWrite(status);
      else if (this.destroyed) return;
      else if (event === 'data') this.#receive(new Buffer(bytes));
      else if (event === 'end') nextTick(() => this.#finishReading());
      else if (event === 'shutdown') this.#finishWriting();
      else this.#start(event);
    }

    #start(event) {
      this.#connected = true;
      for (const write of this.#writes) this.#check(this.#tcp.write(write.bytes), 'write');
      if (this.#writeEnded) this.#check(this.#tcp.shutdown(), 'shutdown');
      this.#check(this.#tcp.read(true), 'read');
      if (event === 'connect') this.emit('connect');
    }

    #receive(chunk) {
      if (!this.#flowing) {
        this.#held = chunk;
        this.#tcp.read(false);
      } else if (this.#partial) {
        const all = Buffer.concat([this.#partial, chunk]);
        const whole = wholeCharactersIn(all);
        this.#partial = all.slice(whole);
        if (whole) this.emit('data', all.subarray(0, whole).toString());
      } else {
        this.emit('data', chunk);
      }
    }

    #finishReading() {
      if (this.#partial?.length) this.emit('data', this.#partial.toString());
      this.#readEnded = true;
      this.emit('end');
      if (this.#shutDown) this.destroy();
      else nextTick(() => this.end());
    }

    #finishWrite(status) {
      const { bytes, callback } = this.#writes[this.#writesDone++];
      if (this.#writesDone * 2 >= this.#writes.length) {
        this.#writes = this.#writes.slice(this.#writesDone);
        this.#writesDone = 0;
      }
      this.#unsent -= bytes.byteLength;
      if (this.#owesDrain && !this.#unsent && !this.destroyed) {
        this.#owesDrain = false;
        this.emit('drain');
      }
      callback?.(status < 0 ? systemError(status, 'write') : null);
    }

    #finishWriting() {
      this.#shutDown = true;
      this.emit('finish');
      if (this.#readEnded) this.destroy();
    }

    on(event, listener) {
      if (event === 'data' && this.#flowing === null) this.resume();
      return super.on(event, listener);
    }

    pause() {
      this.#flowing = false;
      return this;
    }

    resume() {
      this.#flowing = true;
      nextTick(() => {
        const chunk = this.#held;
        if (!chunk || this.destroyed) return;
        this.#held = null;
        this.#check(this.#tcp.read(true), 'read');
        this.#receive(chunk);
      });
      return this;
    }

    pipe(target) {
      this.on('data', (chunk) => target.write(chunk) || this.pause());
      this.on('end', () => target.end?.());
      target.on?.('drain', () => this.resume());
      return target;
    }

    write(data, ...rest) {
      const callback = typeof rest.at(-1) === 'function' ? rest.pop() : undefined;
      const bytes = arrayBufferOf(Buffer.from(data, rest[0]));
      if (this.#writeEnded || this.destroyed) {
        const error = new Error(this.destroyed ? 'write after destroy' : 'write after end');
        if (callback) nextTick(callback, error);
        this.destroy(error);
        return false;
      }
      this.#writes.push({ bytes, callback });
      this.#unsent += bytes.byteLength;
      if (this.#connected) this.#check(this.#tcp.write(bytes), 'write');
      this.#owesDrain ||= this.#unsent >= HIGH_WATER_MARK;
      return this.#unsent < HIGH_WATER_MARK;
    }

    end(...values) {
      if (typeof values.at(-1) === 'function') this.once('finish', values.pop());
      if (values[0] != null) this.write(...values);
      if (!this.#writeEnded && this.#connected) this.#check(this.#tcp.shutdown(), 'shutdown');
      this.#writeEnded = true;
      return this;
    }

    destroy(error) {
      if (this.destroyed) return this;
      this.destroyed = true;
      this.#hadError = Boolean(error);
      this.#tcp.close();
      if (error) nextTick(() => this.emit('error', error));
      return this;
    }

    setEncoding(encoding) {
      checkEncoding(encoding);
      this.#partial ??= new Buffer(0);
      return this;
    }

    setNoDelay(enable = true) {
      this.#tcp.noDelay(enable);
      return this;
    }
  }

  class Server extends EventEmitter {
    #tcp = null;
    #host;
    #connections = 0;

    constructor(...values) {
      super();
      if (typeof values.at(-1) === 'function') this.on('connection', values.at(-1));
    }

    listen(...values) {
      const { port, host = '0.0.0.0', callback } = parseEndpoint(values);
      if (this.#tcp) throw new Error('The server is already listening');
      if (callback) this.once('listening', callback);
      const tcp = native.tcp((event, status) => event === 'connection' && this.#accept(status));
      const status = tcp.listen(host, port);
      if (status < 0) {
        tcp.close();
        nextTick(() => this.emit('error', systemError(status, 'listen')));
      } else {
        this.#tcp = tcp;
        this.#host = host;
        nextTick(() => this.#tcp && this.emit('listening'));
      }
      return this;
    }

    #accept(status) {
      if (status < 0) return this.emit('error', systemError(status, 'accept'));
      this.#connections++;
      const socket = Socket.accept(this.#tcp).on('close', () => {
        this.#connections--;
        this.#closeIfDone();
      });
      return this.emit('connection', socket);
    }

    #closeIfDone() {
      if (!this.#tcp && !this.#connections) nextTick(() => this.emit('close'));
    }

    address() {
      const family = this.#host?.includes(':') ? 'IPv6' : 'IPv4';
      return this.#tcp && { address: this.#host, family, port: this.#tcp.port() };
    }

    close(callback) {
      if (callback) this.once('close', callback);
      this.#tcp?.close();
      this.#tcp = null;
      this.#closeIfDone();
      return this;
    }

    unref() {
      this.#tcp?.ref(false);
      return this;
    }
  }

  // What a script sees.

  const connect = (...values) => new Socket().connect(...values);
  const modules = new Map(Object.entries({
    events: Object.assign(EventEmitter, { EventEmitter }),
    fs: { readFile },
    net: { Server, Socket, connect, createConnection: connect, createServer: (...values) => new Server(...values) },
  }));

  function require(name) {
    const found = modules.get(String(name).replace(/^node:/, ''));
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  }

  const process = {
    nextTick,
    exit: (code = process.exitCode) => native.exit(code),
    hrtime: { bigint: native.clockNs },
    stdout: output(false),
    stderr: output(true),
  };
  const console = { log: logger(false), info: logger(false), warn: logger(true), error: logger(true) };
  Object.assign(globalThis, { global: globalThis, Buffer, console, process });

  // What main.c calls.

  const rejections = new Map();
  return {
    runMain(source, argv) {
      const path = argv[1];
      const body = source.replace(/^\uFEFF?#!/, '//');
      const main = native.evaluate(`(function (require, module, exports, __filename, __dirname) {${body}\n})`, path);
      const module = { exports: {} };
      const folder = path.includes('/') ? path.replace(/\/[^/]*$/, '') || '/' : '.';
      process.argv = argv;
      main.call(module.exports, require, module, module.exports, path, folder);
    },
    trackRejection(promise, reason, handled) {
      if (handled) rejections.delete(promise);
      else rejections.set(promise, reason);
    },
    throwUnhandledRejection() {
      for (const reason of rejections.values()) throw reason;
    },
    describeUncaught: (thrown) => (thrown instanceof Error ? '' : 'Uncaught ') + inspect(thrown),
    exit: () => native.exit(process.exitCode),
  };
});
