import { experimentMessages } from './messages/experiment';
import { namesMessages } from './messages/names';
import { SHOT_LETTERS } from './model/config';
import { computeTargetApproach, type Experiment, type SolvedShot } from './model/experiment';
import { RESULT_KEYS, RESULT_UNITS, getFlightResults } from './model/results';
import { measureMiss } from './model/target';
import type { UnitFormatter } from './model/units';
import type { ExperimentViewState } from './model/view-state';

type FormatOptions = Pick<ExperimentViewState, 'formatter' | 'isReadoutVisible'>;

/** Returns one sentence each for the outcome of `shot` at the wall and at the target, where they apply. */
function describeOutcome(
  shot: SolvedShot,
  experiment: Experiment,
  { formatResult }: UnitFormatter,
  language: string,
): string[] {
  const t = experimentMessages(language);
  const { config, getTargetMotion } = experiment;
  const { flight, isBlocked, clearsWall } = shot;
  const sentences = [];
  if (isBlocked && flight.impact)
    sentences.push(t('blocked', { height: formatResult(flight.impact.y, 'm') }));
  if (clearsWall) sentences.push(t('cleared'));
  if (!config.target || !getTargetMotion) return sentences;
  if (computeTargetApproach(shot, experiment)?.isHit) return [...sentences, t('hit')];
  const { distance, direction } = measureMiss(flight, config.target, getTargetMotion);
  return [...sentences, t('miss', { distance: formatResult(distance, 'm'), direction })];
}

/** Returns the sentences shown under the results: a missing landing, and each shot's outcome. */
export function getOutcomeSentences(
  experiment: Experiment,
  { formatter, isReadoutVisible }: FormatOptions,
  language: string,
): string[] {
  const { mainShot, extraShots, config } = experiment;
  const t = experimentMessages(language);
  const { impact, isEndless } = mainShot.flight;
  const sentences = [];
  if (!impact)
    sentences.push(
      isEndless
        ? t('endless')
        : t('landingUnreachable', { landing: formatter.formatInput(config.landing, 'm') }),
    );
  if (!isReadoutVisible('outcome')) return sentences;
  const extraSentences = extraShots.flatMap((extra, index) => {
    const text = describeOutcome(extra, experiment, formatter, language).join(' ');
    return text ? `${SHOT_LETTERS.charAt(index + 1)}: ${text}` : [];
  });
  return [...sentences, ...describeOutcome(mainShot, experiment, formatter, language), ...extraSentences];
}

/** Describes the outcome and results of `experiment` for a screen reader. */
export function describeShot(experiment: Experiment, options: FormatOptions, language: string): string {
  const names = namesMessages(language);
  const results = getFlightResults(experiment.mainShot.flight);
  const resultSentences = RESULT_KEYS.filter(options.isReadoutVisible).flatMap((key) => {
    const value = results[key];
    return value === null ? [] : `${names(key)} ${options.formatter.formatResult(value, RESULT_UNITS[key])}.`;
  });
  return [...getOutcomeSentences(experiment, options, language), ...resultSentences].join(' ');
}
