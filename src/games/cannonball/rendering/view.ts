import { worldToViewCoordinates, type Projection } from '@/rendering/measurements';
import { PALETTES, type Palette } from '@/rendering/palette';
import { drawCachedSprite } from '@/rendering/sprites';
import type { FrameContext } from '@/engine/presentation';
import { lerpPoint, type Box, type Size, type Vector } from '@/math/vector';
import type { CannonballState } from '../rules/state';

export const VIEW_SIZE: Size = { width: 960, height: 540 };

const DEFAULT_PROJECTION: Projection = { origin: { x: 0, y: VIEW_SIZE.height }, zoom: 8 };
/** The classic levels are 60 m by 40 m, centered in the view. */
const CLASSIC_PROJECTION: Projection = { origin: { x: 75, y: VIEW_SIZE.height }, zoom: 13.5 };

export function getProjection({ world }: CannonballState): Projection {
  return world === 'classic' ? CLASSIC_PROJECTION : DEFAULT_PROJECTION;
}

export function projectPoint(state: CannonballState, point: Vector): Vector {
  return worldToViewCoordinates(getProjection(state), point);
}

export function projectBox(state: CannonballState, box: Box): Box {
  const { zoom } = getProjection(state);
  const corner = projectPoint(state, { x: box.x, y: box.y + box.height });
  return { ...corner, width: box.width * zoom, height: box.height * zoom };
}

export function projectInterpolated(
  state: CannonballState,
  body: Vector & { previous: Vector },
  interpolationAlpha: number,
): Vector {
  return projectPoint(state, lerpPoint(body.previous, body, interpolationAlpha));
}

export interface CannonballDrawContext {
  context: CanvasRenderingContext2D;
  palette: Palette;
  language: string;
  /** Base font size in view units. Larger on a small screen, where the view is scaled down. */
  fontSize: number;
}

export function createDrawContext(
  frame: FrameContext,
  context: CanvasRenderingContext2D = frame.context,
): CannonballDrawContext {
  return {
    context,
    palette: PALETTES[frame.theme],
    language: frame.language,
    fontSize: frame.isCompact ? 27 : 19,
  };
}

export function drawCached(
  frame: FrameContext,
  key: string,
  bounds: Box,
  draw: (drawContext: CannonballDrawContext) => void,
): void {
  drawCachedSprite(frame, key, bounds, (context) => draw(createDrawContext(frame, context)));
}

export function getGunColor(palette: Palette, facing: number): string {
  return facing > 0 ? palette.red : palette.blue;
}
