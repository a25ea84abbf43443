import { worldToViewCoordinates } from '@/rendering/measurements';
import { PALETTES } from '@/rendering/palette';
import { drawDots, fillWithColor, strokeWithColor } from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import type { DinoLand } from '../levels/patterns';
import { playMessages } from '../messages/play';
import { getSegment, type Track } from '../rules/track';
import {
  WATER_MARGIN_METERS,
  getHazardPosition,
  type DinoHazard,
  type DinoObstacle,
} from '../rules/obstacle';
import { drawCachedText } from '@/rendering/cached-text';
import {
  AMBER_FRAMES,
  BOULDER_FRAMES,
  COMET_FRAMES,
  FALLEN_METEOR_FRAMES,
  FALLING_METEOR_FRAMES,
  IMPACT_MARKER,
  PTEROSAUR_FRAMES,
  SNOWBALL_FRAMES,
} from './animated-sprites';
import { STATIC_HAZARD_SPRITES } from './static-sprites';
import { createCamera, GROUND_Y, WORLD_SIZE, UNITS_PER_METER } from './layout';

/** Obstacles further than this from the runner, in meters, are entirely off screen. */
const VISIBLE_RANGE = { ahead: 11, behind: 5 };
const POOL = { depth: 70, highlightOffsetY: 12, rippleWidth: 22 };
const WATER_COLORS = { body: '#2f86cf', crest: '#d8f3ff' };
const LAVA_COLORS = { body: '#f4793b', crest: '#ffd166' };

function getLoopFrame(sprites: readonly Sprite[], cycles: number): Sprite {
  return getRequiredItem(sprites, Math.floor(cycles * sprites.length) % sprites.length);
}

function getHazardSprite(
  kind: Exclude<DinoHazard['kind'], 'water'>,
  land: DinoLand,
  isAirborne: boolean,
  runnerX: number,
  time: number,
): Sprite {
  switch (kind) {
    case 'low':
    case 'tall':
      return STATIC_HAZARD_SPRITES[land][kind];
    case 'flyer':
      return getLoopFrame(PTEROSAUR_FRAMES, time * 2.2);
    case 'snowball':
    case 'bouncer':
      return getLoopFrame(SNOWBALL_FRAMES, runnerX / 5);
    case 'boulder':
      return getLoopFrame(BOULDER_FRAMES, runnerX / 8);
    case 'meteor':
      return getLoopFrame(isAirborne ? FALLING_METEOR_FRAMES : FALLEN_METEOR_FRAMES, time * 2.5);
    case 'comet':
      return getLoopFrame(COMET_FRAMES, time * 2.5);
  }
}

export function drawObstacles(frame: FrameContext, track: Track, runnerX: number): void {
  const camera = createCamera(runnerX);
  const isVisible = (x: number): boolean =>
    x < runnerX + VISIBLE_RANGE.ahead && x > runnerX - VISIBLE_RANGE.behind;
  for (const obstacle of track.obstacles) {
    const { x, hazards, speed } = obstacle;
    if (!isVisible(x)) continue;
    if (obstacle.showsHint) drawMoveHint(frame, obstacle, worldToViewCoordinates(camera, { x, y: 0 }).x);
    const { land } = getSegment(track, x);
    for (const hazard of hazards) {
      const worldPosition = getHazardPosition(hazard, speed, runnerX);
      const viewPosition = worldToViewCoordinates(camera, worldPosition);
      if (hazard.kind === 'water') {
        drawPool(frame, viewPosition.x, (hazard.width / 2 + WATER_MARGIN_METERS) * UNITS_PER_METER, land);
        continue;
      }
      if (hazard.kind === 'meteor' && worldPosition.y > 0)
        frame.drawSprite(IMPACT_MARKER, worldToViewCoordinates(camera, hazard).x, GROUND_Y);
      if (hazard.kind === 'bouncer') drawBouncePath(frame, hazard, speed, runnerX);
      const isInWater = hazards[0]?.kind === 'water';
      if (isInWater) drawIslet(frame, viewPosition.x);
      frame.drawSprite(
        getHazardSprite(hazard.kind, land, worldPosition.y > 0, runnerX, frame.time),
        viewPosition.x,
        viewPosition.y,
      );
    }
  }
  for (const amber of track.ambers) {
    if (!isVisible(amber.x)) continue;
    const { x, y } = worldToViewCoordinates(camera, amber);
    frame.drawSprite(getLoopFrame(AMBER_FRAMES, frame.time), x, y);
  }
}

