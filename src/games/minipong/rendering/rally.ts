import { fillAndStroke, traceCircle, traceStar } from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { getLatestModifier, getNextModifier, MODIFIER_THRESHOLDS } from '../levels/rally-modifiers';
import { minipongMessages } from '../messages';
import { BUMPER_RADIUS, type RallyState } from '../rules/rally';
import { SQUARE_COURT } from '../rules/court';
import { createHallSprite, drawCourtMarkings, drawStands } from './hall';
import { STAR_SPRITE } from './star-sprite';
import { createComboContent, createPanelPatch, type HudPanelContent } from './hud-panel';
import { drawBall, drawPaddleWithEyes } from './paddles-and-balls';
import { drawPatchedLayer } from '@/rendering/patched-layer';
import { createCenteredBounds, createSprite, drawScaledSprite } from '@/rendering/sprites';

const STAR_GROW_TICKS = 24;
const BUMPER_PULSE_TICKS = 16;

const HALL_SPRITE = createHallSprite(SQUARE_COURT, true, (context, palette) => {
  drawCourtMarkings(context, palette, SQUARE_COURT);
  drawStands(context, palette, 118, 650);
});

const BUMPER_SPRITE = createSprite(createCenteredBounds(30), (context, palette) => {
  traceCircle(context, 0, 0, BUMPER_RADIUS - 1);
  fillAndStroke(context, palette.purple, palette.strokeColor);
  traceStar(context, 10, 21, 16);
  fillAndStroke(context, palette.white, palette.white, 1);
  traceCircle(context, 0, 0, 10);
  fillAndStroke(context, palette.pink, palette.strokeColor, 2);
});

function createNextModifierContent(returnCount: number, language: string): HudPanelContent {
  const [t, latestModifier, nextModifier] = [
    minipongMessages(language),
    getLatestModifier(returnCount),
    getNextModifier(returnCount),
  ];
  if (!nextModifier) return { text: t('noMoreModifiers') };
  const [startCount, threshold] = [
    latestModifier ? MODIFIER_THRESHOLDS[latestModifier] : 0,
    MODIFIER_THRESHOLDS[nextModifier],
  ];
  return {
    text: t('nextModifier', { modifier: t(nextModifier), threshold }),
    progress: (returnCount - startCount) / (threshold - startCount),
  };
}

export function drawRally(state: RallyState, frame: FrameContext): void {
  const [{ returnCount, combo }, { language }] = [state, frame];
  drawPatchedLayer(frame, HALL_SPRITE, [
    createPanelPatch(frame, { x: 10, width: 176 }, returnCount, () => ({
      text: minipongMessages(language)('rallyCount', { returnCount }),
    })),
    createPanelPatch(frame, { x: 196, width: 398 }, returnCount, () =>
      createNextModifierContent(returnCount, language),
    ),
    createPanelPatch(frame, { x: 604, width: 166 }, combo, (palette) =>
      createComboContent(combo, palette, language),
    ),
  ]);
  state.stars.forEach((star, lane) => {
    const offsetY = frame.reducedMotion ? 0 : 3 * Math.sin(frame.time * 3 + lane * 2);
    const scale = star.spawnTick === 0 ? 1 : Math.min(1, (state.tick - star.spawnTick + 1) / STAR_GROW_TICKS);
    drawScaledSprite(frame, STAR_SPRITE, { x: star.x, y: star.y + offsetY }, scale);
  });
  for (const bumper of state.bumpers) {
    drawScaledSprite(
      frame,
      BUMPER_SPRITE,
      bumper,
      1 + 0.2 * Math.max(0, 1 - (state.tick - bumper.lastHitTick) / BUMPER_PULSE_TICKS),
    );
  }
  drawPaddleWithEyes(frame, state, state.paddles[0], 'blue');
  for (const ball of state.balls) drawBall(frame, ball);
  frame.drawEffects();
}
