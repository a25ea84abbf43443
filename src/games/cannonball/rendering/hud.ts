import { drawText } from '@/rendering/text';
import { drawArrow } from '@/rendering/measurements';
import { fillAndStroke, drawAtPlacements, traceBox, traceCircle } from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { formatPlain } from '@/i18n/numbers';
import { DUEL_LIVES } from '../levels/duel';
import { WORLDS } from '../levels/worlds';
import { getShotLimit, getStarCount } from '../rules/outcome';
import { getActiveGun, getRemainingTargets, type CannonballGun, type CannonballState } from '../rules/state';
import { playMessages } from '../messages/play';
import { getGunName } from '../format';
import { titleMessages } from '../messages/title';
import { drawCached, createDrawContext, getGunColor, VIEW_SIZE, type CannonballDrawContext } from './view';
import { drawHeartIcon, drawStarIcon } from '@/rendering/hud-shapes';

const MARGIN = 8;

/** Draws a card at the top left (`alignment` 0), center (0.5) or right (1), and returns its text layout. */
function drawCard(
  { context, palette, fontSize }: CannonballDrawContext,
  alignment: number,
  borderColor = palette.strokeColor,
  borderWidth = 1.5,
): CardLayout {
  const width = fontSize * (alignment === 0.5 ? 10 : 11.6);
  const x = MARGIN + alignment * (VIEW_SIZE.width - 2 * MARGIN - width);
  traceBox(context, { x, y: MARGIN, width, height: fontSize * 2.6 }, 9);
  fillAndStroke(context, palette.cardColor, borderColor, borderWidth);
  return {
    left: x + fontSize / 2,
    centerX: x + width / 2,
    width: width - fontSize,
    upperY: MARGIN + fontSize * 0.8,
    centerY: MARGIN + fontSize * 1.3,
    lowerY: MARGIN + fontSize * 1.85,
  };
}

interface CardLayout {
  left: number;
  centerX: number;
  width: number;
  upperY: number;
  centerY: number;
  lowerY: number;
}

function drawCardText(
  { context, palette, fontSize }: CannonballDrawContext,
  card: CardLayout,
  line: 'upperY' | 'centerY' | 'lowerY',
  label: string,
): void {
  drawText(
    context,
    label,
    { x: card.centerX, y: card[line] },
    { size: fontSize * 0.92, color: palette.strokeColor, maxWidth: card.width },
  );
}

/** Draws one icon for each of `fillColors`. */
function drawIconRow(
  drawContext: CannonballDrawContext,
  drawIcon: typeof drawStarIcon,
  x: number,
  y: number,
  fillColors: readonly string[],
): void {
  const { context, palette, fontSize } = drawContext;
  fillColors.forEach((fillColor, index) =>
    drawAtPlacements(context, [[x + index * fontSize * 1.1, y, fontSize / 21]], () =>
      drawIcon(context, fillColor, palette.strokeColor),
    ),
  );
}

function drawShotsCard(drawContext: CannonballDrawContext, state: CannonballState): void {
  const { context, palette, language, fontSize } = drawContext;
  const t = playMessages(language);
  const card = drawCard(drawContext, 0);
  const { shotCount } = getActiveGun(state);
  const limit = getShotLimit(state);
  const shotNumber =
    state.shot || getRemainingTargets(state).length === 0 ? shotCount : Math.min(limit, shotCount + 1);
  if (state.mode === 'campaign') {
    const starCount = getStarCount(state, shotNumber);
    const fillColors = [1, 2, 3].map((star) => (star <= starCount ? palette.yellow : palette.cardColor));
    // Custom rules earn no stars.
    if (state.conditions.gravity === WORLDS[state.world].gravity)
      drawIconRow(
        drawContext,
        drawStarIcon,
        card.left + card.width - fontSize * 2.7,
        card.upperY,
        fillColors,
      );
    const style = { size: fontSize * 0.92, color: palette.strokeColor, align: 'left' } as const;
    drawText(context, t('par', { par: state.par }), { x: card.left, y: card.upperY }, style);
  } else drawCardText(drawContext, card, 'upperY', t('shotCounter', { shot: shotNumber, limit }));
  // One ball per shot: hollow if fired, and large and gold if within par.
  const spacing = Math.min(fontSize * 1.35, card.width / limit);
  for (let index = 0; index < limit; index++) {
    const isWithinPar = index < state.par && state.mode === 'campaign';
    const fillColor = index < shotCount ? palette.cardColor : isWithinPar ? palette.yellow : palette.iron;
    traceCircle(
      context,
      card.left + (index + 0.5) * spacing,
      card.lowerY + 1,
      Math.min(spacing * 0.42, fontSize * 0.36) * (isWithinPar ? 1 : 0.75),
    );
    fillAndStroke(
      context,
      fillColor,
      index < shotCount ? palette.mutedStrokeColor : palette.strokeColor,
      index < shotCount ? 1 : 1.6,
    );
  }
}

