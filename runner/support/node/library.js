// The part of Node.js that a run is offered. It is the real library behind facades, with streams of
// the run's own; what would outlive the run is kept by the run or not offered.
"use strict";
const events = require("events");
const fs = require("fs");
const os = require("os");
const path = require("path");
const readline = require("readline");
const util = require("util");
const vm = require("vm");
const { Console } = require("console");
const { Writable } = require("stream");
const { words } = require("./facades.js");

const SIDE_DESCRIPTOR = 7;
const READABLE = new Set([0, SIDE_DESCRIPTOR, "/dev/stdin", "./dev/stdin", "dev/stdin"]);
const WRITABLE = new Set([1, 2, SIDE_DESCRIPTOR]);
const FILES_BY_FUNCTION = {
    fstatSync: READABLE,
    readFileSync: READABLE,
    readSync: READABLE,
    appendFileSync: WRITABLE,
    ftruncateSync: WRITABLE,
    writeFileSync: WRITABLE,
    writeSync: WRITABLE,
};

const LISTENING = "on once off addListener removeListener removeAllListeners";
const OF_INPUT = words(`${LISTENING} fd read pause resume setEncoding destroy`);
const OF_INTERFACE = words(`${LISTENING} close closed pause resume question prompt setPrompt`);
const OF_CONSOLE = words("log info debug warn error table dir assert");
const OF_PROCESS = words("arch platform version versions env hrtime nextTick cwd");
const OF_PATH = words("join resolve dirname basename sep");
const OF_BUFFER = words("from alloc byteLength"); // allocUnsafe would show what earlier runs left.
const OF_ITERATOR = words("next return").add(Symbol.asyncIterator);

// What Node.js adds to the language's globals, and what could call back after the run has ended.
const OF_THE_LANGUAGE = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const GLOBALS = Object.getOwnPropertyNames(globalThis)
    .filter((name) => !OF_THE_LANGUAGE.has(name))
    .concat("console", "Atomics", "FinalizationRegistry", "WebAssembly", util.inspect.custom)
    .map((name) => [name, Object.prototype.propertyIsEnumerable.call(globalThis, name)]);

const START_UP_MILLISECONDS = performance.now();

function once(make) {
    let made;
    return () => (made ??= make());
}

// Writes at once, as a fresh process does with blocking.js.
function makeOutput(fd) {
    const write = (chunk, _, done) => {
        fs.writeSync(fd, chunk);
        done();
    };
    return Object.assign(new Writable({ write }), { fd });
}

class Library {
    #run;
    #facades;
    #modules;
    #origin = performance.now() - START_UP_MILLISECONDS; // When a fresh process would have begun.

