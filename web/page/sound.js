// Plays the samples that the game makes. Browsers allow sound only after a gesture.

/** A running context keeps the audio hardware awake, so it rests after this much silence. */
const REST_MILLIS = 4000;
/** A sound that has waited this long for the context to wake no longer belongs to its move. */
const STALE_MILLIS = 2000;
/** @type {{buffer: AudioBuffer, since: number} | undefined} Only the latest, so that none pile up. */
let waiting;
/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;
let hasHadGesture = false;

/** @param {AudioContext} audio */
function keepAwake(audio) {
  if (audio.state === "running") playWaiting(audio);
  else
    audio.resume().then(
      () => playWaiting(audio),
      () => {},
    );
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio.suspend(), REST_MILLIS);
}

/** Safari wants the context started within the gesture itself, not in the frame after it. */
export function listenForGestures() {
  const start = () => {
    if (navigator.userActivation?.hasBeenActive === false || !("AudioContext" in window)) return;
    hasHadGesture = true;
    keepAwake((context ??= new AudioContext()));
  };
  // After another app has had the sound, an iPhone's context may stay silent although it says that it runs.
  document.addEventListener("visibilitychange", () => {
    clearTimeout(restTimer);
    context?.close().catch(() => {});
    context = undefined;
  });
  // These capture, since the game may play the move, and its sound, before later listeners run.
  addEventListener("keydown", start, { capture: true });
  addEventListener("pointerup", start, { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (!hasHadGesture || document.hidden) return;
  waiting = { buffer: new AudioBuffer({ length: samples.length, sampleRate }), since: performance.now() };
  waiting.buffer.getChannelData(0).set(samples);
  keepAwake((context ??= new AudioContext()));
}

/** @param {AudioContext} audio */
function playWaiting(audio) {
  if (waiting && performance.now() - waiting.since < STALE_MILLIS) {
    const source = new AudioBufferSourceNode(audio, { buffer: waiting.buffer });
    source.connect(audio.destination);
    source.start();
  }
  waiting = undefined;
}
