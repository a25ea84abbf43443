import { drawCachedText } from '@/rendering/cached-text';
import { drawText, type TextStyle } from '@/rendering/text';
import { worldToViewCoordinates, type Projection } from '@/rendering/measurements';
import { PALETTES } from '@/rendering/palette';
import { fillAndStroke, tracePolygon } from '@/rendering/shapes';
import type { FrameContext, Theme } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { getRequiredItem } from '@/math/required-item';
import { clamp } from '@/math/vector';
import { playMessages } from '../messages/play';
import { findProjectileWithAbility } from '../rules/flight';
import { getRemainingAmmo, type SlingshotState } from '../rules/state';
import { GROUND_Y, WORLD_SIZE } from './camera';
import { isAiming } from './aim-overlays';
import { getDisplayedAim } from './sling';
import { drawStatusPanel, STATUS_PANEL_WIDTH } from './status-panel';

const CAPTION_Y = GROUND_Y + 40;
const MAX_CAPTION_WIDTH = 660;

function getTextStyle(theme: Theme): TextStyle {
  return { size: 27, color: PALETTES[theme].strokeColor, outlineColor: PALETTES[theme].backgroundColor };
}

function getCaption(state: SlingshotState, frame: FrameContext): string {
  const t = playMessages(frame.language);
  if (findProjectileWithAbility(state))
    return t('abilityPrompt', { ammo: getRequiredItem(state.level.ammo, state.shotCount - 1) });
  if (!isAiming(state)) return '';
  if (frame.isDragging) return t('releaseHint');
  const [ammo = 'potato'] = getRemainingAmmo(state);
  return ammo === 'potato' ? (state.shotCount === 0 ? t('dragHint') : '') : t('abilityHint', { ammo });
}

/** Marks a projectile above the view with an arrow at the top edge and its height. */
function drawOffscreenMarker(state: SlingshotState, frame: FrameContext, projection: Projection): void {
  const projectile = state.flight && getRequiredItem(state.pieces, state.flight.projectileId);
  if (!projectile || projectile.isRemoved) return;
  const position = worldToViewCoordinates(projection, projectile);
  if (position.y > 0) return;
  const { orange, strokeColor, backgroundColor } = PALETTES[frame.theme];
  const x = clamp(position.x, 40, WORLD_SIZE.width - 40);
  const y = x < STATUS_PANEL_WIDTH + 50 ? 66 : 6;
  tracePolygon(frame.context, [x, y, x + 11, y + 16, x - 11, y + 16]);
  fillAndStroke(frame.context, orange, strokeColor, 2);
  drawText(
    frame.context,
    `${formatFixed(projectile.y, frame.language)} m`,
    { x, y: y + 32 },
    { size: 20, color: strokeColor, outlineColor: backgroundColor },
  );
}

export function drawHud(state: SlingshotState, frame: FrameContext, projection: Projection): void {
  const { context, language } = frame;
  const y = frame.showMeasurements ? GROUND_Y + 22 : CAPTION_Y;
  drawStatusPanel(state, frame);
  drawOffscreenMarker(state, frame, projection);
  if (isAiming(state)) {
    const { speed, angle } = getDisplayedAim(state, frame);
    const aimLabel = `${formatFixed(speed, language, 1)} m/s · ${formatFixed(angle, language, 1)}°`;
    drawText(context, aimLabel, { x: 18, y }, { ...getTextStyle(frame.theme), align: 'left' });
  }
  const caption = getCaption(state, frame);
  const style = { ...getTextStyle(frame.theme), align: 'right', maxWidth: MAX_CAPTION_WIDTH } as const;
  if (caption) drawCachedText(frame, caption, { x: WORLD_SIZE.width - 18, y }, style);
}
