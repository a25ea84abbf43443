import { formatPlain } from '@/i18n/numbers';
import { getRequiredItem } from '@/math/required-item';
import type { Vector } from '@/math/vector';
import { getDuelLead, getShotLimit } from './rules/outcome';
import {
  getRemainingTargets,
  getPlayerGun,
  getPlayerTargets,
  type CannonballGun,
  type ShotReport,
  type CannonballState,
} from './rules/state';
import { COLUMN_WIDTH } from './rules/terrain';
import { playMessages } from './messages/play';
import { getGunName, formatReportSentence, formatTenths } from './format';
import { descriptionMessages } from './messages/description';
import { getOffsetFromGun, getRestPosition } from './rules/positions';

/** Terrain more than this many meters above the gun's pivot is described as an obstacle. */
const MIN_RIDGE_HEIGHT = 5;

function describePosition(name: string, { x, y }: Vector, language: string): string {
  return descriptionMessages(language)('position', {
    name,
    x: formatTenths(Math.abs(x), language),
    y: formatTenths(Math.abs(y), language),
    ahead: x < 0 ? 'no' : 'yes',
    above: y < -0.05 ? 'no' : 'yes',
  });
}

export function describeTargets(state: CannonballState, language: string): string[] {
  const t = descriptionMessages(language);
  return getPlayerTargets(state).map((target) => {
    const { kind, motion } = target;
    const positionText = describePosition(
      t(kind),
      getOffsetFromGun(state, getPlayerGun(state), getRestPosition(state, target)),
      language,
    );
    if (!motion) return positionText;
    const speed = motion.kind === 'freeFall' ? 0 : motion.speed;
    const direction = speed > 0 ? 'positive' : 'negative';
    return `${positionText} ${t(motion.kind, { direction, speed: formatPlain(Math.abs(speed), language) })}`;
  });
}

function describeObstacles(state: CannonballState, gun: CannonballGun, language: string): string[] {
  const t = descriptionMessages(language);
  const blockSentences = state.blocks.map(({ kind, x, y, width, height }) => {
    const corner = getOffsetFromGun(state, gun, { x, y: y + height });
    const [from, to, top] = [Math.round(corner.x), Math.round(corner.x + width), Math.round(corner.y)];
    const isRoof = kind === 'stone' && y > 0 && width > height;
    return t('blockExtent', { name: t(isRoof ? 'roof' : kind), from, to, top });
  });
  const maxTargetX = Math.max(
    ...getPlayerTargets(state).map((target) => getOffsetFromGun(state, gun, target).x),
  );
  const [ridge] = state.ground
    .map((y, column) => getOffsetFromGun(state, gun, { x: column * COLUMN_WIDTH, y }))
    .filter(({ x, y }) => x > 0 && x < maxTargetX && y > MIN_RIDGE_HEIGHT)
    .sort((a, b) => b.y - a.y);
  return ridge ? [describePosition(t('ridge'), ridge, language), ...blockSentences] : blockSentences;
}

/** Identifies the target that a miss was measured to. Empty if fewer than two targets remain. */
export function describeNearestTarget(
  state: CannonballState,
  { missSegment }: ShotReport,
  language: string,
): string[] {
  if (!missSegment || getRemainingTargets(state).length < 2) return [];
  return [
    describePosition(
      descriptionMessages(language)('nearest'),
      getOffsetFromGun(state, getPlayerGun(state), missSegment.to),
      language,
    ),
  ];
}

export function describeWind(state: CannonballState, language: string): string {
  const { air, wind } = state.conditions;
  if (wind === 0) return `${playMessages(language)(air ? 'noWind' : 'noDrag')}.`;
  const key = wind * getPlayerGun(state).facing > 0 ? 'tailwind' : 'headwind';
  return descriptionMessages(language)(key, { speed: Math.abs(wind) });
}

export function describeTurnStatus(state: CannonballState, language: string): string {
  const t = descriptionMessages(language);
  const [leftGun, rightGun] = state.guns;
  const gun = getPlayerGun(state);
  if (!leftGun || !rightGun) return t('shotsLeft', { count: getShotLimit(state) - gun.shotCount });
  const turnText = rightGun.isComputer
    ? t('yourTurn')
    : t('turn', { name: getGunName(state, gun, language) });
  return `${turnText} ${t('lives', { first: leftGun.lives, second: rightGun.lives })}`;
}

function describeOutcome(state: CannonballState, language: string): string {
  const t = descriptionMessages(language);
  const [leftGun, rightGun] = [getRequiredItem(state.guns, 0), state.guns[1]];
  if (!rightGun) {
    if (state.outcome === 'won') return t('cleared', { count: leftGun.shotCount });
    return t('outOfShots', { count: getRemainingTargets(state).length });
  }
  const lead = getDuelLead(state);
  const name = getGunName(state, lead > 0 ? leftGun : rightGun, language);
  const result = lead === 0 ? t('draw') : lead > 0 && rightGun.isComputer ? t('youWin') : t('wins', { name });
  return `${result} ${t('lives', { first: leftGun.lives, second: rightGun.lives })}`;
}

/** Returns the text alternative of the canvas. */
export function describeState(state: CannonballState, language: string): string {
  if (state.outcome !== 'playing') return describeOutcome(state, language);
  const t = descriptionMessages(language);
  const gun = getPlayerGun(state);
  const report = gun.recentShots.at(-1)?.report;
  return [
    ...(report ? [formatReportSentence(report, language)] : []),
    ...describeTargets(state, language),
    ...describeObstacles(state, gun, language),
    describeWind(state, language),
    t('gravity', { gravity: formatPlain(state.conditions.gravity, language) }),
    t('loaded', { shell: playMessages(language)(gun.loadedShell) }),
    describeTurnStatus(state, language),
  ].join(' ');
}
