import { drawCachedText } from '@/rendering/cached-text';
import { drawText } from '@/rendering/text';
import { PALETTES, type PaletteColorName } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, traceBox } from '@/rendering/shapes';
import { TICK_SECONDS } from '@/engine/rules';
import type { FrameContext } from '@/engine/presentation';
import type { Box } from '@/math/vector';
import { BOSSES } from '../levels/bosses';
import { WAVES_PER_BLOCK } from '../levels/waves';
import { briefingMessages } from '../messages/briefings';
import { playMessages } from '../messages/play';
import { FIELD_SIZE } from '../rules/field';
import { CLASSIC_DURATION_SECONDS } from '../rules/phases';
import { LOW_AMMO_THRESHOLD, AMMO_REGENERATION_SECONDS } from '../rules/gun';
import { getScoreMultiplier, SUCCESSES_PER_MULTIPLIER, MAX_MULTIPLIER } from '../rules/scoring';
import type { MissileState } from '../rules/state';
import { formatWaveLabel } from '../format';
import {
  getAnimationFrame,
  createAnimationFrames,
  createSprite,
  drawCachedSprite,
} from '@/rendering/sprites';

const HEADER_HEIGHT = 42;
const FOOTER_TOP = 570;
const TEXT_SIZE = 24;
const HEADER_TEXT_Y = HEADER_HEIGHT / 2;
const FOOTER_TEXT_Y = (FOOTER_TOP + FIELD_SIZE.height) / 2 + 1;
const PROGRESS_BAR = { x: 290, y: 12, width: 220, height: 17 };
const SHOTS_PER_CLIP = 5;
const MAX_VISIBLE_CLIPS = 10;

const HEADER_BOUNDS: Box = { x: 0, y: 0, width: FIELD_SIZE.width, height: HEADER_HEIGHT + 2 };

const FOOTER = createSprite(
  { x: 0, y: FOOTER_TOP - 2, width: FIELD_SIZE.width, height: 34 },
  (context, { cardColor, strokeColor }) => {
    traceBox(context, { x: -5, y: FOOTER_TOP, width: FIELD_SIZE.width + 10, height: 40 });
    fillAndStroke(context, cardColor, strokeColor);
  },
);

/** Frame n shows n + 1 shots. */
const CLIP_SPRITES = createAnimationFrames(
  SHOTS_PER_CLIP,
  { x: -6, y: -12, width: 52, height: 24 },
  (context, { purple, strokeColor }, frameIndex) => {
    for (let shotIndex = 0; shotIndex <= frameIndex; shotIndex++)
      drawSvgPath(
        context,
        `M${shotIndex * 9.5 - 3.5} 9V-3q0-4 3.5-7q3.5 3 3.5 7V9z`,
        purple,
        strokeColor,
        1.3,
      );
  },
);

/** `getLabels` returns the left and right labels, and is called only when `cacheKey` changes. */
function drawHeader(frame: FrameContext, cacheKey: string, getLabels: () => readonly [string, string]): void {
  drawCachedSprite(frame, cacheKey, HEADER_BOUNDS, (context, { cardColor, backgroundColor, strokeColor }) => {
    traceBox(context, { x: -5, y: -5, width: FIELD_SIZE.width + 10, height: HEADER_HEIGHT + 5 });
    fillAndStroke(context, cardColor, strokeColor);
    traceBox(
      context,
      {
        x: PROGRESS_BAR.x - 3,
        y: PROGRESS_BAR.y - 3,
        width: PROGRESS_BAR.width + 6,
        height: PROGRESS_BAR.height + 6,
      },
      5,
    );
    fillAndStroke(context, backgroundColor, strokeColor, 2);
    const [leftLabel, rightLabel] = getLabels();
    const style = { size: TEXT_SIZE, color: strokeColor, maxWidth: PROGRESS_BAR.x - 28 };
    drawText(context, leftLabel, { x: 14, y: HEADER_TEXT_Y }, { ...style, align: 'left' });
    drawText(
      context,
      rightLabel,
      { x: FIELD_SIZE.width - 14, y: HEADER_TEXT_Y },
      { ...style, align: 'right' },
    );
  });
}

