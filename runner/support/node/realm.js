// A fresh context for a run: the language's own globals, with nothing of Node.js in it yet.
"use strict";
const fs = require("fs");
const vm = require("vm");

// Before Node.js 20.18 every use of a context's global calls into C++, which takes 100 times as long.
const PLAIN_GLOBAL = vm.constants?.DONT_CONTEXTIFY;
const BUSY_GLOBALS = "Array, BigInt, Boolean, Infinity, JSON, Map, Math, NaN, Number, Object, Set, " +
    "String, Int32Array, Uint8Array, isNaN, parseFloat, parseInt";

// These would get past the facades: an import() and a value that formats itself.
const UNSUITABLE = /\bimport\s*[(/]|nodejs\.util\./;

// What the library of a fresh process shares with the program, and may call.
const SHARED_TYPES = ["Object", "Array", "Function", "Promise", "RegExp", "String"];
// What it looks for on any object, such as the options and arrays that it makes itself.
const SOUGHT_MEMBERS = ["then", "0", "1", "-1"];

const FIND_GLOBAL = new vm.Script("globalThis");

function compileModule(path, constants) {
    const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
    if (UNSUITABLE.test(source)) throw new Error(`${path} needs a process of its own`);
    const head = `{ ${constants} (function (exports, require, module, __filename, __dirname) {`;
    return { path, script: new vm.Script(`${head}\n${source}\n}) }`, { filename: path, lineOffset: -1 }) };
}

// Throws unless all are CommonJS modules that suit a context.
function compile(paths) {
    const mayReplaceGlobals = paths.some((path) => /\bglobal(This)?\b/.test(fs.readFileSync(path, "utf8")));
    const constants = PLAIN_GLOBAL || mayReplaceGlobals ? "" : `const { ${BUSY_GLOBALS} } = globalThis;`;
    return paths.map((path) => compileModule(path, constants));
}

function membersOf(prototype) {
    return Reflect.ownKeys(prototype).map((key) => [key, Object.getOwnPropertyDescriptor(prototype, key)]);
}

function isIntact(prototype, [key, before]) {
    const after = Object.getOwnPropertyDescriptor(prototype, key);
    return after !== undefined && after.value === before.value && after.get === before.get;
}

const ADOPTABLE_TYPES = Object.getOwnPropertyNames(globalThis).filter((name) =>
    /^(Object|Function|Promise|Map|Set|Date|RegExp|ArrayBuffer|(\w+\d+)?Array)$/.test(name));

class Realm {
    #context = vm.createContext(PLAIN_GLOBAL ?? Object.create(null));
    global = FIND_GLOBAL.runInContext(this.#context);
    Uint8Array = this.global.Uint8Array;

    // By the name of the type, as they were before the program could replace any.
    prototypes = Object.fromEntries(ADOPTABLE_TYPES.map((name) => [name, this.global[name].prototype]));

    #shared = SHARED_TYPES.map((name) => this.global[name].prototype).map((prototype) => ({
        prototype,
        members: membersOf(prototype),
    }));

    load({ script }) {
        return script.runInContext(this.#context);
    }

    // Whether the program changed the language so that a fresh process's library could tell.
    // New methods of arrays or strings are common, and do not count.
    wasAltered() {
        const [objects] = this.#shared;
        return Reflect.ownKeys(objects.prototype).length !== objects.members.length ||
            this.#shared.some(({ prototype, members }) =>
                SOUGHT_MEMBERS.some((key) => Object.hasOwn(prototype, key) && prototype !== this.prototypes.Promise) ||
                !members.every((member) => isIntact(prototype, member)));
    }
}

module.exports = { compile, Realm };
