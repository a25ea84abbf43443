/**
 * Runs in the page before its scripts. Records the time of each animation frame, and of the first paint of a
 * game's canvas.
 */
export function installFrameProbe() {
  const requestNativeFrame = window.requestAnimationFrame;
  const afterPaint = (callback) => void scheduler.postTask(callback, { priority: 'user-blocking' });
  const probe = {
    frameTimes: [],
    firstFrameTime: null,
    requestFrame: requestNativeFrame.bind(window),
    afterPaint,
  };
  window.probe = probe;
  // A canvas keeps its default size until it is first drawn.
  const isDrawn = (canvas) => canvas?.hasAttribute('width');
  window.requestAnimationFrame = (callback) =>
    requestNativeFrame((now) => {
      if (probe.frameTimes.at(-1) !== now) probe.frameTimes.push(now);
      callback(now);
      if (probe.firstFrameTime === null && isDrawn(document.querySelector('[data-phase] canvas'))) {
        afterPaint(() => (probe.firstFrameTime ??= performance.now()));
      }
    });
}
