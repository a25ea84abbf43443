import { useId, type ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { getOutcomeSentences } from '../format';
import { experimentMessages } from '../messages/experiment';
import { namesMessages } from '../messages/names';
import { SHOT_LETTERS } from '../model/config';
import type { Experiment, SolvedShot } from '../model/experiment';
import { RESULT_KEYS, RESULT_UNITS, getFlightResults, type ResultKey } from '../model/results';
import { formatAim } from '../model/trails';
import { useExperimentContext } from './experiment-context';

interface ResultsCardProps {
  experiment: Experiment;
  /** Undefined for a preview. */
  shotNumber: number | undefined;
}

export function ResultsCard({ experiment, shotNumber }: ResultsCardProps): ReactElement {
  const [t, names, language, id] = [
    useTranslator(experimentMessages),
    useTranslator(namesMessages),
    useLanguage(),
    useId(),
  ];
  const experimentContext = useExperimentContext();
  const { formatter, isReadoutVisible } = experimentContext;
  const keys = RESULT_KEYS.filter(isReadoutVisible);

  function formatShotResult({ flight }: SolvedShot, key: ResultKey): string {
    const value = getFlightResults(flight)[key];
    return value === null ? t('none') : formatter.formatResult(value, RESULT_UNITS[key]);
  }

  return (
    <section className="experiment-results" aria-label={t('results')}>
      <p className="text-muted">
        {shotNumber === undefined ? t('preview') : t('shot', { number: shotNumber })} ·{' '}
        {formatAim(experiment.config, formatter)}
      </p>
      <dl>
        {keys.map((key) => (
          <div key={key}>
            <dt id={id + key}>{names(key)}</dt>
            <dd>
              <output aria-labelledby={id + key} aria-live="off">
                {formatShotResult(experiment.mainShot, key)}
              </output>
            </dd>
            {experiment.extraShots.map((extra, index) => (
              <dd key={index} className="experiment-extra-result">
                {SHOT_LETTERS[index + 1]}: {formatShotResult(extra, key)}
              </dd>
            ))}
          </div>
        ))}
      </dl>
      {getOutcomeSentences(experiment, experimentContext, language).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </section>
  );
}
