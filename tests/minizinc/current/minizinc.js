#!/usr/bin/env node
// The current release of MiniZinc as a command. Its makers publish it for npm as WebAssembly, in a
// web worker with a file system of its own. This stands in for the browser, and for the disk.
'use strict';
const fs = require('node:fs');
const path = require('node:path');

// Optimising 18 MB of code takes longer than a test's model does.
require('node:v8').setFlagsFromString('--liftoff-only');

const worker = require.resolve('minizinc/minizinc-worker.js');
const LIBRARY = '/usr/share/minizinc';

/**
 * Copies each file in from the disk when it is first looked for, and out when it has been written.
 * @param {any} FS Emscripten's file system.
 */
function shareDisk(FS) {
    const {lookup, close, chdir} = FS;

    FS.lookup = (parent, name) => {
        const place = path.join(FS.getPath(parent), name);
        const found = !place.startsWith(LIBRARY) && fs.statSync(place, {throwIfNoEntry: false});
        if (!found) {
            return lookup(parent, name);
        }
        const node = parent.node_ops.mknod(parent, name, found.mode | 0o600, 0);
        if (found.isFile()) {
            node.contents = fs.readFileSync(place);
            node.usedBytes = node.contents.length;
        }
        return node;
    };
    FS.close = stream => {
        if (stream.isWrite && FS.isFile(stream.node.mode)) {
            fs.writeFileSync(stream.path, FS.readFile(stream.path));
        }
        close(stream);
    };
    FS.chdir = () => chdir(process.cwd());
}

let module_, sendToWorker, ending;
globalThis.addEventListener = (_, listener) => {
    sendToWorker = data => listener({data});
};
globalThis.postMessage = message => {
    if (message.type === 'exit') {
        ending = message;
    }
};

// The worker keeps Emscripten's module to itself, but for a list of functions that it calls with it.
const source = fs.readFileSync(worker, 'utf8').replace('preRun:[', 'preRun:[keep,');
const folder = path.dirname(worker);
new Function('require', '__dirname', 'keep', source)(require, folder, made => module_ = made);

sendToWorker({wasmURL: `${folder}/minizinc.wasm`, dataURL: `${folder}/minizinc.data`})
    .then(() => shareDisk(module_.FS))
    .then(() => sendToWorker({args: process.argv.slice(2)}))
    .then(() => {
        process.stdout.write(ending.stdout ?? '');
        process.stderr.write(ending.stderr ?? '');
        process.exitCode = ending.code;
    });
