// Scene units equal view units at zoom 1. The camera is applied as a canvas transform.
import { worldToViewCoordinates, type Projection } from '@/rendering/measurements';
import type { FrameContext } from '@/engine/presentation';
import { clamp, lerp, type Size, type Vector } from '@/math/vector';
import type { SlingshotLevel } from '../levels/parts';

export const WORLD_SIZE: Size = { width: 960, height: 540 };
export const UNITS_PER_METER = 24;
export const GROUND_Y = 476;

const MAX_ZOOM = 1.5;
const SCENE_PROJECTION: Projection = {
  origin: { x: 6 * UNITS_PER_METER, y: GROUND_Y },
  zoom: UNITS_PER_METER,
};
const STRUCTURE_MARGIN = 2.5 * UNITS_PER_METER;

/** Zooming keeps the ground line and the right edge of the view fixed. */
export interface SlingshotCamera {
  zoom: number;
  /** The x coordinate of the view's left edge, in scene units. */
  left: number;
  /** The zoom at `focus` 1. */
  maxZoom: number;
}

/** A frame whose canvas context has the transform of `camera` applied. */
export interface CameraFrame extends FrameContext {
  readonly camera: SlingshotCamera;
}

export function metersToScene(point: Vector): Vector {
  return worldToViewCoordinates(SCENE_PROJECTION, point);
}

/** Interpolates from zoom 1 (`focus` 0) to the largest zoom that shows the whole structure (`focus` 1). */
export function computeCamera({ parts }: SlingshotLevel, focus: number): SlingshotCamera {
  let [left, top] = [WORLD_SIZE.width, GROUND_Y];
  for (const part of parts) {
    if (part.type !== 'piece') continue;
    const topLeft = metersToScene({ x: part.x - part.width / 2, y: part.y + part.height / 2 });
    [left, top] = [Math.min(left, topLeft.x), Math.min(top, topLeft.y)];
  }
  const fittingZoom = Math.min(
    WORLD_SIZE.width / (WORLD_SIZE.width - left + STRUCTURE_MARGIN),
    GROUND_Y / (GROUND_Y - top + STRUCTURE_MARGIN),
  );
  // Multiples of 1/16 let levels share cached sprites, and make `lerp` end exactly at `maxZoom`.
  const maxZoom = clamp(Math.floor(16 * fittingZoom) / 16, 1, MAX_ZOOM);
  const zoom = lerp(1, maxZoom, focus * focus * (3 - 2 * focus));
  return { zoom, left: WORLD_SIZE.width - WORLD_SIZE.width / zoom, maxZoom };
}

/** Returns the projection from meters to view units for a camera. */
export function getProjection({ zoom, left }: SlingshotCamera): Projection {
  return {
    origin: { x: (SCENE_PROJECTION.origin.x - left) * zoom, y: GROUND_Y },
    zoom: UNITS_PER_METER * zoom,
  };
}
