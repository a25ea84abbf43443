// The briefing at the start of a wave and the tally at its end.
import { drawCachedText } from '@/rendering/cached-text';
import { PALETTES } from '@/rendering/palette';
import { TICK_SECONDS } from '@/engine/rules';
import type { FrameContext } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { playMessages } from '../messages/play';
import { TALLY_STEP_TICKS } from '../rules/phases';
import type { MissileState } from '../rules/state';
import { getBriefing } from '../format';
import { ENEMY_SPRITE_SELECTORS } from './enemies';
import { createCardSprite } from '@/rendering/hud-shapes';

const BRIEFING_SECONDS = 3.6;
const BRIEFING_BOUNDS = { x: 70, y: 340, width: 660, height: 84 };
const TALLY_BOUNDS = { x: 190, y: 130, width: 420, height: 216 };

const BRIEFING_CARD = createCardSprite(BRIEFING_BOUNDS);
const TALLY_CARD = createCardSprite(TALLY_BOUNDS);

/** Drawn behind the enemies and low in the field, which they have not reached yet. */
export function drawBriefing(state: MissileState, frame: FrameContext): void {
  if (
    state.isClassic ||
    state.phase !== 'wave' ||
    state.phaseTicks === 0 ||
    state.phaseTicks * TICK_SECONDS > BRIEFING_SECONDS
  )
    return;
  const { strokeColor, mutedStrokeColor } = PALETTES[frame.theme];
  const { title, hint, featuredKind } = getBriefing(state.wave, frame.language);
  const indent = featuredKind ? 100 : 24;
  const [x, maxWidth] = [BRIEFING_BOUNDS.x + indent, BRIEFING_BOUNDS.width - indent - 16];
  frame.drawSprite(BRIEFING_CARD, 0, 0);
  if (featuredKind)
    frame.drawSprite(
      ENEMY_SPRITE_SELECTORS[featuredKind](
        { kind: featuredKind, vx: 0, vy: 1, behaviorStep: 0, cityIndex: 0 },
        frame.time,
      ),
      BRIEFING_BOUNDS.x + 52,
      BRIEFING_BOUNDS.y + 44,
    );
  drawCachedText(
    frame,
    title,
    { x, y: BRIEFING_BOUNDS.y + 28 },
    { size: 29, color: strokeColor, align: 'left', maxWidth },
  );
  drawCachedText(
    frame,
    hint,
    { x, y: BRIEFING_BOUNDS.y + 60 },
    { size: 23, color: mutedStrokeColor, align: 'left', maxWidth },
  );
}

export function drawTally({ phase, tally, phaseTicks, wave }: MissileState, frame: FrameContext): void {
  if (phase !== 'tally') return;
  const { language } = frame;
  const t = playMessages(language);
  const { strokeColor, purple } = PALETTES[frame.theme];
  const stepCount = Math.floor(phaseTicks / TALLY_STEP_TICKS);
  const drawRow = (rowIndex: number, label: string, value: string, color = strokeColor): void => {
    const y = TALLY_BOUNDS.y + 94 + rowIndex * 42;
    drawCachedText(
      frame,
      label,
      { x: TALLY_BOUNDS.x + 32, y },
      { size: 27, color, align: 'left', maxWidth: 250 },
    );
    drawCachedText(
      frame,
      value,
      { x: TALLY_BOUNDS.x + TALLY_BOUNDS.width - 32, y },
      { size: 27, color, align: 'right' },
    );
  };
  frame.drawSprite(TALLY_CARD, 0, 0);
  const headingStyle = { size: 34, color: strokeColor, maxWidth: TALLY_BOUNDS.width - 40 };
  drawCachedText(
    frame,
    t('waveCleared', { wave }),
    { x: TALLY_BOUNDS.x + TALLY_BOUNDS.width / 2, y: TALLY_BOUNDS.y + 42 },
    headingStyle,
  );
  drawRow(0, t('citiesSaved'), String(Math.min(stepCount, tally.cityCount)));
  if (stepCount <= tally.cityCount) return;
  drawRow(1, t('shotsUnused'), String(tally.ammoCount));
  drawRow(2, t('bonus'), `+${formatFixed(tally.points, language)}`, purple);
}
