// Asks the page for the large files that the coach lacks. `page/coach.js` fetches them.

const RETRY_MILLIS = 20_000;

/**
 * @typedef {object} Request
 * @property {number} since When it was first made.
 * @property {number} retryAt
 * @property {Promise<void>} settled By the page's first answer, with or without the file.
 * @property {() => void} settle
 */

/** @type {Map<string, Request>} */
const requests = new Map();

/** @type {(file: string) => Request} */
function request(file) {
  let known = requests.get(file);
  if (!known) {
    let settle = () => {};
    /** @type {Promise<void>} */
    const settled = new Promise((resolve) => (settle = resolve));
    requests.set(file, (known = { since: Date.now(), retryAt: 0, settled, settle }));
  }
  if (Date.now() >= known.retryAt) {
    known.retryAt = Infinity;
    postMessage({ file });
  }
  return known;
}

/**
 * The wait runs from the first request, so a slow network holds the coach up only once.
 * @param {{file: string, wait_millis: number}[]} downloads
 */
export async function awaitFiles(downloads) {
  const waits = downloads.map(({ file, wait_millis }) => {
    const { since, settled } = request(file);
    const left = since + wait_millis - Date.now();
    return left > 0 && Promise.race([settled, new Promise((resolve) => setTimeout(resolve, left))]);
  });
  await Promise.all(waits);
}

/**
 * The page has answered. If the coach still needs the file later, it is asked for again.
 * @param {string} file
 */
export function settleFile(file) {
  const known = requests.get(file);
  if (!known) return;
  known.retryAt = Date.now() + RETRY_MILLIS;
  known.settle();
}
