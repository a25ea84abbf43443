import { PALETTES } from '@/rendering/palette';
import { fillAndStroke, FULL_TURN, strokeWithColor, traceLine, tracePolygon } from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { getDistance, lerp, type Vector } from '@/math/vector';
import { EXPLOSION } from '../rules/damage';
import { isChicken, isProjectile } from '../rules/materials';
import { localToWorld, type PiecePose, type RopeAnchor, type SlingshotPiece } from '../rules/entities';
import type { SlingshotExplosion, SlingshotState } from '../rules/state';
import { getBlockSprite } from './blocks';
import { metersToScene, UNITS_PER_METER, type CameraFrame } from './camera';
import { getChickenSprite, type ChickenExpression } from './chickens';
import { createZoomableSprite, drawZoomableSprite, type ZoomableSprite } from './zoomable-sprite';
import { VEGETABLE_SPRITES } from './vegetables';

/** A chicken looks scared while the projectile is within this distance, in meters. */
const SCARE_DISTANCE = 9;

export function interpolatePose(
  { previous, x, y, angle }: SlingshotPiece,
  interpolationAlpha: number,
): PiecePose {
  // Angles wrap at ±π, so interpolate along the shorter arc.
  const angleDelta = angle - previous.angle;
  const shortestDelta = angleDelta - FULL_TURN * Math.round(angleDelta / FULL_TURN);
  return {
    x: lerp(previous.x, x, interpolationAlpha),
    y: lerp(previous.y, y, interpolationAlpha),
    angle: previous.angle + shortestDelta * interpolationAlpha,
  };
}

function getExpression(state: SlingshotState, chicken: SlingshotPiece, time: number): ChickenExpression {
  const projectile = state.flight && getRequiredItem(state.pieces, state.flight.projectileId);
  const isThreatened =
    projectile &&
    !projectile.isRemoved &&
    !state.flight?.impactPosition &&
    getDistance(projectile, chicken) < SCARE_DISTANCE;
  if (isThreatened || Math.hypot(chicken.velocity.x, chicken.velocity.y) > 0.6) return 'scared';
  if (chicken.health < 0.6) return 'dazed';
  return state.phase === 'flying' && (time + chicken.id * 0.7) % 2.6 < 0.14 ? 'blinking' : 'idle';
}

function getPieceSprite(state: SlingshotState, piece: SlingshotPiece, time: number): ZoomableSprite {
  const { kind } = piece;
  if (isProjectile(kind)) return VEGETABLE_SPRITES[kind];
  if (isChicken(kind)) return getChickenSprite(kind, piece.width / 2, getExpression(state, piece, time));
  return getBlockSprite(piece, kind, piece.health);
}

function drawPiece(state: SlingshotState, piece: SlingshotPiece, frame: CameraFrame): void {
  const pose = interpolatePose(piece, frame.interpolationAlpha);
  const isInFreeFlight =
    isProjectile(piece.kind) && piece.angularVelocity === 0 && !state.flight?.impactPosition;
  const angle = isInFreeFlight ? Math.atan2(piece.velocity.y, piece.velocity.x) : pose.angle;
  drawZoomableSprite(frame, getPieceSprite(state, piece, frame.time), metersToScene(pose), -angle);
}

function drawRopes(
  { ropes, pieces }: SlingshotState,
  { context, interpolationAlpha, theme }: FrameContext,
): void {
  const getAnchorPosition = (anchor: RopeAnchor): Vector =>
    metersToScene(
      anchor.pieceId === null
        ? anchor
        : localToWorld(interpolatePose(getRequiredItem(pieces, anchor.pieceId), interpolationAlpha), anchor),
    );
  for (const rope of ropes) {
    if (rope.isCut) continue;
    const [from, to] = [getAnchorPosition(rope.anchors[0]), getAnchorPosition(rope.anchors[1])];
    const slack = Math.max(0, rope.length * UNITS_PER_METER - getDistance(from, to));
    traceLine(context, [from.x, from.y]);
    context.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 + slack, to.x, to.y);
    strokeWithColor(context, PALETTES[theme].strokeColor, 4.6);
    strokeWithColor(context, '#d8b574', 2.4);
  }
}

const FIREBALL_SPRITE = createZoomableSprite(
  { width: 110, height: 110 },
  (context, { red, orange, yellow, strokeColor }) => {
    for (const [radius, color] of [
      [52, red],
      [39, orange],
      [24, yellow],
    ] as const) {
      const vertices = Array.from({ length: 22 }, (_, index) => {
        const vertexRadius = radius * (index % 2 ? 0.66 : 1 - (index % 3) * 0.08);
        return [
          vertexRadius * Math.cos((index / 22) * FULL_TURN + radius),
          vertexRadius * Math.sin((index / 22) * FULL_TURN + radius),
        ];
      });
      tracePolygon(context, vertices.flat());
      fillAndStroke(context, color, color === red ? strokeColor : color, 1.4);
    }
  },
);

function drawExplosion(explosion: SlingshotExplosion, frame: CameraFrame): void {
  const progress = Math.max(0, explosion.ageTicks / EXPLOSION.durationTicks);
  const scale = frame.reducedMotion ? 0.6 : Math.min(0.4 + 8 * progress, 1.5, 3 * (1 - progress));
  drawZoomableSprite(frame, FIREBALL_SPRITE, metersToScene(explosion), 0, scale);
}

/** Rasterizes one piece's `maxZoom` sprite per frame before the zoom-in, to avoid a slow frame at impact. */
function prerasterizeZoomedSprite(state: SlingshotState, frame: CameraFrame): void {
  if (frame.camera.zoom > 1 || state.phase === 'aiming') return;
  const piece = getRequiredItem(state.pieces, Math.floor(frame.time * 60) % state.pieces.length);
  frame.getBitmap(getPieceSprite(state, piece, frame.time).getSpriteAtZoom(frame.camera.maxZoom));
}

/**
 * Draws ropes, pieces and explosions. Chickens and projectiles are drawn over blocks, so that debris never
 * hides them.
 */
export function drawPieces(state: SlingshotState, frame: CameraFrame): void {
  prerasterizeZoomedSprite(state, frame);
  drawRopes(state, frame);
  const activePieces = state.pieces.filter(({ isRemoved }) => !isRemoved);
  const isForeground = ({ kind }: SlingshotPiece): boolean => isChicken(kind) || isProjectile(kind);
  for (const piece of activePieces) if (!isForeground(piece)) drawPiece(state, piece, frame);
  for (const piece of activePieces) if (isForeground(piece)) drawPiece(state, piece, frame);
  for (const explosion of state.explosions) drawExplosion(explosion, frame);
}
