// Passes the game's questions to the coach's worker, and keeps the answers to the last one.

/* global COACH_WORKER_SOURCE -- from tools/package.js */

import { getFile } from "./download.js";
import { send } from "./input.js";
import { keepFile } from "./offline.js";

/** Answering it builds the coach's tables, so that the first real hint is quick. */
const WARM_UP = JSON.stringify({ Rank: { board: "128 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0", fours: 10 } });
/** The worker's script is part of this one, since a new release takes this build's files off the host. */
const WORKER_ADDRESS = URL.createObjectURL(new Blob([COACH_WORKER_SOURCE], { type: "text/javascript" }));
/** @type {Worker | undefined} */
let worker;
let wanted = 0;
/** A failure is only news while an answer is awaited. */
let isAsked = false;
/** Whether the job is a review, which alone takes long enough to be worth a new worker when it is cancelled. */
let isLongJob = false;
/** @type {string[]} */
let replies = [];

/** @type {Map<string, Promise<ArrayBuffer>>} For the next worker too. A failure is forgotten. */
const files = new Map();

/** @type {(name: string) => Promise<ArrayBuffer>} */
function fetchOnce(name) {
  const file = files.get(name) ?? getFile(name);
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file;
}

export const coachWasm = () => fetchOnce("coach.wasm");

/**
 * The coach answers without a file that cannot be had, and says that it lacks it.
 * @param {Worker} asker
 * @param {string} file
 */
async function supply(asker, file) {
  const bytes = await fetchOnce(file).catch((error) => {
    console.info(`${file} could not be downloaded:`, error);
  });
  asker.postMessage({ file, bytes });
  if (bytes) keepFile(file, bytes);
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
  const started = (worker = new Worker(WORKER_ADDRESS));
  worker.addEventListener("message", ({ data }) => {
    if (data.file) return void supply(started, data.file);
    if (data.number !== wanted) return;
    if (data.reply) hear(data.reply);
    else isAsked = isLongJob = false;
  });
  worker.addEventListener("error", giveUp);
  coachWasm().then((bytes) => started.postMessage({ wasm: bytes }), giveUp);
  worker.postMessage({ number: -1, job: WARM_UP });
  return worker;
}

export const coach = {
  /** @param {string} job */
  ask(job) {
    coach.cancel();
    // A wasm's memory never shrinks, so only a new worker gives it back.
    if (job === '"Forget"') return void (stopWorker(), startCoach());
    isAsked = true;
    isLongJob = job.startsWith('{"Review"');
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
