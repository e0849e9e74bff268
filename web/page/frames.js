// Runs the game's next frame within a click or a key press.
//
// Safari allows the clipboard, files, sharing and full screen only within the gesture itself. A
// sleeping game wakes within it anyway, but one that is animating would wait for its next frame.

/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();

/** winit offers no way to run a frame, so the page notes the frames that it asks for. */
export function noteFrameRequests() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => waiting.delete(id) && callback(time));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
}

export function runFrameNow() {
  for (const [id, callback] of [...waiting]) {
    cancelAnimationFrame(id);
    callback(performance.now());
  }
}
