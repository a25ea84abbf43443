import { PALETTES } from '@/rendering/palette';
import type { FrameContext } from '@/engine/presentation';
import { getDistance, lerpPoint, getMagnitude, type Vector } from '@/math/vector';
import { isThreat, getRoofPosition } from '../rules/cities';
import { HAWK_HOVERING } from '../rules/enemies';
import { predictPosition } from '../rules/motion';
import { getActiveItems } from '../rules/pool';
import type { MissileEnemy, MissileEnemyKind, MissileState } from '../rules/state';
import { HARMLESS_SPRITE_SELECTORS } from './harmless-targets';
import { RAIDER_SPRITE_SELECTORS, type EnemySpriteSelector } from './raiders';
import { interpolatePosition } from './interpolation';

export const ENEMY_SPRITE_SELECTORS: Readonly<Record<MissileEnemyKind, EnemySpriteSelector>> = {
  ...RAIDER_SPRITE_SELECTORS,
  ...HARMLESS_SPRITE_SELECTORS,
};

const TRAIL_DOT_COUNT = 7;
const DOT_SPACING = 20;

/** Snaps to device pixels to avoid antialiasing, because a busy wave draws about 200 dots. */
function drawDot({ context, scale }: FrameContext, { x, y }: Vector, size: number): void {
  const snappedSize = Math.ceil(size * scale) / scale;
  context.fillRect(
    Math.round((x - snappedSize / 2) * scale) / scale,
    Math.round((y - snappedSize / 2) * scale) / scale,
    snappedSize,
    snappedSize,
  );
}

/** Draws dots at equal time intervals along the past path, so they are denser at the apex of a bomb's arc. */
function drawTrail(enemy: MissileEnemy, dotScale: number, frame: FrameContext): void {
  const speed = enemy.gravity > 0 ? 150 : getMagnitude(enemy.vx, enemy.vy);
  const intervalSeconds = DOT_SPACING / speed;
  for (let dotIndex = 0; dotIndex < TRAIL_DOT_COUNT; dotIndex++) {
    const secondsAgo = (enemy.ageSeconds % intervalSeconds) + dotIndex * intervalSeconds;
    if (secondsAgo > enemy.ageSeconds) return;
    drawDot(frame, predictPosition(enemy, -secondsAgo), dotScale * (4.4 - dotIndex * 0.4));
  }
}

/** Draws the path along which a hovering `hawk` will dive. */
function drawDiveLine(hawk: MissileEnemy, frame: FrameContext): void {
  const roof = getRoofPosition(hawk.cityIndex);
  const dotCount = getDistance(hawk, roof) / DOT_SPACING;
  for (let dotIndex = 2; dotIndex < Math.min(dotCount, hawk.ageSeconds * 30); dotIndex++) {
    drawDot(frame, lerpPoint(hawk, roof, dotIndex / dotCount), 4);
  }
}

export function drawEnemies(state: MissileState, frame: FrameContext): void {
  const { red, mutedStrokeColor } = PALETTES[frame.theme];
  const enemies = getActiveItems(state.enemies);
  for (const enemy of enemies) {
    if (enemy.cityIndex < 0 || enemy.kind === 'bat') continue;
    const isThreatening = isThreat(state, enemy);
    frame.context.fillStyle = isThreatening ? red : mutedStrokeColor;
    if (enemy.kind === 'hawk' && enemy.behaviorStep === HAWK_HOVERING) drawDiveLine(enemy, frame);
    else drawTrail(enemy, isThreatening ? 1 : 0.5, frame);
  }
  for (const enemy of enemies) {
    const { x, y } = interpolatePosition(enemy, frame.interpolationAlpha);
    frame.drawSprite(ENEMY_SPRITE_SELECTORS[enemy.kind](enemy, frame.time), x, y);
  }
}
