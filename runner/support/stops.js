// A prelude: a second thread pauses the program again and again, and writes its calls to the side
// file. A signal would not do, since its handler waits for the program's loop to end.
'use strict';

const { Worker, isMainThread } = require('worker_threads');

const SIDE_DESCRIPTOR = 7;
const MILLISECONDS_APART = 10;

function watch() {
    const { writeSync } = require('fs');
    const session = new (require('inspector').Session)();
    const files = new Map();
    const pause = () => session.post('Debugger.pause');
    session.connectToMainThread();
    session.on('Debugger.scriptParsed', ({ params }) => files.set(params.scriptId, params.url));
    session.on('Debugger.paused', ({ params }) => {
        const calls = params.callFrames.slice(0, 32).map(
            ({ location }) => `    at ${files.get(location.scriptId)}:${location.lineNumber + 1}\n`);
        writeSync(SIDE_DESCRIPTOR, `Stopped\n${calls.join('')}`);
        session.post('Debugger.resume', () => setTimeout(pause, MILLISECONDS_APART));
    });
    setTimeout(() => session.post('Debugger.enable', pause), Number(process.env.TILTLAB_PROBE_STOPS));
    setInterval(() => {}, 1000); // A session does not keep its thread alive.
}

if (isMainThread) {
    new Worker(__filename, { execArgv: [] }).unref();
} else {
    watch();
}
