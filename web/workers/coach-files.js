// Asks the page for the large files that the coach lacks. `page/coach.js` fetches them.

const RETRY_MILLIS = 20_000;

/**
 * @typedef {object} Request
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
    requests.set(file, (known = { retryAt: 0, settled, settle }));
  }
  if (Date.now() >= known.retryAt) {
    known.retryAt = Infinity;
    postMessage({ file });
  }
  return known;
}

/**
 * Until each has arrived or failed once. A download that stands still fails by itself.
 * @param {{file: string, is_needed: boolean}[]} downloads
 */
export async function awaitFiles(downloads) {
  const waits = downloads.map(({ file, is_needed }) => {
    const { settled } = request(file);
    return is_needed && settled;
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
