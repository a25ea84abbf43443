import { PALETTES } from '@/rendering/palette';
import { getStereoPan } from '@/audio/sound-parameters';
import type { ParameterValues } from '@/engine/parameters';
import type { Effects, Sound } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { clamp, type Vector } from '@/math/vector';
import { describeState } from './description';
import { getBlockColor } from './rendering/blocks';
import { metersToScene, UNITS_PER_METER, WORLD_SIZE } from './rendering/camera';
import { FEATHER_COLORS } from './rendering/chickens';
import { getAim, SPEED } from './rules/parameters';
import {
  isChicken,
  isProjectile,
  type ChickenKind,
  type SlingshotBlockKind,
  type SlingshotPieceKind,
} from './rules/materials';
import type { SlingshotPiece } from './rules/entities';
import { getChickens, type SlingshotEvent, type SlingshotState } from './rules/state';
import { SOUNDS } from './sounds';

const IMPACT_SOUNDS: Partial<Record<SlingshotPieceKind, Sound>> = {
  wood: SOUNDS.woodImpact,
  glass: SOUNDS.glassImpact,
  spring: SOUNDS.springImpact,
};
const BREAK_SOUNDS: Partial<Record<SlingshotPieceKind, Sound>> = {
  glass: SOUNDS.glassBreak,
  balloon: SOUNDS.snap,
};
const MIN_AUDIBLE_IMPULSE = 5;
const MIN_DUST_IMPULSE = 18;

function getPanAtPosition(position: Vector): number {
  return getStereoPan(metersToScene(position).x, WORLD_SIZE.width);
}

function emitDust(effects: Effects, position: Vector, count: number, size = 7): void {
  const colors = [effects.theme === 'dark' ? '#8b96a0' : '#f4efe4'];
  effects.emitParticles({
    ...metersToScene(position),
    count,
    colors,
    shape: 'puff',
    speed: size * 14,
    size,
    lifetimeSeconds: 0.5,
  });
}

function playChickenDestroyedEffects(
  state: SlingshotState,
  piece: SlingshotPiece,
  kind: ChickenKind,
  effects: Effects,
): void {
  const scale = Math.sqrt(piece.width / 1.4);
  const feathers = {
    count: Math.round(12 * scale * scale),
    speed: 260 * scale,
    size: 7 * scale,
    lifetimeSeconds: 1.6,
    gravity: 110,
  };
  emitDust(effects, piece, 4, 9 * scale);
  effects.emitParticles({
    ...metersToScene(piece),
    ...feathers,
    colors: FEATHER_COLORS[kind],
    shape: 'feather',
  });
  effects.playSound(SOUNDS.squawk, 1.1 / scale + (piece.id % 3) * 0.08, getPanAtPosition(piece));
  if (getChickens(state).length === 0) effects.startSlowMotion(0.25, 1.1);
}

function playBlockDestroyedEffects(piece: SlingshotPiece, kind: SlingshotBlockKind, effects: Effects): void {
  const count = clamp(Math.round(6 * piece.width * piece.height), 2, 9);
  const colors = [getBlockColor(kind, PALETTES[effects.theme])];
  effects.emitParticles({
    ...metersToScene(piece),
    count,
    colors,
    shape: 'chip',
    speed: 210,
    size: 6,
    lifetimeSeconds: 0.6,
    gravity: 20 * UNITS_PER_METER,
  });
  effects.playSound(
    BREAK_SOUNDS[kind] ?? SOUNDS.blockBreak,
    kind === 'stone' ? 0.6 : 1,
    getPanAtPosition(piece),
  );
}

/** Plays the band's stretch sound, at a pitch that rises with the launch speed. */
export function handleAimChange(aim: ParameterValues, effects: Effects): void {
  effects.playSound(SOUNDS.bandStretch, 0.7 + (2 * getAim(aim).speed) / SPEED.max);
}

export function handleEvent(state: SlingshotState, event: SlingshotEvent, effects: Effects): void {
  switch (event.type) {
    case 'windUp':
      effects.setAim(event.aim);
      return handleAimChange(event.aim, effects);
    case 'launch':
      effects.setAim(event.aim);
      return effects.playSound(SOUNDS.launch, 0.7 + event.aim.speed / SPEED.max);
    case 'ability':
      emitDust(effects, event.position, 5);
      return effects.playSound(
        SOUNDS.ability,
        event.ammo === 'pumpkin' ? 0.5 : 1,
        getPanAtPosition(event.position),
      );
    case 'impact':
      if (event.impulse < MIN_AUDIBLE_IMPULSE) return;
      if (isProjectile(event.kind) && event.impulse > MIN_DUST_IMPULSE) {
        emitDust(effects, event.position, 3, 5);
        effects.shakeScreen(Math.min(4, event.impulse / MIN_DUST_IMPULSE));
      }
      return effects.playSound(
        IMPACT_SOUNDS[event.kind] ?? SOUNDS.impact,
        1,
        getPanAtPosition(event.position),
      );
    case 'destroy': {
      const { piece, points } = event;
      if (isChicken(piece.kind)) {
        effects.showFloatingText(
          `+${formatFixed(points, effects.language)}`,
          metersToScene({ x: piece.x, y: piece.y + 1 }),
        );
        playChickenDestroyedEffects(state, piece, piece.kind, effects);
      } else if (!isProjectile(piece.kind)) playBlockDestroyedEffects(piece, piece.kind, effects);
      return;
    }
    case 'explosion':
      emitDust(effects, event.position, 5, 14);
      effects.shakeScreen(8);
      return effects.playSound(SOUNDS.explosion, 1, getPanAtPosition(event.position));
    case 'ropeCut':
      emitDust(effects, event.position, 3, 4);
      return effects.playSound(SOUNDS.snap, 1, getPanAtPosition(event.position));
    case 'despawn':
      return emitDust(effects, event.position, 4);
    case 'reload':
      return effects.announce(describeState(state, effects.language));
    case 'won':
    case 'lost':
      return effects.playSound(SOUNDS[event.type]);
  }
}