/** Draws the hint on the ground at `x`, clamped to the right edge of the view until the obstacle arrives. */
function drawMoveHint(frame: FrameContext, { move }: DinoObstacle, x: number): void {
  const { strokeColor, cardColor } = PALETTES[frame.theme];
  const viewPosition = { x: Math.min(x, WORLD_SIZE.width - 170), y: GROUND_Y + 44 };
  drawCachedText(frame, playMessages(frame.language)('moveHint', { move }), viewPosition, {
    size: 30,
    color: strokeColor,
    outlineColor: cardColor,
    maxWidth: 320,
  });
}

/** Draws the screen trajectory of a bouncing snowball, to show that it passes over the runner. */
function drawBouncePath(frame: FrameContext, hazard: DinoHazard, speed: number, runnerX: number): void {
  const dots = [];
  for (let seconds = -0.27; seconds < 0.9; seconds += 0.03) {
    const futureRunnerX = hazard.x - seconds * speed;
    if (futureRunnerX < runnerX) break;
    const { x, y } = worldToViewCoordinates(
      createCamera(futureRunnerX),
      getHazardPosition(hazard, speed, futureRunnerX),
    );
    if (x < WORLD_SIZE.width) dots.push({ x, y: y - 32 });
  }
  const { context, theme } = frame;
  context.globalAlpha = Math.max(0, Math.min(0.7, (VISIBLE_RANGE.ahead - 2 - (hazard.x - runnerX)) / 2));
  drawDots(context, dots, 3, PALETTES[theme].strokeColor);
  context.globalAlpha = 1;
}

function drawPool(
  { context, theme, time }: FrameContext,
  centerX: number,
  halfWidth: number,
  land: DinoLand,
): void {
  const { body, crest } = land === 'volcano' ? LAVA_COLORS : WATER_COLORS;
  const [left, right, bottom] = [centerX - halfWidth, centerX + halfWidth, GROUND_Y + POOL.depth];
  const rippleCount = Math.round((2 * halfWidth) / POOL.rippleWidth);
  const rippleWidth = (2 * halfWidth) / rippleCount;
  const troughY = GROUND_Y + 3 + 2 * Math.sin(time * 6);
  context.beginPath();
  context.moveTo(left, GROUND_Y - 7);
  for (let rippleIndex = 1; rippleIndex <= rippleCount; rippleIndex++)
    context.quadraticCurveTo(
      left + (rippleIndex - 0.5) * rippleWidth,
      troughY,
      left + rippleIndex * rippleWidth,
      GROUND_Y - 7,
    );
  context.bezierCurveTo(right, bottom, right - 10, bottom, right - 36, bottom);
  context.lineTo(left + 36, bottom);
  context.bezierCurveTo(left + 10, bottom, left, bottom, left, GROUND_Y - 7);
  fillWithColor(context, body);
  strokeWithColor(context, PALETTES[theme].strokeColor);
  context.fillStyle = crest;
  for (let rippleIndex = 1; rippleIndex < rippleCount - 1; rippleIndex += 2)
    context.fillRect(
      left + rippleIndex * rippleWidth,
      GROUND_Y + POOL.highlightOffsetY + ((rippleIndex * 7) % 4) * 11,
      rippleWidth,
      3,
    );
}

function drawIslet({ context, theme }: FrameContext, x: number): void {
  context.beginPath();
  context.roundRect(x - 32, GROUND_Y - 6, 64, 20, 9);
  fillWithColor(context, PALETTES[theme].stone);
  strokeWithColor(context, PALETTES[theme].strokeColor);
}
