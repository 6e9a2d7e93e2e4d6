// Loaded into every Node.js that tiltlab runs. Left alone, it queues what a full pipe does not take
// at once, and process.exit then loses that. What a function prints goes to standard error.
"use strict";
for (const name of ["stdout", "stderr"]) {
    const usual = Object.getOwnPropertyDescriptor(process, process.env.TILTLAB_CALL ? "stderr" : name);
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