function fillProgressBar({ context, theme }: FrameContext, fraction: number, color: PaletteColorName): void {
  context.fillStyle = PALETTES[theme][color];
  context.fillRect(PROGRESS_BAR.x, PROGRESS_BAR.y, PROGRESS_BAR.width * fraction, PROGRESS_BAR.height);
}

function drawFooter(frame: FrameContext, state: MissileState, label: string, color: string): void {
  frame.drawSprite(FOOTER, 0, 0);
  const style = { size: TEXT_SIZE, color: PALETTES[frame.theme].strokeColor, align: 'right' } as const;
  drawCachedText(frame, label, { x: 14, y: FOOTER_TEXT_Y }, { ...style, color, align: 'left' });
  drawCachedText(
    frame,
    `×${getScoreMultiplier(state)}`,
    { x: FIELD_SIZE.width - 14, y: FOOTER_TEXT_Y },
    style,
  );
}

function drawAmmo(state: MissileState, frame: FrameContext): void {
  const { ammo, ammoRegenerationSeconds } = state.gun;
  const { strokeColor, red } = PALETTES[frame.theme];
  const label = `${playMessages(frame.language)('ammo')} ${ammo}`;
  drawFooter(frame, state, label, ammo <= LOW_AMMO_THRESHOLD ? red : strokeColor);
  for (let clipIndex = 0; clipIndex < Math.min(MAX_VISIBLE_CLIPS, ammo / SHOTS_PER_CLIP); clipIndex++) {
    frame.drawSprite(
      getAnimationFrame(CLIP_SPRITES, Math.min(SHOTS_PER_CLIP, ammo - clipIndex * SHOTS_PER_CLIP) - 1),
      172 + clipIndex * 56,
      FOOTER_TEXT_Y,
    );
  }
  frame.context.fillStyle = red;
  if (ammo === 0)
    frame.context.fillRect(
      168,
      FOOTER_TEXT_Y - 5,
      (120 * ammoRegenerationSeconds) / AMMO_REGENERATION_SECONDS,
      10,
    );
}

function drawDefenseHud(state: MissileState, frame: FrameContext): void {
  const { wave, boss, spawnedSalvoCount, salvos, phase } = state;
  const { language } = frame;
  const wavesUntilBoss =
    wave % WAVES_PER_BLOCK === 0 && phase === 'wave' ? 0 : WAVES_PER_BLOCK - (wave % WAVES_PER_BLOCK);
  drawHeader(frame, `wave ${wave} ${boss?.name ?? wavesUntilBoss}`, () => [
    formatWaveLabel(wave, language),
    boss
      ? briefingMessages(language)(boss.name)
      : playMessages(language)('wavesUntilBoss', { waveCount: wavesUntilBoss }),
  ]);
  if (boss) fillProgressBar(frame, boss.health / BOSSES[boss.name].health, 'red');
  else fillProgressBar(frame, spawnedSalvoCount / salvos.length, 'purple');
  drawAmmo(state, frame);
}

function drawClassicHud(state: MissileState, frame: FrameContext): void {
  const { streak, phaseTicks, phase } = state;
  const t = playMessages(frame.language);
  const remainingSeconds = phase === 'over' ? 0 : CLASSIC_DURATION_SECONDS - phaseTicks * TICK_SECONDS;
  const [seconds, nextMultiplier] = [Math.ceil(remainingSeconds), getScoreMultiplier(state) + 1];
  const hitCount = SUCCESSES_PER_MULTIPLIER - (streak % SUCCESSES_PER_MULTIPLIER);
  drawHeader(frame, `classic ${seconds} ${streak}`, () => [
    t('timeLeft', { seconds }),
    nextMultiplier > MAX_MULTIPLIER ? t('maxMultiplier') : t('streakGoal', { hitCount, nextMultiplier }),
  ]);
  fillProgressBar(
    frame,
    remainingSeconds / CLASSIC_DURATION_SECONDS,
    remainingSeconds <= 10 ? 'red' : 'purple',
  );
  drawFooter(frame, state, t('streak', { streak }), PALETTES[frame.theme].strokeColor);
}

export function drawHud(state: MissileState, frame: FrameContext): void {
  if (state.isClassic) drawClassicHud(state, frame);
  else drawDefenseHud(state, frame);
}
