/** The only time source of a frame loop. Tests pass a fake clock. */
export interface Clock {
  /** Calls `callback` once before the next paint. Returns a function that cancels the request. */
  requestFrame(callback: (timestampMs: number) => void): () => void;
}

export const browserClock: Clock = {
  requestFrame(callback) {
    const requestId = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(requestId);
  },
};

/** Elapsed time is clamped to this, so that the game does not jump ahead after a stall. */
const MAX_FRAME_SECONDS = 0.1;
const FIRST_FRAME_SECONDS = 1 / 60;

interface FrameLoop {
  /** Requests a frame, unless one is pending. */
  wake(this: void): void;
  stop(this: void): void;
}

/** Calls `onFrame` on each frame while it returns true, then idles until `wake` is called. */
export function createFrameLoop(clock: Clock, onFrame: (elapsedSeconds: number) => boolean): FrameLoop {
  let cancelFrame: (() => void) | null = null;
  let previousTimestampMs: number | null = null;
  let isStopped = false;

  function runFrame(timestampMs: number): void {
    const elapsedSeconds =
      previousTimestampMs === null
        ? FIRST_FRAME_SECONDS
        : Math.min((timestampMs - previousTimestampMs) / 1000, MAX_FRAME_SECONDS);
    cancelFrame = null;
    if (onFrame(elapsedSeconds)) wake();
    previousTimestampMs = cancelFrame ? timestampMs : null;
  }

  function wake(): void {
    if (!isStopped) cancelFrame ??= clock.requestFrame(runFrame);
  }

  function stop(): void {
    isStopped = true;
    cancelFrame?.();
  }

  return { wake, stop };
}
