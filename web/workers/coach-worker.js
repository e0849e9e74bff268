// Runs the coach's own small wasm, so that thinking never holds up a frame.

import startCoach from "coach-bindings";

import { awaitFiles, settleFile } from "./coach-files.js";

/**
 * What `src/platform/coach_worker.rs` offers.
 * @typedef {object} Coach
 * @property {(job: string) => string} accept Returns the files to fetch for the job.
 * @property {() => void} run
 * @property {(name: string, bytes: Uint8Array) => void} addFile
 */

/** @type {Coach} */
let coach;
let jobNumber = 0;

Object.assign(globalThis, {
  twenty48Coach: {
    /** @type {(accept: Coach["accept"], run: Coach["run"], add: Coach["addFile"]) => void} */
    onStart: (accept, run, addFile) => void (coach = { accept, run, addFile }),
    reply: (/** @type {string} */ reply) => postMessage({ number: jobNumber, reply }),
  },
});

/** @type {(wasm: ArrayBuffer) => void} */
let takeWasm;
/** Jobs run in order, and may arrive before the wasm does. @type {Promise<unknown>} */
let queue = startCoach({ module_or_path: new Promise((resolve) => (takeWasm = resolve)) });
/** Nobody waits for a job once there is a newer one, so it should wait for no file either. */
let supersede = () => {};

addEventListener("message", ({ data }) => {
  if (data.wasm) return takeWasm(data.wasm);
  if (data.file) {
    if (data.bytes) coach.addFile(data.file, new Uint8Array(data.bytes));
    return settleFile(data.file);
  }
  supersede();
  /** @type {Promise<void>} */
  const superseded = new Promise((resolve) => (supersede = resolve));
  queue = queue.then(async () => {
    await Promise.race([awaitFiles(JSON.parse(coach.accept(data.job))), superseded]);
    jobNumber = data.number;
    coach.run();
    postMessage({ number: data.number });
  });
  queue.catch(reportError);
});
