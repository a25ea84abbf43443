// Draws the moving entities: targets, shells and wind gusts.
import { drawText } from '@/rendering/text';
import { drawArrow, drawVelocity } from '@/rendering/measurements';
import { PALETTES } from '@/rendering/palette';
import { drawSvgPath } from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { clamp, getDistance, type Vector } from '@/math/vector';
import { WORLDS } from '../levels/worlds';
import { getActiveGun, type Shell, type CannonballState, type CannonballTarget } from '../rules/state';
import { projectInterpolated, projectPoint, VIEW_SIZE, type CannonballDrawContext } from './view';
import { TRAIL_COLORS } from './shot-history';
import { SHELL_SPRITES } from './shell-sprites';
import {
  BALLOON,
  BULLSEYE,
  CART,
  CHEST,
  CRATE,
  FIRE,
  HILL,
  KEG,
  PLATEAU,
  PROBE,
  type TargetSprites,
} from './target-sprites';
import { getOffsetFromGun } from '../rules/positions';
import { createDotSprite, drawRotatedSprite } from '@/rendering/sprites';

/** A target shows its scared sprite while a shell is within this many meters. */
const SCARE_DISTANCE = 20;
const GUST_COUNT = 7;

const TRAIL_DOT_SPRITES = TRAIL_COLORS.map((color) => createDotSprite(2.8, color));

function createGustSprite(direction: number): Sprite {
  return {
    bounds: { x: -40, y: -18, width: 80, height: 32 },
    draw(context, theme) {
      context.scale(direction, 1);
      context.globalAlpha = 0.5;
      drawSvgPath(context, 'M-36 0h58a7 7 0 1 0-7-8M-20 8h50', null, PALETTES[theme].teal, 2.5);
    },
  };
}

const [GUST_RIGHT, GUST_LEFT] = [createGustSprite(1), createGustSprite(-1)];

export function drawWind({ conditions: { wind } }: CannonballState, frame: FrameContext): void {
  if (wind === 0) return;
  const wrapWidth = VIEW_SIZE.width + 80;
  const drift = frame.reducedMotion ? 0 : frame.time * wind * 12;
  for (let index = 1; index <= GUST_COUNT; index++) {
    const x = (((index * 0.618 * wrapWidth + drift) % wrapWidth) + wrapWidth) % wrapWidth;
    frame.drawSprite(wind > 0 ? GUST_RIGHT : GUST_LEFT, x - 40, 70 + index * 27);
  }
}

function getTargetSprites(state: CannonballState, { kind, motion }: CannonballTarget): TargetSprites {
  if (kind === 'balloon') return state.world === 'moon' ? PROBE : BALLOON;
  if (kind === 'bullseye' || kind === 'gun') return motion?.kind === 'horizontal' ? CART : BULLSEYE;
  return { chest: CHEST, keg: KEG, fire: FIRE, crate: CRATE, hill: HILL }[kind];
}

export function drawTargets(state: CannonballState, frame: FrameContext): void {
  for (const target of state.targets) {
    const { x, y } = projectInterpolated(state, target, frame.interpolationAlpha);
    const [idleSprite, scaredSprite] = getTargetSprites(state, target);
    if (target.lives === 0) {
      if (target.size) frame.drawSprite(target.kind === 'hill' ? PLATEAU : scaredSprite, x, y);
      continue;
    }
    const isScared = state.shells.some((shell) => getDistance(shell, target) < SCARE_DISTANCE);
    const shakeOffset =
      isScared && !frame.reducedMotion && !target.size ? Math.sin(frame.time * 50) * 1.2 : 0;
    frame.drawSprite(isScared ? scaredSprite : idleSprite, x + shakeOffset, y);
  }
}

/**
 * Draws an arrow at the edge of the view toward an off-screen `shell`, labeled with its offset from the gun
 * if `hasLabel`.
 */
function drawOffscreenMarker(
  { context, palette, language, fontSize }: CannonballDrawContext,
  state: CannonballState,
  shell: Shell,
  position: Vector,
  hasLabel: boolean,
): void {
  const edgePosition = {
    x: clamp(position.x, 30, VIEW_SIZE.width - 30),
    y: clamp(position.y, fontSize * 2.6 + 42, VIEW_SIZE.height),
  };
  const isOffscreenX = position.x < 0 || position.x > VIEW_SIZE.width;
  const arrowVector = isOffscreenX ? { x: Math.sign(position.x) * 26, y: 0 } : { x: 0, y: -26 };
  drawArrow(context, edgePosition, arrowVector, { color: palette.red, width: 5 });
  if (!hasLabel) return;
  const { x, y } = getOffsetFromGun(state, getActiveGun(state), shell);
  const label = `${isOffscreenX ? 'x' : 'y'} ${formatFixed(isOffscreenX ? x : y, language)} m`;
  const labelPosition = {
    x: clamp(edgePosition.x, fontSize * 2.6, VIEW_SIZE.width - fontSize * 2.6),
    y: edgePosition.y + fontSize * 1.1,
  };
  drawText(context, label, labelPosition, {
    size: fontSize,
    color: palette.strokeColor,
    outlineColor: palette.backgroundColor,
  });
}

function drawShellVelocity(
  { context, palette, language, fontSize }: CannonballDrawContext,
  state: CannonballState,
  position: Vector,
  velocity: Vector,
): void {
  const arrowScale = 170 / WORLDS[state.world].speedRange.max;
  const formatLabel = (component: number): string => formatFixed(component, language, 1);
  drawVelocity(context, position, velocity, {
    palette,
    arrowScale,
    textSize: fontSize * 0.85,
    formatLabel,
  });
}

function drawShell(frame: FrameContext, sprite: Sprite, shell: Shell, position: Vector): void {
  if (shell.kind !== 'digger' && shell.kind !== 'roller')
    return frame.drawSprite(sprite, position.x, position.y);
  const rotation =
    shell.kind === 'roller' ? position.x / 12 : Math.atan2(-shell.velocity.y, shell.velocity.x);
  drawRotatedSprite(frame, sprite, position, rotation);
}

export function drawShot(
  drawContext: CannonballDrawContext,
  state: CannonballState,
  frame: FrameContext,
): void {
  const { shot, shells } = state;
  const isClassic = state.world === 'classic';
  const lastEndPoint = getActiveGun(state).recentShots.at(-1)?.endPoints[0];
  const isHillDestroyed = state.targets.some(({ kind, lives }) => kind === 'hill' && lives === 0);
  if (isClassic && !shot && lastEndPoint && !isHillDestroyed) {
    const { x, y } = projectPoint(state, lastEndPoint);
    frame.drawSprite(SHELL_SPRITES.classic, x, y);
  }
  const trailSprite = shot && TRAIL_DOT_SPRITES[shot.number % TRAIL_DOT_SPRITES.length];
  if (!trailSprite) return;
  for (const point of shot.trail) {
    const { x, y } = projectPoint(state, point);
    frame.drawSprite(trailSprite, x, y);
  }
  for (const shell of shells) {
    const position = projectInterpolated(state, shell, frame.interpolationAlpha);
    const isMiddleShell = shell === shells[shells.length >> 1];
    const isVisible = position.x >= 0 && position.x <= VIEW_SIZE.width && position.y >= 0;
    if (isVisible && isMiddleShell && frame.showMeasurements && shell.trajectory)
      drawShellVelocity(drawContext, state, position, shell.velocity);
    if (isVisible) drawShell(frame, SHELL_SPRITES[isClassic ? 'classic' : shell.kind], shell, position);
    else if (isMiddleShell) drawOffscreenMarker(drawContext, state, shell, position, frame.showMeasurements);
  }
}
