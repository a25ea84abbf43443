// Animates explosions. The fireball and the shock ring end at the damage radius; only smoke and rays pass it.
import type { FrameContext, Sprite } from '@/engine/presentation';
import { clamp, type Vector } from '@/math/vector';
import { drawScaledSprite } from '@/rendering/sprites';
import type { CannonballState } from '../rules/state';
import { BLAST_SPRITE_RADIUS, FIREBALL, FLASH, SHOCK_RING, SMOKE } from './blast-sprites';

/** In view units. */
interface Blast extends Vector {
  radius: number;
  /** `frame.time` of the first frame that drew it. */
  startTime?: number;
  hasFlash?: boolean;
}

export const BLAST_SECONDS = 1.4;
const FLASH_SECONDS = 0.16;
/** Keeps a chain reaction below three flashes per second. */
const MIN_FLASH_INTERVAL_SECONDS = 0.4;
/** In view units. Keeps the smoke of a keg from covering the HUD and the remaining targets. */
const MAX_SMOKE_BLAST_RADIUS = 40;
/** The final offset and radius of each puff, in blast radii. Together they form a mushroom cloud. */
const SMOKE_PUFFS = [
  { x: -1.3, y: -0.25, radius: 0.62 },
  { x: 1.3, y: -0.25, radius: 0.62 },
  { x: 0.05, y: -1.2, radius: 0.7 },
  { x: -0.1, y: -2.3, radius: 0.8 },
  { x: 0, y: -4.9, radius: 1.45 },
  { x: -1.55, y: -4, radius: 1.2 },
  { x: 1.55, y: -4.1, radius: 1.25 },
  { x: 0, y: -3.7, radius: 1.15 },
] as const;

/** Outside the state, because effects are not part of a run. A restart or a seek replaces the key. */
const blastsByState = new WeakMap<CannonballState, Blast[]>();

/** `position` and the damage `radius` are in view units. */
export function addBlast(state: CannonballState, position: Vector, radius: number): void {
  blastsByState.set(state, [...(blastsByState.get(state) ?? []), { ...position, radius }]);
}

function getProgress(ageSeconds: number, startSeconds: number, endSeconds: number): number {
  return clamp((ageSeconds - startSeconds) / (endSeconds - startSeconds), 0, 1);
}

/** Returns a fraction that eases out from 0 to 1 in `durationSeconds`, or 1 with reduced motion. */
function getExpansion(frame: FrameContext, ageSeconds: number, durationSeconds: number): number {
  return frame.reducedMotion ? 1 : 1 - (1 - getProgress(ageSeconds, 0, durationSeconds)) ** 3;
}

function drawPart(frame: FrameContext, sprite: Sprite, center: Vector, radius: number, alpha: number): void {
  if (alpha <= 0 || radius <= 0) return;
  frame.context.globalAlpha = alpha;
  drawScaledSprite(frame, sprite, center, radius / BLAST_SPRITE_RADIUS);
  frame.context.globalAlpha = 1;
}

function drawSmoke(frame: FrameContext, blast: Blast, ageSeconds: number): void {
  const { x, y } = blast;
  const radius = Math.min(blast.radius, MAX_SMOKE_BLAST_RADIUS);
  const expansion = getExpansion(frame, ageSeconds, 0.9);
  const fadeOut = 1 - getProgress(ageSeconds, 0.85, BLAST_SECONDS);
  const alpha = frame.reducedMotion ? 0.6 * fadeOut * getProgress(ageSeconds, 0, 0.4) : fadeOut;
  for (const puff of SMOKE_PUFFS) {
    const center = { x: x + puff.x * radius * expansion, y: y + puff.y * radius * expansion };
    drawPart(frame, SMOKE, center, puff.radius * radius * (0.4 + 0.6 * expansion), alpha);
  }
}

function drawFire(frame: FrameContext, blast: Blast, ageSeconds: number): void {
  const fadeIn = frame.reducedMotion ? getProgress(ageSeconds, 0, 0.2) : 1;
  if (blast.hasFlash && !frame.reducedMotion) {
    const rayLength = blast.radius * (2.4 + 1.6 * getExpansion(frame, ageSeconds, FLASH_SECONDS));
    drawPart(frame, FLASH, blast, rayLength, 1 - getProgress(ageSeconds, FLASH_SECONDS / 2, FLASH_SECONDS));
  }
  const fireRadius = blast.radius * (0.5 + 0.5 * getExpansion(frame, ageSeconds, 0.12));
  drawPart(frame, FIREBALL, blast, fireRadius, fadeIn * (1 - getProgress(ageSeconds, 0.4, 0.65)));
  const ringRadius = blast.radius * getExpansion(frame, ageSeconds, 0.3);
  drawPart(frame, SHOCK_RING, blast, ringRadius, fadeIn * (1 - getProgress(ageSeconds, 0.7, 1.1)));
}

export function drawBlasts(state: CannonballState, frame: FrameContext): void {
  // Rasterizes the sprites during the flight, so that the frame of the impact only copies bitmaps.
  if (state.shot) for (const sprite of [FLASH, FIREBALL, SHOCK_RING, SMOKE]) frame.getBitmap(sprite);
  const getAge = ({ startTime = frame.time }: Blast): number => frame.time - startTime;
  const blasts = blastsByState
    .get(state)
    ?.filter((blast) => getAge(blast) >= 0 && getAge(blast) < BLAST_SECONDS);
  if (!blasts) return;
  blastsByState.set(state, blasts);
  for (const blast of blasts) {
    blast.startTime ??= frame.time;
    blast.hasFlash ??= !blasts.some((other) => other.hasFlash && getAge(other) < MIN_FLASH_INTERVAL_SECONDS);
  }
  for (const blast of blasts) drawSmoke(frame, blast, getAge(blast));
  for (const blast of blasts) drawFire(frame, blast, getAge(blast));
}
