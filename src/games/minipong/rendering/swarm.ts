import { PALETTES, FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import {
  fillAndStroke,
  drawDots,
  fillWithColor,
  strokeWithColor,
  traceCircle,
  traceLine,
  traceStar,
} from '@/rendering/shapes';
import { TICK_SECONDS } from '@/engine/rules';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { clamp, lerpPoint } from '@/math/vector';
import { minipongMessages } from '../messages';
import { ARENA_SIZE, computeBallPosition, SMALL_RADIUS } from '../rules/ball-set';
import {
  BURR_DELAY_TICKS,
  HOOP_RADIUS,
  TIME_LIMIT_SECONDS,
  getRemainingSeconds,
  STAR_DELAY_TICKS,
  type SpecialBall,
  type SwarmState,
} from '../rules/swarm';
import { STAR_SPRITE } from './star-sprite';
import { createComboContent, drawCachedPanel } from './hud-panel';
import { drawEyes } from './paddles-and-balls';
import { drawBallSet } from './swarm-balls';
import { createCenteredBounds, createSprite, drawScaledSprite } from '@/rendering/sprites';

const BURR_SPRITE = createSprite(createCenteredBounds(26), (context, palette) => {
  traceStar(context, 11, 24, 15);
  fillAndStroke(context, palette.red, palette.strokeColor);
  for (const side of [-1, 1]) {
    traceCircle(context, side * 5.5, 0, 4.2);
    fillWithColor(context, PALETTES.light.white);
    traceCircle(context, side * 5, 0.8, 2.1);
    fillWithColor(context, FIXED_DARK_COLOR);
    traceLine(context, [side * 10, -7, side * 2, -3.5]);
    strokeWithColor(context, FIXED_DARK_COLOR, 2.4);
  }
  traceLine(context, [-4, 9, 0, 7, 4, 9]);
  strokeWithColor(context, FIXED_DARK_COLOR, 2);
});

/** A disc in the background color, which makes a special ball visible among thousands. */
const HIGHLIGHT_SPRITE = createSprite(createCenteredBounds(42), (context, palette) => {
  traceCircle(context, 0, 0, 40);
  fillAndStroke(context, palette.backgroundColor, palette.strokeColor);
});

function drawHoop(context: CanvasRenderingContext2D, palette: Palette, color: string): void {
  traceCircle(context, 0, 0, HOOP_RADIUS - 4);
  fillWithColor(context, palette.cardColor);
  for (const offset of [-18, -6, 6, 18]) {
    const halfChord = Math.sqrt((HOOP_RADIUS - 4) ** 2 - offset ** 2);
    traceLine(context, [offset, -halfChord, offset, halfChord]);
    strokeWithColor(context, palette.farHill, 2);
    traceLine(context, [-halfChord, offset, halfChord, offset]);
    strokeWithColor(context, palette.farHill, 2);
  }
  traceCircle(context, 0, 0, HOOP_RADIUS - 3);
  strokeWithColor(context, palette.strokeColor, 12);
  strokeWithColor(context, color, 7);
}

const HOOP_SPRITE = createSprite(createCenteredBounds(37), (context, palette) =>
  drawHoop(context, palette, palette.orange),
);
const INVULNERABLE_HOOP_SPRITE = createSprite(createCenteredBounds(37), (context, palette) =>
  drawHoop(context, palette, palette.stone),
);

function drawHud(state: SwarmState, frame: FrameContext): void {
  const [{ combo }, { language }, seconds] = [state, frame, getRemainingSeconds(state)];
  drawCachedPanel(frame, { x: 12, width: 130 }, seconds, () => ({
    text: minipongMessages(language)('seconds', { seconds }),
    progress: seconds / TIME_LIMIT_SECONDS,
  }));
  drawCachedPanel(frame, { x: ARENA_SIZE.width - 178, width: 166 }, combo, (palette) =>
    createComboContent(combo, palette, language),
  );
}

export function drawSwarm(state: SwarmState, frame: FrameContext): void {
  const { ballSet, hoop, star, tick } = state;
  const seconds = Math.max(0, tick - 1 + frame.interpolationAlpha) * TICK_SECONDS;
  const isCrowded = ballSet.radius === SMALL_RADIUS;
  const drawSpecialBall = (specialBall: SpecialBall, sprite: Sprite, delayTicks: number): void => {
    const position = computeBallPosition(ballSet, specialBall.ballIndex, seconds);
    if (isCrowded) frame.drawSprite(HIGHLIGHT_SPRITE, position.x, position.y);
    drawScaledSprite(
      frame,
      sprite,
      position,
      clamp(1 - (specialBall.activationTick - tick) / delayTicks / 2, 0.5, 1),
    );
  };
  drawBallSet(frame, ballSet, seconds);
  drawHud(state, frame);
  if (!isCrowded) {
    const starPath = [1, 2, 3, 4, 5, 6].map((dotIndex) =>
      computeBallPosition(ballSet, star.ballIndex, seconds + 0.03 + dotIndex * 0.06),
    );
    drawDots(frame.context, starPath, 4, PALETTES[frame.theme].orange);
  }
  const hoopPosition = lerpPoint(hoop.previous, hoop, frame.interpolationAlpha);
  const isInvulnerable = tick < state.invulnerableUntilTick;
  for (const burr of state.burrs) drawSpecialBall(burr, BURR_SPRITE, BURR_DELAY_TICKS);
  drawSpecialBall(star, STAR_SPRITE, STAR_DELAY_TICKS);
  frame.drawSprite(isInvulnerable ? INVULNERABLE_HOOP_SPRITE : HOOP_SPRITE, hoopPosition.x, hoopPosition.y);
  drawEyes(
    frame,
    { x: hoopPosition.x, y: hoopPosition.y - 3 },
    computeBallPosition(ballSet, star.ballIndex, seconds),
    isInvulnerable,
  );
  frame.drawEffects();
}