    constructor(run, facades, commandLine) {
        this.#run = run;
        this.#facades = facades;
        this.#modules = {
            buffer: once(() => this.#offer(require("buffer"), { replaced: { Buffer: this.#buffer() } })),
            console: once(() => this.#console()),
            events: once(() => this.#events()),
            fs: once(() => this.#fs()),
            os: once(() => this.#offer(os, { passed: words("EOL platform") })),
            path: once(() => this.#offer(path, { passed: OF_PATH })),
            process: once(() => this.#process(commandLine)),
            readline: once(() => this.#readline(readline, { promises: this.#modules["readline/promises"]() })),
            "readline/promises": once(() => this.#readline(readline.promises)),
            util: once(() => this.#util()),
        };
    }

    #offer(real, members) {
        return this.#facades.offer(real, members);
    }

    // The main module is a member of every `require`.
    makeRequire(main) {
        const load = (name) => {
            const plainName = name.replace(/^node:/, "");
            return Object.hasOwn(this.#modules, plainName) ? this.#modules[plainName]() : this.#run.decline();
        };
        return this.#offer(Object.assign(load, require), { replaced: { main } });
    }

    makeModule(filename) {
        const replaced = { exports: {}, filename, parent: null };
        return this.#offer(Object.assign(new module.constructor(), module), { replaced, writable: words("exports") });
    }

    addGlobals(global) {
        const run = this.#run, decline = () => run.decline();
        const startTimer = (start, kind, repeats) => () => (callback, ...rest) =>
            this.#offer(run.startTimer({ start, kind, repeats }, callback, rest));
        const stopTimer = (stop) => () => (timer) => run.stopTimer(stop, timer);
        const offered = {
            Buffer: this.#buffer,
            clearImmediate: stopTimer(clearImmediate),
            clearInterval: stopTimer(clearInterval),
            clearTimeout: stopTimer(clearTimeout),
            console: this.#modules.console,
            global: () => global,
            performance: () => this.#performance(),
            process: this.#modules.process,
            queueMicrotask: () => queueMicrotask,
            setImmediate: startTimer(setImmediate, "immediate", false),
            setInterval: startTimer(setInterval, "timer", true),
            setTimeout: startTimer(setTimeout, "timer", false),
            structuredClone: () => this.#offer(structuredClone, { takesAnything: true }),
        };
        for (const [name, enumerable] of GLOBALS) {
            const get = Object.hasOwn(offered, name) ? once(() => this.#facades.toProgram(offered[name]())) : decline;
            Object.defineProperty(global, name, { get, set: decline, enumerable, configurable: true });
        }
    }

    #output = once(() => this.#offer(makeOutput(process.env.TILTLAB_CALL ? 2 : 1), { passed: words("fd write") }));
    #errors = once(() => this.#offer(makeOutput(2), { passed: words("fd write") }));

    // As Node.js makes it for a file, but reading on this thread, so that no read outlives the run.
    #input = once(() => {
        const read = (descriptor, buffer, offset, length, position, callback) => {
            if (this.#run.hasExited) return;
            const count = fs.readSync(descriptor, buffer, offset, length, position ?? null);
            this.#run.startTimer({ start: setImmediate, kind: "read" }, callback, [null, count, buffer]);
        };
        return this.#offerIterable(new fs.ReadStream(null, { fd: 0, autoClose: false, fs: { read } }), OF_INPUT);
    });

    #buffer = once(() => {
        const concat = (list, length) =>
            Buffer.concat(Array.isArray(list) ? Array.from(list) : list, length);
        const isBuffer = (value) => value instanceof Buffer;
        const replaced = { concat, isBuffer, [Symbol.hasInstance]: isBuffer };
        return this.#offer(Buffer, { passed: OF_BUFFER, replaced });
    });

    #offerIterable(real, passed) {
        const iterate = () => this.#offer(real[Symbol.asyncIterator](), { passed: OF_ITERATOR });
        return this.#offer(real, { passed, replaced: { [Symbol.asyncIterator]: iterate } });
    }

    #console() {
        const real = new Console(this.#output(), this.#errors()), replaced = {};
        for (const name of OF_CONSOLE) replaced[name] = this.#offer(real[name], { takesAnything: true });
        return this.#offer(real, { replaced, writable: OF_CONSOLE });
    }

    #events() {
        const isOfThisRun = (emitter) => emitter !== process && emitter instanceof events.EventEmitter;
        const next = (emitter, ...rest) => (isOfThisRun(emitter) ? events.once(emitter, ...rest) : this.#run.decline());
        return this.#offer(events, { replaced: { once: next } });
    }

    #performance() {
        const origin = this.#origin;
        const replaced = { now() { return performance.now.call(this) - origin; } };
        return this.#offer(performance, { replaced });
    }

    #util() {
        const format = this.#offer(util.format, { takesAnything: true });
        return this.#offer(util, { replaced: { format, inspect: this.#offer(util.inspect, { takesAnything: true }) } });
    }

    #fs() {
        const replaced = {};
        for (const [name, files] of Object.entries(FILES_BY_FUNCTION)) {
            replaced[name] = (file, ...rest) => {
                const result = files.has(file) ? fs[name](file, ...rest) : this.#run.decline();
                return result instanceof fs.Stats ? this.#offer(result, { passed: words("size") }) : result;
            };
        }
        return this.#offer(fs, { passed: words("existsSync"), replaced });
    }

    #readline(real, replaced = {}) {
        const createInterface = (first, ...rest) => {
            const options = first instanceof fs.ReadStream ? first : { ...first };
            for (const key of options === first ? [] : Object.keys(options)) {
                options[key] = this.#facades.toLibrary(options[key]);
            }
            const made = real.createInterface(options, ...rest);
            // On a terminal, keys such as Ctrl-Z act on the whole process.
            const isPlain = made.input instanceof fs.ReadStream && !made.terminal;
            return isPlain ? this.#offerIterable(made, OF_INTERFACE) : this.#run.decline();
        };
        return this.#offer(real, { replaced: { ...replaced, createInterface } });
    }

    #process(commandLine) {
        const library = this, run = this.#run;
        function on(event, listener) {
            if (this !== process || event !== "exit" || typeof listener !== "function") run.decline();
            run.exitListeners.push(listener);
            return process;
        }
        this.#offer(process.env, { passed: new Set(Object.keys(process.env)) });
        this.#offer(process.versions, { passed: new Set(Object.keys(process.versions)) });
        this.#offer(process.hrtime, { passed: words("bigint") });
        const replaced = {
            argv: commandLine,
            exit: (...values) => run.exit(...values),
            on,
            once: on,
            get exitCode() { return run.exitCode; },
            set exitCode(code) { run.setExitCode(code); },
            get stdin() { return library.#input(); },
            get stdout() { return library.#output(); },
            get stderr() { return library.#errors(); },
        };
        return this.#offer(process, { passed: OF_PROCESS, replaced, writable: words("exitCode") });
    }
}

module.exports = { Library };
