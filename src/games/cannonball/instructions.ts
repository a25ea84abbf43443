import { isInRange, getParameterValue } from '@/engine/parameters';
import type { RunConfig } from '@/engine/rules';
import type { GameInstructions } from '@/games/manifest';
import { commonMessages } from '@/i18n/messages/common';
import type { MessageKey } from '@/i18n/translator';
import { getLevel } from './levels/catalog';
import type { CannonballLevel } from './levels/level';
import { WORLDS } from './levels/worlds';
import { getSpeedScale } from './rules/autoplay';
import { usesVelocityComponents } from './rules/parameters';
import { playMessages } from './messages/play';
import { getLevelTitle } from './format';
import { titleMessages } from './messages/title';

function formatGoal(
  { mode, level }: RunConfig,
  { targets, par, shellKinds }: CannonballLevel,
  language: string,
): string {
  const t = playMessages(language);
  if (mode === 'duel') return t('duelGoal');
  if (mode === 'classic') return t(level === 1 ? 'classic1Goal' : 'classic2Goal');
  const goal = t('goal', { count: targets.length, par });
  return shellKinds[0] === 'plain' ? goal : `${goal} ${t(`${shellKinds[0]}Description`)}`;
}

function isSolutionInSpeedRange({ world, solution }: CannonballLevel, gravity: number): boolean {
  return solution.every(([, speed]) =>
    isInRange(WORLDS[world].speedRange, speed * getSpeedScale(world, gravity)),
  );
}

export function getInstructions(config: RunConfig, language: string): GameInstructions {
  const [t, common] = [playMessages(language), commonMessages(language)];
  const definition = getLevel(config.mode, config.level);
  const isComponentAim = usesVelocityComponents(config);
  return {
    title: getLevelTitle(config.mode, config.level, language),
    world:
      config.mode === 'campaign'
        ? titleMessages(language)(definition.world as MessageKey<typeof titleMessages>)
        : undefined,
    goal: formatGoal(config, definition, language),
    keys: [
      { actions: ['left', 'right'], label: t(isComponentAim ? 'vx' : 'speed') },
      { actions: ['up', 'down'], label: t(isComponentAim ? 'vy' : 'angle') },
      { actions: ['fire'], label: common('fire') },
      ...(definition.shellKinds.length > 1 ? [{ actions: ['alt'], label: t('nextShell') } as const] : []),
      { actions: ['fast'], label: common('fastForward') },
    ],
    pointer: t('pointer'),
    getParameterName: (key) => t(key as MessageKey<typeof playMessages>),
    warning: isSolutionInSpeedRange(definition, getParameterValue(config.parameters, 'gravity'))
      ? undefined
      : t('outOfReach'),
  };
}