function drawDuelCard(drawContext: CannonballDrawContext, state: CannonballState, gun: CannonballGun): void {
  const { context, palette, language, fontSize } = drawContext;
  const color = getGunColor(palette, gun.facing);
  const isActive = gun === getActiveGun(state);
  const card = drawCard(
    drawContext,
    gun.facing > 0 ? 0 : 1,
    isActive ? color : palette.strokeColor,
    isActive ? 5 : 1.5,
  );
  drawCardText(drawContext, card, 'upperY', getGunName(state, gun, language));
  const fillColors = Array.from({ length: DUEL_LIVES }, (_, index) =>
    index < gun.lives ? color : palette.cardColor,
  );
  drawIconRow(drawContext, drawHeartIcon, card.left + fontSize * 0.6, card.lowerY, fillColors);
  const shotsLeftText = playMessages(language)('shotsLeft', { count: getShotLimit(state) - gun.shotCount });
  const style = { size: fontSize * 0.85, color: palette.mutedStrokeColor, align: 'right' } as const;
  drawText(context, shotsLeftText, { x: card.left + card.width, y: card.lowerY }, style);
}

function drawWindCard(
  drawContext: CannonballDrawContext,
  { conditions }: CannonballState,
  showMeasurements: boolean,
): void {
  const { context, palette, language, fontSize } = drawContext;
  const t = playMessages(language);
  const { wind, air } = conditions;
  const card = drawCard(drawContext, 0.5);
  if (wind === 0 && !showMeasurements) return drawCardText(drawContext, card, 'centerY', t('noWind'));
  drawCardText(drawContext, card, 'upperY', wind === 0 ? t('noWind') : t('wind', { speed: Math.abs(wind) }));
  if (!air) drawCardText(drawContext, card, 'lowerY', t('noDrag'));
  else if (wind === 0)
    drawCardText(drawContext, card, 'lowerY', `ρ = ${formatPlain(conditions.density, language)} kg/m³`);
  const length = Math.sign(wind) * fontSize * (1.4 + 0.55 * Math.abs(wind));
  const style = { color: palette.teal, width: fontSize / 4.5 };
  drawArrow(context, { x: card.centerX - length / 2, y: card.lowerY }, { x: length, y: 0 }, style);
}

function drawWorldCard(drawContext: CannonballDrawContext, { world, conditions }: CannonballState): void {
  const { language } = drawContext;
  const card = drawCard(drawContext, world === 'classic' ? 0.5 : 1);
  drawCardText(
    drawContext,
    card,
    'upperY',
    world === 'classic' ? playMessages(language)('noDrag') : titleMessages(language)(world),
  );
  drawCardText(drawContext, card, 'lowerY', `g = ${formatPlain(conditions.gravity, language)} m/s²`);
}

export function drawHud(state: CannonballState, frame: FrameContext): void {
  const { mode, level, conditions, guns } = state;
  const { showMeasurements } = frame;
  const bounds = {
    x: 0,
    y: 0,
    width: VIEW_SIZE.width,
    height: 2 * MARGIN + createDrawContext(frame).fontSize * 2.6,
  };
  const gunKeys = guns.map(({ shotCount, lives }) => `${shotCount} ${lives}`);
  const isShotCounted = state.shot !== null || getRemainingTargets(state).length === 0;
  const key = [
    'hud',
    mode,
    level,
    Object.values(conditions),
    gunKeys,
    getActiveGun(state).facing,
    isShotCounted,
    showMeasurements,
  ].join();
  drawCached(frame, key, bounds, (drawContext) => {
    const isClassic = state.world === 'classic';
    // A duel's wind changes, so its card also shows a wind of 0.
    const isWindRelevant = conditions.wind !== 0 || mode === 'duel';
    if (!isClassic && (showMeasurements || isWindRelevant))
      drawWindCard(drawContext, state, showMeasurements);
    if (mode === 'duel') return guns.forEach((gun) => drawDuelCard(drawContext, state, gun));
    drawShotsCard(drawContext, state);
    if (!isClassic || showMeasurements) drawWorldCard(drawContext, state);
  });
}
