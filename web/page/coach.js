// Passes the game's questions to the coach's worker, and keeps the answers to the last one.

import { build } from "./dom.js";
import { getFile } from "./download.js";
import { send } from "./input.js";

/** Answering it builds the coach's tables, so that the first real hint is quick. */
const WARM_UP = JSON.stringify({
  Rank: { board: "128 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0", seat: { strength: "club", percent_fours: 10 } },
});
/** @type {Worker | undefined} */
let worker;
let wanted = 0;
/** A failure is only news while an answer is awaited. */
let isAsked = false;
/** Only a review or figures take long enough to be worth a new worker when they are cancelled. */
let isLongJob = false;
/** @type {string[]} */
let replies = [];

/** @type {Promise<ArrayBuffer> | undefined} */
let wasm;

/** @returns {Promise<ArrayBuffer>} */
export function coachWasm() {
  return (wasm ??= getFile("coach.wasm").catch((error) => {
    wasm = undefined;
    throw error;
  }));
}

/** The next question tries again from the start. */
function giveUp() {
  stopWorker();
  if (isAsked) hear('"Failed"');
}

/** @param {string} reply */
function hear(reply) {
  replies.push(reply);
  send("wake");
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
  isLongJob = false;
}

/** @returns {Worker} */
export function startCoach() {
  if (worker) return worker;
  worker = new Worker(`${build.folder}/coach-worker.js`);
  worker.addEventListener("message", ({ data }) => {
    if (data.number !== wanted) return;
    if (data.reply) hear(data.reply);
    else isAsked = isLongJob = false;
  });
  worker.addEventListener("error", giveUp);
  const started = worker;
  coachWasm().then((bytes) => started.postMessage({ wasm: bytes }), giveUp);
  worker.postMessage({ number: -1, job: WARM_UP });
  return worker;
}

export const coach = {
  /** @param {string} job */
  ask(job) {
    coach.cancel();
    isAsked = true;
    isLongJob = /^\{"(Review|Figures)"/.test(job);
    startCoach().postMessage({ number: wanted, job });
  },

  cancel() {
    wanted++;
    isAsked = false;
    replies = [];
    if (isLongJob) stopWorker();
  },

  /** @returns {string[]} */
  takeReplies: () => replies.splice(0),
};
