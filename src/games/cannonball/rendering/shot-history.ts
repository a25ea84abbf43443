// Draws the trails and the log of the last three shots.
import { drawText } from '@/rendering/text';
import type { Palette } from '@/rendering/palette';
import {
  fillAndStroke,
  drawDots,
  strokeWithColor,
  traceBox,
  traceCircle,
  traceLine,
} from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { clamp, type Vector } from '@/math/vector';
import { getActiveGun, type ShotReport, type CannonballShot, type CannonballState } from '../rules/state';
import { formatAim, formatShotResult } from '../format';
import { drawCached, createDrawContext, projectPoint, VIEW_SIZE, type CannonballDrawContext } from './view';

export const TRAIL_COLORS = ['purple', 'red', 'blue'] as const;

function getTrailColor(palette: Palette, shot: CannonballShot): string {
  return palette[TRAIL_COLORS[shot.number % TRAIL_COLORS.length] ?? 'strokeColor'];
}

/** Draws the shot number on its trail color, which links a trail to its log entry. */
function drawShotBadge(
  { context, palette, fontSize }: CannonballDrawContext,
  shot: CannonballShot,
  position: Vector,
): void {
  traceCircle(context, position.x, position.y, fontSize * 0.62);
  fillAndStroke(context, getTrailColor(palette, shot), palette.strokeColor, 2);
  drawText(
    context,
    String(shot.number),
    { x: position.x, y: position.y + 1 },
    { size: fontSize * 0.82, color: palette.cardColor },
  );
}

/** Draws a dimension line for a miss, which also identifies the target that it was measured to. */
function drawMissLine(
  { context, palette }: CannonballDrawContext,
  state: CannonballState,
  { result, missSegment }: ShotReport,
): void {
  if (!missSegment) return;
  const [from, to] = [projectPoint(state, missSegment.from), projectPoint(state, missSegment.to)];
  const isHorizontalMiss = result === 'short' || result === 'long';
  context.setLineDash([7, 6]);
  traceLine(context, [from.x, from.y, ...(isHorizontalMiss ? [from.x, to.y] : []), to.x, to.y]);
  strokeWithColor(context, palette.strokeColor, 1.8);
  context.setLineDash([]);
  // A moving target has returned to `homePosition`, so a ring marks where it was.
  traceCircle(context, to.x, to.y, 9);
  strokeWithColor(context, palette.strokeColor, 1.8);
}

/**
 * Returns a cache key that changes with the trails and the log, including after a seek or a change of run.
 */
export function getShotHistoryVersion(state: CannonballState): string {
  const shots = state.guns.flatMap((gun) => gun.recentShots);
  const sum = shots.reduce(
    (total, { number, speed, angle, endPoints }) =>
      total + number * (speed + angle * 100 + (endPoints[0]?.x ?? 0)),
    0,
  );
  return `${getActiveGun(state).facing} ${shots.length} ${sum}`;
}

export function drawTrails(drawContext: CannonballDrawContext, state: CannonballState): void {
  const { context, palette, fontSize } = drawContext;
  const projectTrail = (shot: CannonballShot): Vector[] =>
    shot.trail.map((point) => projectPoint(state, point));
  const gun = getActiveGun(state);
  const opponentShot = state.guns.find((other) => other !== gun)?.recentShots.at(-1);
  const latestShot = gun.recentShots.at(-1);
  if (opponentShot) drawDots(context, projectTrail(opponentShot), fontSize / 12, palette.mutedStrokeColor);
  for (const shot of gun.recentShots) {
    drawDots(
      context,
      projectTrail(shot),
      fontSize / (shot === latestShot ? 7 : 9.5),
      getTrailColor(palette, shot),
    );
  }
  if (latestShot?.report) drawMissLine(drawContext, state, latestShot.report);
  for (const shot of gun.recentShots) {
    const endPoint = shot.endPoints[shot.endPoints.length >> 1];
    // The classic ball is drawn where it stopped, so it needs no badge.
    if (!endPoint || (state.world === 'classic' && shot === latestShot)) continue;
    const { x, y } = projectPoint(state, endPoint);
    drawShotBadge(drawContext, shot, {
      x: clamp(x, fontSize, VIEW_SIZE.width - fontSize),
      y: Math.max(fontSize, y),
    });
  }
}

export function getShotLogTop(fontSize: number): number {
  return VIEW_SIZE.height - fontSize * 2.4 - 5;
}

function drawShotLogEntries(drawContext: CannonballDrawContext, state: CannonballState): void {
  const { context, palette, language, fontSize } = drawContext;
  const top = getShotLogTop(fontSize);
  const [width, height] = [fontSize * 11.4, VIEW_SIZE.height - top - 5];
  const { recentShots } = getActiveGun(state);
  recentShots.forEach((shot, index) => {
    const left = (VIEW_SIZE.width - recentShots.length * (width + 8) + 8) / 2 + index * (width + 8);
    traceBox(context, { x: left, y: top, width, height }, 9);
    fillAndStroke(context, palette.cardColor, palette.strokeColor, shot === recentShots.at(-1) ? 3 : 1.5);
    drawShotBadge(drawContext, shot, { x: left + fontSize, y: top + height / 2 });
    const style = { size: fontSize * 0.92, align: 'left', maxWidth: width - fontSize * 2.3 } as const;
    const x = left + fontSize * 2;
    drawText(
      context,
      formatAim(state, shot, language),
      { x, y: top + fontSize * 0.72 },
      { ...style, color: palette.mutedStrokeColor },
    );
    if (!shot.report) return;
    drawText(
      context,
      formatShotResult(shot.report, language),
      { x, y: top + fontSize * 1.75 },
      { ...style, color: palette.strokeColor },
    );
  });
}

/** Draws the last three shots along the bottom of the view. */
export function drawShotLog(state: CannonballState, frame: FrameContext): void {
  if (getActiveGun(state).recentShots.length === 0) return;
  const y = Math.floor(getShotLogTop(createDrawContext(frame).fontSize)) - 2;
  const key = `log ${state.mode} ${state.level} ${getShotHistoryVersion(state)}`;
  drawCached(frame, key, { x: 0, y, width: VIEW_SIZE.width, height: VIEW_SIZE.height - y }, (drawContext) =>
    drawShotLogEntries(drawContext, state),
  );
}
