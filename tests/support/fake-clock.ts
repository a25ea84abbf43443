/** A `Clock` that advances only when a test calls it. */
export function createFakeClock() {
  let now = 0;
  let pendingRequests = new Set();
  return {
    requestFrame(callback) {
      const request = { callback };
      pendingRequests.add(request);
      return () => pendingRequests.delete(request);
    },
    get pendingRequestCount() {
      return pendingRequests.size;
    },
    /** Runs one frame, `milliseconds` after the previous one. */
    frame(milliseconds = 1000 / 60) {
      now += milliseconds;
      const dueRequests = pendingRequests;
      pendingRequests = new Set();
      for (const { callback } of dueRequests) callback(now);
    },
    run(seconds, frameRate = 60) {
      for (let frame = 0; frame < Math.round(seconds * frameRate); frame++) this.frame(1000 / frameRate);
    },
  };
}
