// Runs the coach's own small wasm, so that thinking never holds up a frame.

/** @type {(job: string) => void} */
let runJob;
let jobNumber = 0;

Object.assign(globalThis, {
  twenty48Coach: {
    onJob: (/** @type {typeof runJob} */ run) => (runJob = run),
    reply: (/** @type {string} */ reply) => postMessage({ number: jobNumber, reply }),
  },
});

/** The wasm is shipped only as gzip, which some hosts have the browser unpack on the way. */
async function load() {
  const [bindings, response] = await Promise.all([
    import(new URL("coach-bindings.js", import.meta.url).href),
    fetch("coach.wasm.gz"),
  ]);
  const packed = await response.blob();
  const isUnpacked = (await packed.slice(1, 4).text()) === "asm";
  const stream = isUnpacked ? packed.stream() : packed.stream().pipeThrough(new DecompressionStream("gzip"));
  await bindings.default({ module_or_path: await new Response(stream).arrayBuffer() });
}

const loaded = load();

addEventListener("message", async ({ data }) => {
  try {
    await loaded;
    jobNumber = data.number;
    runJob(data.job);
    postMessage({ number: data.number });
  } catch (error) {
    reportError(error);
  }
});
