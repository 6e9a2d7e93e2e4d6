// Takes over Math.random in a generator's process, to record its choices or replay them, and makes
// the clock depend on the seed alone. tape/format.h describes the side file.
"use strict";
const fs = require("fs");

const SIDE_DESCRIPTOR = 7;
const REPLAY = 2, USED = 3;
const HEADER_BYTES = 8, CHOICE_BYTES = 16;
const MOST_CHOICES = 1 << 15, SPARE_ZEROS = 16;
const WHOLE = 2 ** 53;

const size = fs.fstatSync(SIDE_DESCRIPTOR).size;
const side = new ArrayBuffer(HEADER_BYTES + CHOICE_BYTES * MOST_CHOICES);
fs.readSync(SIDE_DESCRIPTOR, new Uint8Array(side), 0, Math.min(size, side.byteLength), 0);
const header = new Uint32Array(side, 0, 2);
const choices = new BigUint64Array(side, HEADER_BYTES);
const given = (size - HEADER_BYTES) / CHOICE_BYTES;
const replaying = header[0] === REPLAY;
let used = 0;

function scramble(word) {
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return (word ^ (word >>> 16)) >>> 0;
}

const key = scramble(header[1] + 1);
let counter = 0;
const nextWord = () => scramble(scramble(++counter) + key);

Math.random = function random() {
    let value = (nextWord() >>> 11) * 2 ** 32 + nextWord();
    const place = used++;
    if (place >= MOST_CHOICES && replaying) process.exit(1);
    if (place >= MOST_CHOICES) return value / WHOLE;
    if (replaying && place < given) value = Math.min(Number(choices[2 * place]), WHOLE - 1);
    else if (replaying && place < given + SPARE_ZEROS) value = 0;
    choices[2 * place] = BigInt(value);
    choices[2 * place + 1] = BigInt(WHOLE);
    return value / WHOLE;
};

// Each reading moves the clock on, so that a loop that waits for it ends.
let now = (1e9 + header[1]) * 1000;
Date.now = () => now++;

process.on("exit", () => {
    if (used > MOST_CHOICES) return;
    header[0] = USED;
    const length = HEADER_BYTES + CHOICE_BYTES * used;
    fs.ftruncateSync(SIDE_DESCRIPTOR, length);
    fs.writeSync(SIDE_DESCRIPTOR, new Uint8Array(side), 0, length, 0);
});
