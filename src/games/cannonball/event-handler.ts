import { BARREL_LENGTH } from '@/rendering/cannon';
import { PALETTES } from '@/rendering/palette';
import type { ParameterValues } from '@/engine/parameters';
import type { Effects } from '@/engine/presentation';
import { clamp, type Vector } from '@/math/vector';
import { WORLD_COLORS } from './rendering/backgrounds';
import { addBlast, BLAST_SECONDS } from './rendering/blasts';
import { projectPoint, getProjection, VIEW_SIZE } from './rendering/view';
import { getAimFromValues, getValuesFromAim } from './rules/parameters';
import {
  getActiveGun,
  getRemainingTargets,
  getPlayerGun,
  type CannonballEvent,
  type CannonballShot,
  type CannonballState,
  type CannonballTarget,
} from './rules/state';
import { SOUNDS } from './sounds';
import { describeNearestTarget, describeTurnStatus, describeTargets, describeWind } from './description';
import { playMessages } from './messages/play';
import { getGunName, formatShotResult, formatReportSentence } from './format';
import { getBoxCenter } from '@/math/box';
import { getStereoPan } from '@/audio/sound-parameters';
import { fromPolar } from '@/math/trigonometry';

/** The flight tone rises one octave per this many meters of height. */
const METERS_PER_OCTAVE = 24;

function emitSoilParticles(
  state: CannonballState,
  position: Vector,
  count: number,
  effects: Effects,
  scale = 1,
): void {
  const { soil, deepSoil, topsoil } = WORLD_COLORS[state.world][effects.theme];
  const gravity = state.world === 'moon' ? 160 : 520;
  const spray = {
    speed: 260 * scale,
    size: 5 * scale,
    lifetimeSeconds: 0.8 * scale,
    direction: 90,
    spread: 130,
  };
  effects.emitParticles({
    ...position,
    ...spray,
    count,
    colors: [soil, deepSoil, topsoil],
    shape: 'chip',
    gravity,
  });
}

function playExplosionEffects(
  state: CannonballState,
  position: Vector,
  radiusMeters: number,
  effects: Effects,
): void {
  const { yellow, orange } = PALETTES[effects.theme];
  const viewRadius = radiusMeters * getProjection(state).zoom;
  const count = Math.round(radiusMeters * 2.2);
  effects.playSound(SOUNDS.explosion, 3.6 / radiusMeters, getStereoPan(position.x, VIEW_SIZE.width));
  addBlast(state, position, viewRadius);
  // Frames are requested while a particle is alive, and these embers outlive the blast.
  effects.emitParticles({
    ...position,
    count,
    colors: [orange, yellow],
    speed: viewRadius * 7,
    size: 2.6,
    lifetimeSeconds: BLAST_SECONDS * 1.5,
    gravity: 30,
    direction: 90,
    spread: 140,
  });
  emitSoilParticles(state, position, 2 * count + 4, effects, 1.6);
  effects.shakeScreen(radiusMeters * 1.8);
}

function playTargetHitEffects(
  state: CannonballState,
  target: CannonballTarget,
  points: number,
  effects: Effects,
): void {
  const { red, white, yellow, soil, grass, green } = PALETTES[effects.theme];
  const position = projectPoint(state, target);
  const previousHitCount = (state.shot?.hitCount ?? 1) - 1;
  effects.playSound(SOUNDS.targetHit, 1 + 0.12 * previousHitCount, getStereoPan(position.x, VIEW_SIZE.width));
  const confetti = { shape: 'chip', speed: 330, size: 6, lifetimeSeconds: 1, gravity: 420 } as const;
  if (target.kind !== 'hill')
    effects.emitParticles({ ...position, ...confetti, count: 14, colors: [red, white, yellow] });
  else {
    for (const offsetY of [-40, 30, 100, 160]) {
      effects.emitParticles({
        ...confetti,
        x: position.x,
        y: position.y - offsetY,
        count: 18,
        size: 13,
        colors: [soil, grass],
      });
    }
  }
  // Offset vertically, so that the labels of a chain reaction do not overlap.
  if (points > 0)
    effects.showFloatingText(
      `+${points}`,
      { x: position.x, y: position.y - 28 - 24 * (previousHitCount % 3) },
      green,
    );
  if (getRemainingTargets(state).length === 0) effects.startSlowMotion(0.2, 0.35);
}

