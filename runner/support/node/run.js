// The life of one run in the resident Node.js: its start, what it waits for, and the ways it ends.
"use strict";
const fs = require("fs");
const path = require("path");
const { types } = require("util");
const { Facades } = require("./facades.js");
const { Library } = require("./library.js");
const { Realm } = require("./realm.js");

// Unwinds a program that asked to exit. If it is caught, nothing that follows has any effect.
const EXIT = Symbol("exit");

class Run {
    exitCode = undefined;
    exitListeners = [];
    hasExited = false; // By process.exit or an error, so that the program is not called any more.
    isOver = false; // Its status has been reported.

    #resident;
    #realm = new Realm();
    #timers = new Map(); // Those that are pending, with their kinds.
    #isExiting = false;
    #isWindingUp = false;
    #wasDeclined = false;

    constructor(resident) {
        this.#resident = resident;
    }

    // The last script is the main module.
    start(scripts, commandLine) {
        const facades = new Facades(this, this.#realm);
        const library = new Library(this, facades, commandLine);
        library.addGlobals(this.#realm.global);
        // A program that reads a stack would see the resident's calls in it.
        Object.defineProperty(this.#realm.global.Error, "prepareStackTrace", {
            value: (error, calls) => (this.hasExited ? [error, ...calls].join("\n    at ") : this.decline()),
            writable: true,
            configurable: true,
        });
        const modules = scripts.map((script) => library.makeModule(script.path));
        try {
            scripts.forEach((script, i) => {
                const module = facades.toProgram(modules[i]);
                const require = facades.toProgram(library.makeRequire(modules.at(-1)));
                const parameters = [module.exports, require, module, script.path, path.dirname(script.path)];
                Reflect.apply(this.#realm.load(script), module.exports, parameters);
            });
        } catch (error) {
            this.crash(error);
        }
    }

    // Leaves the run to a fresh process, unless it has ended already. Never returns.
    decline() {
        if (this.hasExited) throw EXIT;
        this.#wasDeclined = true; // The next call may overflow the stack, and the program catch that.
        this.#resident.leave();
    }

    requireRunning() {
        if (this.hasExited || this.#isWindingUp) this.decline();
    }

    // Whether a timer, an immediate or a read comes first depends on how fast the process is.
    startTimer({ start, kind, repeats }, callback, rest) {
        const [pendingKind = kind] = this.#timers.values();
        if (kind !== pendingKind || typeof callback !== "function") this.decline();
        const timers = this.#timers;
        const timer = start(function (...values) {
            if (!repeats) timers.delete(timer);
            callback.apply(this, values);
        }, ...rest);
        timers.set(timer, kind);
        return timer;
    }

    stopTimer(stop, timer) {
        const kind = this.#timers.get(timer);
        if (kind && kind !== (stop === clearImmediate ? "immediate" : "timer")) this.decline();
        if (kind) stop(timer);
        else if (typeof timer === "number" || typeof timer === "string") this.decline();
        this.#timers.delete(timer);
    }

    setExitCode(code) {
        if (!Number.isInteger(code) || code !== (code | 0)) this.decline();
        this.exitCode = code;
    }

    #callExitListeners() {
        if (this.#isExiting) return;
        this.#isExiting = true;
        const code = this.exitCode ?? 0;
        try {
            for (const listener of [...this.exitListeners]) listener.call(process, code);
        } catch {
            this.decline();
        }
    }

    #end(status) {
        if (this.#wasDeclined || this.#realm.wasAltered()) this.#resident.leave();
        this.hasExited = this.isOver = true;
        for (const [timer, kind] of this.#timers) (kind === "timer" ? clearTimeout : clearImmediate)(timer);
        this.#resident.reportStatus(status & 0xff);
    }

    exit(...values) {
        if (values.length) this.setExitCode(values[0]);
        this.#callExitListeners();
        this.#end(this.exitCode ?? 0);
        throw EXIT;
    }

    // Call it whenever the event loop is empty. Versions differ on the promises that a listener of
    // "exit" leaves behind, so those get a turn in which they must do nothing.
    finish() {
        if (this.#isExiting || this.exitListeners.length === 0) return this.#end(this.exitCode ?? 0);
        try {
            this.#callExitListeners();
            this.#isWindingUp = true;
        } catch (error) {
            this.crash(error);
        }
    }

    // Only an ordinary error of the program's own is reported from here.
    crash(error) {
        if (this.hasExited) return;
        const isOrdinary = types.isNativeError(error) && !(error instanceof Error) &&
            error.message !== "Maximum call stack size exceeded";
        if (!isOrdinary || this.exitListeners.length) this.decline();
        this.hasExited = true;
        try {
            fs.writeSync(2, `${error.stack}\n`);
            this.#end(1);
        } catch {
            this.#resident.leave();
        }
    }
}

module.exports = { Run };
