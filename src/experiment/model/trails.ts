import type { MessageKey, Translator } from '@/i18n/translator';
import type { namesMessages } from '../messages/names';
import {
  LAUNCH_KEYS,
  EXPERIMENT_PARAMETERS,
  withObject,
  type ExperimentConfig,
  type LaunchKey,
} from './config';
import type { Experiment } from './experiment';
import type { UnitFormatter } from './units';

export interface FiredShot {
  number: number;
  experiment: Experiment;
}

export interface ShotTrail extends FiredShot {
  label: string;
}

type TranslateName = Translator<MessageKey<typeof namesMessages>>;

/** Returns a phrase for each value, except speed and angle, in which `config` differs from `reference`. */
export function describeDifferences(
  config: ExperimentConfig,
  reference: ExperimentConfig,
  names: TranslateName,
  { formatInput }: UnitFormatter,
): string[] {
  const isSameObject = config.object === reference.object;
  const baseline = isSameObject ? reference : withObject(reference, config.object);
  const describeValue = (key: LaunchKey): string =>
    key === 'air'
      ? names(config.air ? 'air' : 'vacuum')
      : `${names(key)} ${formatInput(config[key], EXPERIMENT_PARAMETERS[key].unit)}`;
  const changedKeys = LAUNCH_KEYS.filter(
    (key) => key !== 'speed' && key !== 'angle' && config[key] !== baseline[key],
  );
  return [...(isSameObject ? [] : [names(config.object)]), ...changedKeys.map(describeValue)];
}

export function formatAim(
  { speed, angle }: Pick<ExperimentConfig, 'speed' | 'angle'>,
  { formatInput }: UnitFormatter,
): string {
  return `${formatInput(speed, 'm/s')} · ${formatInput(angle, '°')}`;
}

/**
 * Returns the shots other than `displayedExperiment`, labeled with their aim and first difference from it.
 */
export function createTrails(
  firedShots: readonly FiredShot[],
  displayedExperiment: Experiment,
  names: TranslateName,
  formatter: UnitFormatter,
): ShotTrail[] {
  return firedShots
    .filter(({ experiment }) => experiment !== displayedExperiment)
    .map(({ number, experiment }) => {
      const firstDifference = describeDifferences(
        experiment.config,
        displayedExperiment.config,
        names,
        formatter,
      ).slice(0, 1);
      return {
        number,
        experiment,
        label: [formatAim(experiment.config, formatter), ...firstDifference].join(' · '),
      };
    });
}