function announceShotReport(
  state: CannonballState,
  { report, endPoints }: CannonballShot,
  effects: Effects,
): void {
  const { language } = effects;
  const endPoint = endPoints[endPoints.length >> 1];
  if (!report || !endPoint) return;
  const namePrefix = state.mode === 'duel' ? `${getGunName(state, getActiveGun(state), language)}: ` : '';
  effects.announce(
    [
      namePrefix + formatReportSentence(report, language),
      ...describeNearestTarget(state, report, language),
    ].join(' '),
  );
  if (report.result === 'hit') return;
  const { x, y } = projectPoint(state, endPoint);
  effects.showFloatingText(formatShotResult(report, language), {
    x: clamp(x, 90, VIEW_SIZE.width - 90),
    y: Math.max(130, y - 34),
  });
}

function handleTurnStart(state: CannonballState, effects: Effects): void {
  const { language } = effects;
  const gun = getActiveGun(state);
  if (gun.isComputer) return;
  const isTwoPlayer = state.guns[1]?.isComputer === false;
  if (isTwoPlayer) effects.setAim(getValuesFromAim(state, gun.aim));
  // Targets and wind are unchanged after a miss, so they are repeated only after a hit or for another player.
  const hasRecentHit = state.guns.some(({ recentShots }) => (recentShots.at(-1)?.hitCount ?? 0) > 0);
  const fieldSentences =
    hasRecentHit || isTwoPlayer ? [...describeTargets(state, language), describeWind(state, language)] : [];
  effects.announce([describeTurnStatus(state, language), ...fieldSentences].join(' '));
}

function handlePositionedEvent(
  state: CannonballState,
  event: Extract<CannonballEvent, { position: Vector }>,
  effects: Effects,
): void {
  const { white, stone, yellow, purple } = PALETTES[effects.theme];
  const position = projectPoint(state, event.position);
  const pan = getStereoPan(position.x, VIEW_SIZE.width);
  switch (event.type) {
    case 'fired': {
      const barrel = fromPolar(state.world === 'classic' ? 0 : BARREL_LENGTH, event.headingDegrees);
      const muzzle = { x: position.x + barrel.x, y: position.y - barrel.y };
      const smoke = {
        count: 9,
        speed: 210,
        size: 10,
        lifetimeSeconds: 0.55,
        direction: event.headingDegrees,
        spread: 55,
      };
      effects.emitParticles({ ...muzzle, ...smoke, colors: [white, stone, yellow], shape: 'puff' });
      effects.playSound(SOUNDS.fire, 1, pan);
      effects.shakeScreen(3);
      if (!getActiveGun(state).isComputer) effects.setAim(getValuesFromAim(state, event.aim));
      return;
    }
    case 'flying':
      if (effects.audioCues)
        effects.playSound(
          SOUNDS.flightTone,
          2 ** (clamp(event.position.y - 10, 0, 96) / METERS_PER_OCTAVE),
          pan,
        );
      return;
    case 'digging':
      effects.playSound(SOUNDS.drill, 1, pan);
      return emitSoilParticles(state, position, 1, effects);
    case 'split':
      effects.playSound(SOUNDS.split, 1, pan);
      return effects.emitParticles({
        ...position,
        count: 8,
        colors: [purple, yellow],
        speed: 160,
        size: 3,
        lifetimeSeconds: 0.4,
      });
    case 'bounced':
      effects.playSound(SOUNDS.bounce, 1, pan);
      return emitSoilParticles(state, position, 3, effects);
    case 'dirtAdded':
    case 'stopped':
      effects.playSound(SOUNDS.thud, 1, pan);
      return emitSoilParticles(state, position, event.type === 'dirtAdded' ? 30 : 6, effects);
    case 'exploded':
      return playExplosionEffects(state, position, event.radius, effects);
  }
}

export function handleEvent(state: CannonballState, event: CannonballEvent, effects: Effects): void {
  if ('position' in event) handlePositionedEvent(state, event, effects);
  else if (event.type === 'targetHit') playTargetHitEffects(state, event.target, event.points, effects);
  else if (event.type === 'shotReported') announceShotReport(state, event.shot, effects);
  else if (event.type === 'turnStarted') handleTurnStart(state, effects);
  else if (event.type === 'shellLoaded') {
    effects.playSound(SOUNDS.load);
    effects.announce(playMessages(effects.language)(`${getPlayerGun(state).loadedShell}Description`));
  } else if (event.type === 'blockDestroyed') {
    const position = projectPoint(state, getBoxCenter(event.block));
    const colors = [PALETTES[effects.theme].wood];
    effects.emitParticles({
      ...position,
      count: 22,
      colors,
      shape: 'chip',
      speed: 340,
      size: 9,
      lifetimeSeconds: 0.9,
      gravity: 500,
    });
  }
}

/** Plays a click whose pitch increases with the angle and the speed. */
export function handleAimChange(values: ParameterValues, effects: Effects): void {
  const { speed, angle } = getAimFromValues(values);
  effects.playSound(SOUNDS.aimClick, 0.6 + angle / 120 + speed / 100);
}
