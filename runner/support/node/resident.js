// Runs a program for many cases in one Node.js: resident.js MEGABYTES PROGRAM PRELUDE FLAG...
// runner/reuse/resident.c describes the orders and the reports. To leave a run to a fresh process, this
// one exits without a report.
"use strict";
const fs = require("fs");
const { compile } = require("./realm.js");
const { Run } = require("./run.js");

const ORDERS = 4, REPORTS = 5;
const [megabytes, programPath, preludePath, ...flags] = process.argv.slice(2);
const received = Buffer.alloc(1 << 16);

function leave() {
    process.reallyExit(0);
}

function report(...bytes) {
    fs.writeSync(REPORTS, Buffer.from(bytes));
}

function readArguments() {
    for (let order = Buffer.alloc(0); ; ) {
        const count = fs.readSync(ORDERS, received);
        if (count === 0) leave();
        order = Buffer.concat([order, received.subarray(0, count)]);
        const words = order.toString("utf8", 4).split("\0").slice(0, -1);
        if (order.length >= 4 && words.length === order.readUInt32BE(0)) return words;
    }
}

// The supervisor only samples the memory of a process that lives on, and could miss a peak.
function reportStatus(status) {
    if (process.resourceUsage().maxRSS > megabytes * 1024) leave();
    report(status);
}

if (flags.length) leave(); // They may change the library, which a run does not see whole.
const scripts = compile(preludePath ? [preludePath, programPath] : [programPath]);
let run = null;

// A run ends as a process does: when the event loop has nothing left to wait for.
process.on("beforeExit", () => {
    if (run && !run.isOver) {
        run.finish();
    } else {
        if (run) report(1);
        run = new Run({ reportStatus, leave });
        run.start(scripts, [process.execPath, programPath, ...readArguments()]);
    }
    setImmediate(() => {});
});
process.on("uncaughtException", (error) => (run ? run.crash(error) : leave()));

const greeting = Buffer.alloc(4);
greeting.writeUInt32BE(process.pid);
report(...greeting);
