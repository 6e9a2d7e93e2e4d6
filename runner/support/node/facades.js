// The border between a run's context and the real library. The program gets only facades, which
// pass the listed members on to the real thing. So it never holds an object that outlives its run,
// and all that it holds belongs to its own Object, Array and Promise. Touching anything that is not
// listed, or making the library throw, leaves the run to a fresh process.
"use strict";
const { inspect, types } = require("util");

const words = (text) => new Set(text.split(" "));

const OF_FUNCTIONS = words("length name");
const OF_BUFFERS = words("toString slice subarray indexOf lastIndexOf includes equals compare copy fill write");
const CODING_OF_BUFFERS = /^(read|write)(Big)?(U?Int|Float|Double)|^(utf8|latin1|ascii)(Slice|Write)$/;
// A small buffer lies somewhere in a pool that the whole process shares.
const BUFFER_KEYS = [...Reflect.ownKeys(Buffer.prototype), "buffer", "byteOffset"];

const isPrimitive = (value) => value === null || (typeof value !== "object" && typeof value !== "function");

// Whether the library defines it, and not the language.
function isLibraryMember(real, key) {
    for (let owner = real; owner && owner !== Object.prototype && owner !== Function.prototype; ) {
        if (Object.hasOwn(owner, key)) return true;
        owner = Object.getPrototypeOf(owner);
    }
    return false;
}

class Facades {
    #run;
    #realm;
    #forProgram = new WeakMap();
    #forLibrary = new WeakMap();
    #callbacks = new WeakMap();
    #bufferPrototype = null;

    constructor(run, realm) {
        this.#run = run;
        this.#realm = realm;
    }

    #pair(real, facade) {
        this.#forProgram.set(real, facade);
        this.#forLibrary.set(facade, real);
        return facade;
    }

    // Makes the facade of `real`, and returns `real`. Of its members, those in the set `passed` are
    // the real ones, those of `replaced` stand in for them, and those in `writable` may be assigned.
    // A function with `takesAnything` gets its arguments as they are.
    offer(real, { passed, replaced = Object.create(null), writable, takesAnything } = {}) {
        const run = this.#run, isFunction = typeof real === "function";
        const language = this.#realm.prototypes[isFunction ? "Function" : "Object"];
        const decline = () => run.decline();
        const read = (key, receiver) => {
            if (Object.hasOwn(replaced, key)) return this.toProgram(replaced[key]);
            if (passed?.has(key) || (isFunction && OF_FUNCTIONS.has(key))) return this.toProgram(real[key]);
            return isLibraryMember(real, key) ? decline() : Reflect.get(language, key, receiver);
        };
        const target = isFunction ? function () {}.bind() : {};
        target[inspect.custom] = decline; // console.log looks behind a proxy.
        this.#pair(real, new Proxy(target, {
            get: (_, key, receiver) => read(key, receiver),
            set: (_, key, value) =>
                (writable?.has(key) ? Reflect.set(replaced, key, this.toLibrary(value)) : decline()),
            has: (_, key) => key in real,
            ownKeys: () => Reflect.ownKeys(real),
            getPrototypeOf: () => this.#prototypeOf(real),
            getOwnPropertyDescriptor: (_, key) => {
                const found = Object.getOwnPropertyDescriptor(real, key);
                return found && { get: () => read(key), enumerable: found.enumerable, configurable: true };
            },
            apply: (_, self, values) => this.#call(real, self, values, takesAnything),
            construct: decline,
            defineProperty: decline,
            deleteProperty: decline,
            preventExtensions: decline,
            setPrototypeOf: decline,
        }));
        return real;
    }

    #prototypeOf(real) {
        const prototype = Object.getPrototypeOf(real);
        if (prototype === Object.prototype) return this.#realm.prototypes.Object;
        if (prototype === Function.prototype) return this.#realm.prototypes.Function;
        return prototype && (this.#forProgram.get(prototype) ?? this.toProgram(this.offer(prototype)));
    }

    #call(real, self, values, takesAnything) {
        this.#run.requireRunning();
        try {
            for (let i = 0; i < values.length && !takesAnything; i++) values[i] = this.toLibrary(values[i]);
            return this.toProgram(Reflect.apply(real, this.#forLibrary.get(self) ?? self, values));
        } catch (error) {
            throw error instanceof Error ? this.#run.decline() : error;
        }
    }

    toLibrary(value) {
        return typeof value === "function" ? this.#callbackFor(value) : this.#forLibrary.get(value) ?? value;
    }

    // For a facade too, or a pending console.log would still print after process.exit.
    #callbackFor(given) {
        if (this.#callbacks.has(given)) return this.#callbacks.get(given);
        const run = this.#run, toProgram = (value) => this.toProgram(value);
        function callback(...values) {
            return run.hasExited ? undefined : Reflect.apply(given, toProgram(this), values.map(toProgram));
        }
        this.#callbacks.set(given, callback);
        this.#forProgram.set(callback, given);
        return callback;
    }

    // Data of the library's is handed over for good, so it must have been made for this run.
    toProgram(value) {
        if (isPrimitive(value)) return value;
        if (this.#forProgram.has(value)) return this.#forProgram.get(value);
        if (!(value instanceof Object)) return value; // It is the program's own.
        if (typeof value === "function") return this.toProgram(this.offer(value));
        if (value instanceof Buffer) return this.#pair(value, this.#viewOf(value));
        return this.#adopt(value);
    }

    #adopt(data) {
        const name = Object.getPrototypeOf(data).constructor.name;
        if (!Object.hasOwn(this.#realm.prototypes, name)) this.#run.decline();
        if (data instanceof Promise) {
            // This comes before any reaction of the program's, and delays none.
            data.then((value) => this.toProgram(value) === value || this.#run.decline(), () => this.#run.decline());
        } else if (data instanceof Map || data instanceof Set) {
            this.#pair(data, data); // It may hold itself.
            data.forEach((value, key) => [this.toProgram(value), this.toProgram(key)]);
        } else if (types.isTypedArray(data)) {
            this.toProgram(data.buffer);
        }
        Object.setPrototypeOf(data, this.#realm.prototypes[name]);
        for (const key of types.isTypedArray(data) ? [] : Object.keys(data)) {
            if (!isPrimitive(data[key])) data[key] = this.toProgram(data[key]);
        }
        return data;
    }

    // A true typed array over the same bytes, as programs index it in their hottest loops.
    #viewOf(buffer) {
        const view = new this.#realm.Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
        return Object.setPrototypeOf(view, this.#prototypeOfBuffers());
    }

    #prototypeOfBuffers() {
        if (this.#bufferPrototype) return this.#bufferPrototype;
        const prototype = Object.create(this.#realm.prototypes.Uint8Array);
        const decline = () => this.#run.decline();
        for (const key of BUFFER_KEYS) {
            const isOffered = OF_BUFFERS.has(key) || CODING_OF_BUFFERS.test(String(key));
            const get = isOffered ? () => this.toProgram(Buffer.prototype[key]) : decline;
            Object.defineProperty(prototype, key, { get, set: decline });
        }
        return (this.#bufferPrototype = prototype);
    }
}

module.exports = { Facades, words };
