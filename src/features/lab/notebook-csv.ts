import { formatCsv, type CsvCell } from '@/codecs/csv';
import { namesMessages } from '@/experiment/messages/names';
import { LAUNCH_KEYS, EXPERIMENT_PARAMETERS, SHOT_LETTERS, type UnitSystem } from '@/experiment/model/config';
import { deserializeConfig } from '@/experiment/model/config-query';
import { computeTargetApproach, runExperiment } from '@/experiment/model/experiment';
import { RESULT_KEYS, RESULT_UNITS, getFlightResults } from '@/experiment/model/results';
import { getTargetRadius, measureMiss } from '@/experiment/model/target';
import { createUnitFormatter, convertToDisplayUnit } from '@/experiment/model/units';
import { getDecimalSeparator } from '@/i18n/numbers';
import type { Records } from '@/storage/records';
import { labMessages } from './messages';
import { sortNewestFirst } from './notebook-numbers';
import type { NotebookEntry } from './notebook-store';

const SHOTS_PER_CHUNK = 500;
const BYTE_ORDER_MARK = '\uFEFF';

function createHeader(units: UnitSystem, language: string): CsvCell[] {
  const [t, names] = [labMessages(language), namesMessages(language)];
  const { formatHeading } = createUnitFormatter(units, language);
  return [
    t('number'),
    t('label'),
    ...LAUNCH_KEYS.map((key) => formatHeading(names(key), EXPERIMENT_PARAMETERS[key].unit)),
    names('object'),
    formatHeading(names('wallx'), 'm'),
    formatHeading(names('wallheight'), 'm'),
    ...RESULT_KEYS.map((key) => formatHeading(names(key), RESULT_UNITS[key])),
    t('projectile'),
    ...(['targetx', 'targety', 'targetradius'] as const).map((key) => formatHeading(names(key), 'm')),
    t('targetFalls'),
    t('hit'),
    formatHeading(t('missDistance'), 'm'),
  ];
}

/** One row for each of the entry's projectiles, A to D. */
function createRows(
  { number, label, query }: NotebookEntry,
  units: UnitSystem,
  language: string,
): CsvCell[][] {
  const names = namesMessages(language);
  const convertCell = (value: number | null | undefined, unit = 'm'): CsvCell =>
    typeof value === 'number' ? convertToDisplayUnit(value, unit, units) : null;
  const experiment = runExperiment(deserializeConfig(query));
  const { config, getTargetMotion } = experiment;
  const { target, wall } = config;
  return [experiment.mainShot, ...experiment.extraShots].map((shot, index) => {
    const { flight } = shot;
    const results = getFlightResults(flight);
    const approach = computeTargetApproach(shot, experiment);
    const miss =
      target && getTargetMotion && !approach?.isHit ? measureMiss(flight, target, getTargetMotion) : null;
    return [
      number,
      label,
      ...LAUNCH_KEYS.map((key) => convertCell(flight.launch[key], EXPERIMENT_PARAMETERS[key].unit)),
      names(shot.object),
      convertCell(wall?.x),
      convertCell(wall?.height),
      ...RESULT_KEYS.map((key) => convertCell(results[key], RESULT_UNITS[key])),
      SHOT_LETTERS.charAt(index),
      convertCell(target?.x),
      convertCell(target?.y),
      convertCell(target && getTargetRadius(target, config.height)),
      target && Number(target.falls),
      approach && Number(approach.isHit),
      convertCell(miss?.distance),
    ];
  });
}

/**
 * Yields the notebook as chunks of CSV text, oldest shot first. `progress` is the fraction of shots
 * exported.
 */
export function* generateNotebookCsv(
  entries: Records<NotebookEntry>,
  units: UnitSystem,
  language: string,
): Generator<{ text: string; progress: number }> {
  const shots = sortNewestFirst(entries).reverse();
  yield { text: formatCsv([createHeader(units, language)], getDecimalSeparator(language)), progress: 0 };
  for (let start = 0; start < shots.length; start += SHOTS_PER_CHUNK) {
    const chunk = shots.slice(start, start + SHOTS_PER_CHUNK);
    const rows = chunk.flatMap(([, entry]) => createRows(entry, units, language));
    // The header contains "°", so the first chunk already starts with a byte order mark.
    const text = formatCsv(rows, getDecimalSeparator(language)).replace(BYTE_ORDER_MARK, '');
    yield { text: `\r\n${text}`, progress: (start + chunk.length) / shots.length };
  }
}
