import { Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { IconButton } from '@/components/icon-button';
import { namesMessages } from '@/experiment/messages/names';
import { DEFAULT_EXPERIMENT_CONFIG, SHOT_LETTERS, type ExperimentConfig } from '@/experiment/model/config';
import { deserializeConfig } from '@/experiment/model/config-query';
import {
  computeTargetApproach,
  runExperiment,
  type Experiment,
  type SolvedShot,
} from '@/experiment/model/experiment';
import { RESULT_KEYS, RESULT_UNITS, getFlightResults } from '@/experiment/model/results';
import { getTargetRadius, measureMiss } from '@/experiment/model/target';
import { describeDifferences } from '@/experiment/model/trails';
import type { UnitFormatter } from '@/experiment/model/units';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { LabelField } from './label-field';
import { labMessages } from './messages';
import type { NotebookShot } from './notebook-store';

function listConditions(config: ExperimentConfig, formatter: UnitFormatter, language: string): string[] {
  const [t, names] = [labMessages(language), namesMessages(language)];
  const { target, wall, height } = config;
  const formatLength = (meters: number): string => formatter.formatInput(meters, 'm');
  const conditions = describeDifferences(config, DEFAULT_EXPERIMENT_CONFIG, names, formatter);
  if (target) {
    const radius = formatLength(getTargetRadius(target, height));
    conditions.push(t('targetCondition', { x: formatLength(target.x), y: formatLength(target.y), radius }));
    if (target.falls) conditions.push(t('targetFalls'));
  }
  if (wall)
    conditions.push(t('wallCondition', { x: formatLength(wall.x), height: formatLength(wall.height) }));
  return conditions;
}

interface ProjectileCellsProps {
  shot: SolvedShot;
  experiment: Experiment;
  formatter: UnitFormatter;
}

function ProjectileCells({ shot, experiment, formatter }: ProjectileCellsProps): ReactElement {
  const t = useTranslator(labMessages);
  const { flight } = shot;
  const results = getFlightResults(flight);

  function describeHit(): string {
    const { config, getTargetMotion } = experiment;
    if (!config.target || !getTargetMotion) return '';
    if (computeTargetApproach(shot, experiment)?.isHit) return t('hit');
    const { distance, direction } = measureMiss(flight, config.target, getTargetMotion);
    return t('miss', { distance: formatter.formatResult(distance, 'm'), direction });
  }

  return (
    <>
      <td>{formatter.formatInput(flight.launch.speed, 'm/s')}</td>
      <td>{formatter.formatInput(flight.launch.angle, '°')}</td>
      {RESULT_KEYS.map((key) => (
        <td key={key}>
          {results[key] === null ? '–' : formatter.formatResult(results[key], RESULT_UNITS[key])}
        </td>
      ))}
      <td className="lab-text-cell">{describeHit()}</td>
    </>
  );
}

export interface NotebookRowProps {
  shot: NotebookShot;
  formatter: UnitFormatter;
  onLoad(this: void, config: ExperimentConfig, number: number): void;
  onRemove(this: void): void;
}

/** The row of a shot, followed by one for each of its projectiles B to D. */
export function NotebookRow({ shot, formatter, onLoad, onRemove }: NotebookRowProps): ReactElement {
  const [t, names, language] = [useTranslator(labMessages), useTranslator(namesMessages), useLanguage()];
  const [, { number, query }] = shot;
  const experiment = useMemo(() => runExperiment(deserializeConfig(query)), [query]);
  const { config, mainShot, extraShots } = experiment;
  return (
    <>
      <tr>
        <th scope="row">
          <button
            type="button"
            className="lab-load-button"
            title={t('load', { number })}
            aria-label={t('load', { number })}
            onClick={() => onLoad(config, number)}
          >
            {number}
          </button>
        </th>
        <ProjectileCells shot={mainShot} experiment={experiment} formatter={formatter} />
        <td className="lab-text-cell">
          <LabelField shot={shot} />
        </td>
        <td className="lab-text-cell">{listConditions(config, formatter, language).join(' · ')}</td>
        <td className="lab-row-actions">
          <IconButton label={t('remove', { number })} icon={Trash2} onClick={onRemove} />
        </td>
      </tr>
      {extraShots.map((extra, index) => (
        <tr key={index} className="lab-extra-row">
          <th scope="row">{`${number} ${SHOT_LETTERS.charAt(index + 1)}`}</th>
          <ProjectileCells shot={extra} experiment={experiment} formatter={formatter} />
          <td className="lab-text-cell" colSpan={3}>
            {config.extras[index]?.object && names(extra.object)}
          </td>
        </tr>
      ))}
    </>
  );
}
