import { drawSpriteToContext } from '@/rendering/sprites';
import type { FrameContext } from '@/engine/presentation';
import { lerp } from '@/math/vector';
import { getBiome } from '../levels/catalog';
import type { SlingshotLevel } from '../levels/parts';
import type { SlingshotState } from '../rules/state';
import { BACKDROPS } from './backdrops';
import { computeCamera, getProjection, GROUND_Y, type SlingshotCamera } from './camera';
import { drawMeasurements, drawTrail, drawTrajectoryPreview, isAiming } from './aim-overlays';
import { drawHud } from './hud';
import { drawPieces } from './pieces';
import { drawSling } from './sling';
import { drawTerrain } from './terrain';

function applyCameraTransform(context: CanvasRenderingContext2D, { zoom, left }: SlingshotCamera): void {
  context.transform(zoom, 0, 0, zoom, -left * zoom, GROUND_Y * (1 - zoom));
}

/** Draws the backdrop and terrain, as one cached layer while the camera is stationary. */
function drawLandscape(level: SlingshotLevel, frame: FrameContext, camera: SlingshotCamera): void {
  const backdrop = BACKDROPS[getBiome(level)];
  const drawTransformedTerrain = (context: CanvasRenderingContext2D): void => {
    context.save();
    applyCameraTransform(context, camera);
    drawTerrain(context, level, frame.theme, camera.left);
    context.restore();
  };
  if (camera.zoom > 1 && camera.zoom < camera.maxZoom) {
    frame.drawSprite(backdrop, 0, 0);
    drawTransformedTerrain(frame.context);
    return;
  }
  frame.drawLayer('landscape', `${level.id} ${camera.zoom}`, (context) => {
    drawSpriteToContext(context, frame, backdrop, { x: 0, y: 0 });
    drawTransformedTerrain(context);
  });
}

export function draw(state: SlingshotState, frame: FrameContext): void {
  const { context } = frame;
  const focus = frame.reducedMotion
    ? 0
    : lerp(state.camera.previous.focus, state.camera.focus, frame.interpolationAlpha);
  const camera = computeCamera(state.level, focus);
  drawLandscape(state.level, frame, camera);
  const cameraFrame = { ...frame, camera };
  context.save();
  applyCameraTransform(context, camera);
  drawTrail(state, cameraFrame);
  drawSling(state, cameraFrame);
  drawPieces(state, cameraFrame);
  if (isAiming(state)) drawTrajectoryPreview(state, frame);
  frame.drawEffects();
  context.restore();
  if (frame.showMeasurements) drawMeasurements(state, frame, getProjection(camera));
  drawHud(state, frame, getProjection(camera));
}
