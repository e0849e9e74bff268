// Plays the samples that the game makes. Browsers allow sound only after a gesture.

/** A running context keeps the audio hardware awake, so it rests after this much silence. */
const REST_MILLIS = 4000;
/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;

/** @param {AudioContext} audio */
function keepAwake(audio) {
  audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio.suspend(), REST_MILLIS);
}

/** Safari wants the context started within the gesture itself, not in the frame after it. */
export function listenForGestures() {
  const start = () => {
    if (navigator.userActivation?.hasBeenActive === false || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    keepAwake(context);
  };
  addEventListener("keydown", start);
  addEventListener("pointerup", start);
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (!context) return;
  // Sounds queued on a context that never starts would all play at once if it ever did.
  const isRunning = context.state === "running";
  keepAwake(context);
  if (!isRunning) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
