import type { RunConfig } from '@/engine/rules';
import type { GameInstructions } from '@/games/manifest';
import { formatFixed } from '@/i18n/numbers';
import { playMessages } from './messages/play';
import { readParameters, type DinoParameters } from './rules/parameters';
import { findJumpProblem } from './rules/jump-validation';
import { getLeapHeight, getLeapSeconds } from './rules/runner';

const WARNING_KEYS = { tooLow: 'warnTooLow', tooShort: 'warnTooShort', tooHigh: 'warnTooHigh' } as const;

function getJumpWarning(
  parameters: DinoParameters,
  isEndless: boolean,
  language: string,
): string | undefined {
  const problem = findJumpProblem(parameters, isEndless);
  if (!problem) return undefined;
  return playMessages(language)(WARNING_KEYS[problem], {
    height: formatFixed(getLeapHeight(parameters), language, 2),
    seconds: formatFixed(getLeapSeconds(parameters), language, 2),
    length: formatFixed(getLeapSeconds(parameters) * parameters.runSpeed, language, 1),
  });
}

export function getInstructions({ mode, parameters }: RunConfig, language: string): GameInstructions {
  const t = playMessages(language);
  const isEndless = mode === 'endless';
  return {
    goal: t(isEndless ? 'endlessGoal' : 'classicGoal'),
    keys: [
      { actions: ['fire', 'up'], label: t('jumpKeys') },
      { actions: ['down'], label: t('duckKeys') },
    ],
    pointer: t('pointerHelp'),
    getParameterName: (key) => t(key as keyof DinoParameters),
    warning: getJumpWarning(readParameters(parameters), isEndless, language),
  };
}
