// Runs the coach's own small wasm, so that thinking never holds up a frame.

import startCoach from "coach-bindings";

/** @type {(job: string) => void} */
let runJob;
let jobNumber = 0;

Object.assign(globalThis, {
  twenty48Coach: {
    onJob: (/** @type {typeof runJob} */ run) => (runJob = run),
    reply: (/** @type {string} */ reply) => postMessage({ number: jobNumber, reply }),
  },
});

/** @type {(wasm: ArrayBuffer) => void} */
let takeWasm;
/** Jobs may arrive before the wasm does. */
const loaded = startCoach({ module_or_path: new Promise((resolve) => (takeWasm = resolve)) });

addEventListener("message", async ({ data }) => {
  if (data.wasm) return takeWasm(data.wasm);
  try {
    await loaded;
    jobNumber = data.number;
    runJob(data.job);
    postMessage({ number: data.number });
  } catch (error) {
    reportError(error);
  }
});
