// An opaque cached layer that redraws only its changed regions, such as one broken brick.
import type { FrameContext, Sprite } from '@/engine/presentation';
import { getBoxUnion } from '@/math/box';
import type { Box } from '@/math/vector';
import { linkCanvasLifetime } from './canvas-memory';

/** A region of the layer that changes occasionally. Patches must not overlap. */
export interface LayerPatch {
  box: Box;
  /** The region is redrawn over the backdrop whenever this changes. */
  version: unknown;
  /** Patches that share a `draw` function are redrawn in one call, with `box` as their union. */
  draw(this: void, context: CanvasRenderingContext2D, box: Box): void;
}

interface PatchedLayer {
  context: CanvasRenderingContext2D;
  versions: unknown[];
}

/** Keyed by the backdrop's bitmap, so that a layer is dropped when the size, theme or language changes. */
const layers = new WeakMap<HTMLCanvasElement, PatchedLayer>();

function createPatchedLayer(backdrop: HTMLCanvasElement): PatchedLayer {
  const { width, height, ownerDocument } = backdrop;
  const canvas = Object.assign(ownerDocument.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error(`getContext('2d') returned null for a ${width}×${height} layer`);
  linkCanvasLifetime(backdrop, canvas);
  context.drawImage(backdrop, 0, 0);
  context.lineJoin = context.lineCap = 'round';
  return { context, versions: [] };
}

function redrawDirtyRect(
  context: CanvasRenderingContext2D,
  backdrop: HTMLCanvasElement,
  box: Box,
  draw: LayerPatch['draw'],
  scale: number,
): void {
  const { x, y, width, height } = box;
  const [left, top] = [Math.round(x * scale), Math.round(y * scale)];
  context.save();
  context.beginPath();
  context.rect(left, top, Math.round((x + width) * scale) - left, Math.round((y + height) * scale) - top);
  context.clip();
  context.drawImage(backdrop, 0, 0);
  context.scale(scale, scale);
  draw(context, box);
  context.restore();
}

/**
 * Draws `sprite` with `patches` over it. Each call for one sprite must pass the same patches in the same
 * order.
 */
export function drawPatchedLayer(frame: FrameContext, sprite: Sprite, patches: readonly LayerPatch[]): void {
  const backdrop = frame.getBitmap(sprite);
  const layer = layers.get(backdrop) ?? createPatchedLayer(backdrop);
  layers.set(backdrop, layer);
  const dirtyRects = new Map<LayerPatch['draw'], Box>();
  patches.forEach(({ box, version, draw }, index) => {
    if (layer.versions[index] !== version)
      dirtyRects.set(draw, getBoxUnion(dirtyRects.get(draw) ?? box, box));
    layer.versions[index] = version;
  });
  for (const [draw, box] of dirtyRects) redrawDirtyRect(layer.context, backdrop, box, draw, frame.scale);
  frame.context.save();
  frame.context.resetTransform();
  frame.context.drawImage(layer.context.canvas, 0, 0);
  frame.context.restore();
}
