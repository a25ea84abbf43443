import { getParameterValue, resolveValues } from '@/engine/parameters';
import { createRandom } from '@/engine/random';
import type { RunConfig } from '@/engine/rules';
import { getLevel } from '../levels/catalog';
import { DUEL_LIVES, DUEL_AMMO, TWO_PLAYER_LEVEL } from '../levels/duel';
import { getFlightConditions, WORLDS } from '../levels/worlds';
import { getAimFromValues, getParameters } from './parameters';
import type { CannonballGun, CannonballState } from './state';
import { createTarget, TARGET_RADIUS } from './targets';
import { createHeightMap } from './terrain';

const DEFAULT_GUN_X = 10;
const CLASSIC_BALL_RADIUS = 1;
const SHELL_RADIUS = 0.6;

export function createInitialState({ mode, level, seed, parameters }: RunConfig): CannonballState {
  const definition = getLevel(mode, level, seed);
  const { world, shellKinds } = definition;
  const ground = createHeightMap(definition.groundPoints);
  const [isDuel, isClassic] = [mode === 'duel', mode === 'classic'];
  const aim = getAimFromValues(resolveValues(getParameters(mode, level)));
  const createGun = (x: number, facing: 1 | -1): CannonballGun => ({
    ...createTarget({ kind: 'gun', x }, ground, isClassic ? CLASSIC_BALL_RADIUS : TARGET_RADIUS),
    lives: isDuel ? DUEL_LIVES : 1,
    facing,
    isComputer: facing < 0 && level !== TWO_PLAYER_LEVEL,
    aim,
    rotationStartAim: aim,
    loadedShell: shellKinds[0],
    ammo: isDuel ? { ...DUEL_AMMO } : {},
    shotCount: 0,
    recentShots: [],
  });
  const leftGun = createGun(definition.gunX ?? DEFAULT_GUN_X, 1);
  return {
    mode,
    level,
    world,
    conditions: getFlightConditions(definition, getParameterValue(parameters, 'gravity')),
    barrelLength: definition.barrelLength ?? 0,
    shellRadius: isClassic ? CLASSIC_BALL_RADIUS : SHELL_RADIUS,
    par: definition.par,
    shellKinds,
    ground,
    initialGround: [...ground],
    blocks: [...(definition.blocks ?? [])],
    targets: definition.targets.map((target) => createTarget(target, ground)),
    guns: isDuel ? [leftGun, createGun(WORLDS[world].width - DEFAULT_GUN_X, -1)] : [leftGun],
    activeGunIndex: 0,
    phase: 'aiming',
    phaseTicks: 0,
    flightSeconds: 0,
    shot: null,
    shells: [],
    score: 0,
    outcome: 'playing',
    // A different random sequence from the one that generated the duel's terrain.
    random: createRandom(seed + 1),
  };
}
