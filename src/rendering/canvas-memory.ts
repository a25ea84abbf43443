const dependentCanvases = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/** Frees the pixels of `canvas` now. iOS counts them against a small limit until garbage collection. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
  const dependent = dependentCanvases.get(canvas);
  if (dependent) releaseCanvas(dependent);
}

/** Makes `releaseCanvas(owner)` release `dependent` too. */
export function linkCanvasLifetime(owner: HTMLCanvasElement, dependent: HTMLCanvasElement): void {
  dependentCanvases.set(owner, dependent);
}
