import { PALETTES } from '@/rendering/palette';
import { drawSvgPath, strokeWithColor, traceLine } from '@/rendering/shapes';
import { TICK_SECONDS } from '@/engine/rules';
import type { FrameContext } from '@/engine/presentation';
import { fromPolar, RADIANS_PER_DEGREE } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import { getAim, LAUNCH_POSITION, SPEED, type SlingshotAim } from '../rules/parameters';
import { getRemainingAmmo, type SlingshotState } from '../rules/state';
import { RELOAD_TICKS, WIND_UP_TICKS } from '../rules/turn';
import { GROUND_Y, metersToScene, type CameraFrame } from './camera';
import { createZoomableSprite, drawZoomableSprite } from './zoomable-sprite';
import { VEGETABLE_SPRITES } from './vegetables';

export const FORK_POSITION: Vector = metersToScene(LAUNCH_POSITION);
const FORK_SPRITE_CENTER: Vector = { x: FORK_POSITION.x, y: FORK_POSITION.y + 46 };
/** The band's extension at `SPEED.max`, in scene units. */
const MAX_STRETCH = 84;
const PRONGS = {
  back: { x: FORK_POSITION.x + 15, y: FORK_POSITION.y - 3 },
  front: { x: FORK_POSITION.x - 13, y: FORK_POSITION.y },
};
const BAND_COLOR = '#b8402c';

const FORK_SPRITE = createZoomableSprite({ width: 52, height: 120 }, (context, { strokeColor }) => {
  context.translate(0, FORK_POSITION.y - FORK_SPRITE_CENTER.y);
  drawSvgPath(context, 'M-3 46q14-14 13-56q5-4 10 0q2 44-13 62z', '#a56c35', strokeColor, 2);
  drawSvgPath(
    context,
    'M-11 104q5-6 5-50q-14-18-13-62q6-4 11 0q-1 36 9 48q5 4 6 12q-1 44 5 52z',
    '#b57a3e',
    strokeColor,
    2,
  );
  drawSvgPath(
    context,
    'M15 6q-1 16-5 28M-13 10q1 16 6 28M0 72v22M-3 84v14M-6 54l13 3M-6 58l13 3M-6 62l13 3',
    null,
    '#2c2a3a55',
    1.2,
  );
});

const POUCH_SPRITE = createZoomableSprite({ width: 44, height: 34 }, (context, { strokeColor }) =>
  drawSvgPath(context, 'M-8-13q-10 2-10 13t10 13q-4-13 0-26z', '#6b4226', strokeColor, 1.6),
);

/** Returns the eased wind-up aim during autoplay, and otherwise the player's aim. */
export function getDisplayedAim(
  { windUpAim, elapsedTicks }: SlingshotState,
  frame: FrameContext,
): SlingshotAim {
  if (!windUpAim) return getAim(frame.aim);
  const progress = Math.min(1, (1.5 * elapsedTicks.inPhase) / WIND_UP_TICKS);
  return { speed: windUpAim.speed * progress * (2 - progress), angle: windUpAim.angle };
}

function getPouchPosition(stretch: number, angle: number): Vector {
  const { x, y } = fromPolar(stretch, angle);
  return { x: FORK_POSITION.x - x, y: FORK_POSITION.y + y };
}

/** Returns the position of the empty pouch, a damped oscillation after the launch. */
function getRecoilPosition({ flight, phase, elapsedTicks }: SlingshotState): Vector {
  if (phase !== 'flying' || !flight) return FORK_POSITION;
  const seconds = elapsedTicks.inPhase * TICK_SECONDS;
  const amplitude = (MAX_STRETCH * flight.aim.speed) / SPEED.max / 1.6;
  return getPouchPosition(-amplitude * Math.exp(-6 * seconds) * Math.sin(34 * seconds), flight.aim.angle);
}

function drawBand(context: CanvasRenderingContext2D, prong: Vector, end: Vector, outlineColor: string): void {
  const width = 6 - Math.hypot(end.x - FORK_POSITION.x, end.y - FORK_POSITION.y) / 32;
  traceLine(context, [prong.x + 3, prong.y, end.x, end.y]);
  strokeWithColor(context, outlineColor, width + 2.4);
  strokeWithColor(context, BAND_COLOR, width);
}

function getQueuePosition(queueIndex: number): Vector {
  return { x: FORK_POSITION.x - 36 - 34 * queueIndex, y: GROUND_Y - 13 };
}

/** Draws the remaining ammo. During a reload, the first item jumps into the pouch and the others advance. */
function drawAmmoQueue(state: SlingshotState, frame: CameraFrame, isPouchLoaded: boolean): void {
  const reloadProgress = state.phase === 'reloading' ? state.elapsedTicks.inPhase / RELOAD_TICKS : 0;
  for (const [queueIndex, ammo] of getRemainingAmmo(state).slice(Number(isPouchLoaded)).entries()) {
    const position = getQueuePosition(queueIndex - reloadProgress);
    if (queueIndex === 0)
      position.y +=
        (FORK_POSITION.y - position.y) * reloadProgress - 220 * reloadProgress * (1 - reloadProgress);
    drawZoomableSprite(
      frame,
      VEGETABLE_SPRITES[ammo],
      position,
      queueIndex === 0 ? reloadProgress * 2 * Math.PI : 0,
    );
  }
}

export function drawSling(state: SlingshotState, frame: CameraFrame): void {
  if (frame.camera.left > FORK_POSITION.x + MAX_STRETCH) return;
  const { context } = frame;
  const { strokeColor } = PALETTES[frame.theme];
  const [ammo] = state.phase === 'aiming' || state.phase === 'winding' ? getRemainingAmmo(state) : [];
  const { speed, angle } = getDisplayedAim(state, frame);
  const stretch = (MAX_STRETCH * speed) / SPEED.max;
  const pouchPosition = ammo ? getPouchPosition(stretch + 12, angle) : getRecoilPosition(state);
  drawZoomableSprite(frame, FORK_SPRITE, FORK_SPRITE_CENTER);
  drawAmmoQueue(state, frame, ammo !== undefined);
  drawBand(context, PRONGS.back, pouchPosition, strokeColor);
  drawBand(context, PRONGS.front, pouchPosition, strokeColor);
  if (!ammo) return;
  for (const sprite of [VEGETABLE_SPRITES[ammo], POUCH_SPRITE])
    drawZoomableSprite(frame, sprite, getPouchPosition(stretch, angle), -angle * RADIANS_PER_DEGREE);
}
