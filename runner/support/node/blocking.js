// Loaded into every Node.js that tiltlab runs. Left alone, it queues what a full pipe does not take
// at once, and process.exit then loses that.
"use strict";
for (const name of ["stdout", "stderr"]) {
    const usual = Object.getOwnPropertyDescriptor(process, name);
    let stream;
    const get = () => {
        if (!stream) {
            stream = usual.get.call(process);
            if (stream._handle) stream._handle.setBlocking(true);
        }
        return stream;
    };
    Object.defineProperty(process, name, { ...usual, get });
}
