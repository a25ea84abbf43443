import { Download } from 'lucide-react';
import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { createCsvBlob } from '@/codecs/csv';
import { NumberField } from '@/components/number-field';
import { SelectField } from '@/components/select-field';
import { useExperimentContext } from '@/experiment/components/experiment-context';
import { Chart, type ChartProps } from '@/experiment/components/panels/chart';
import { namesMessages } from '@/experiment/messages/names';
import { EXPERIMENT_PARAMETERS, type ExperimentConfig } from '@/experiment/model/config';
import { RESULT_KEYS, RESULT_UNITS, type ResultKey } from '@/experiment/model/results';
import { createDisplayField, convertToDisplayUnit, type UnitFormatter } from '@/experiment/model/units';
import { useLanguage } from '@/i18n/language';
import { getDecimalSeparator } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { downloadFile } from '@/platform/download';
import { labMessages } from './messages';
import { runSweep, getSweepKeys, getDefaultSweepRange, type SweepRange } from './sweep';
import { findSweepMaximum } from './sweep-maximum';

interface SweepChartProps {
  config: ExperimentConfig;
  range: SweepRange;
  resultKey: ResultKey;
  formatter: UnitFormatter;
  onChange(this: void, config: ExperimentConfig): void;
}

const SweepChart = memo(function SweepChart({
  config,
  range,
  resultKey,
  formatter,
  onChange,
}: SweepChartProps): ReactElement {
  const t = useTranslator(labMessages);
  const names = useTranslator(namesMessages);
  const language = useLanguage();
  const { key, from, to } = range;
  const { units, formatHeading, formatResult } = formatter;
  const [inputUnit, resultUnit] = [EXPERIMENT_PARAMETERS[key].unit, RESULT_UNITS[resultKey]];
  const convertValue = (value: number | null, unit: string): number | null =>
    value && convertToDisplayUnit(value, unit, units);
  const points = runSweep(config, range);
  const maximum = findSweepMaximum(points, config, key, resultKey);
  const data: ChartProps['data'] = [
    points.map(({ input }) => convertToDisplayUnit(input, inputUnit, units)),
    points.map(({ results }) => convertValue(results[resultKey], resultUnit)),
  ];
  const summary = maximum
    ? t(maximum.isConstant ? 'constant' : 'maximum', {
        result: formatResult(maximum.value, resultUnit),
        input: formatResult(maximum.input, inputUnit),
      })
    : t('noResult');

  function downloadCsv(): void {
    const header = [
      formatHeading(names(key), inputUnit),
      ...RESULT_KEYS.map((columnKey) => formatHeading(names(columnKey), RESULT_UNITS[columnKey])),
    ];
    const rows = points.map(({ input, results }) => [
      convertValue(input, inputUnit),
      ...RESULT_KEYS.map((columnKey) => convertValue(results[columnKey], RESULT_UNITS[columnKey])),
    ]);
    downloadFile(`sweep-${key}.csv`, createCsvBlob([header, ...rows], getDecimalSeparator(language)));
  }

  const maximumFraction =
    maximum && !maximum.isConstant && from !== to
      ? (maximum.input - Math.min(from, to)) / Math.abs(to - from)
      : null;
  return (
    <>
      <Chart
        title={formatHeading(names(resultKey), resultUnit)}
        xAxisLabel={formatHeading(names(key), inputUnit)}
        description={t('sweepDescription', { result: names(resultKey), input: names(key) })}
        seriesNames={[names(resultKey)]}
        data={data}
      >
        {maximumFraction !== null && (
          <div className="lab-maximum-marker" style={{ left: `${100 * maximumFraction}%` }} />
        )}
      </Chart>
      <div className="row experiment-toolbar">
        <b>{summary}</b>
        {maximum && !maximum.isConstant && (
          <button
            type="button"
            className="button"
            onClick={() => onChange({ ...config, [key]: maximum.input })}
          >
            {t('useMaximum')}
          </button>
        )}
        <span className="lab-grow" />
        <button type="button" className="button" onClick={downloadCsv}>
          <Download />
          {t('exportSweep')}
        </button>
      </div>
    </>
  );
});

/** Plots one result against one parameter, with the other parameters fixed. */
export function SweepPanel({ onChange }: Pick<SweepChartProps, 'onChange'>): ReactElement {
  const [t, names] = [useTranslator(labMessages), useTranslator(namesMessages)];
  const { config, formatter } = useExperimentContext();
  const [range, setRange] = useState(getDefaultSweepRange('angle'));
  const [resultKey, setResultKey] = useState<ResultKey>('range');
  // A sweep can take longer than a frame, so slider input has priority.
  const deferredConfig = useDeferredValue(config);
  const keys = getSweepKeys(config);
  if (!keys.includes(range.key)) setRange(getDefaultSweepRange('angle'));

  function renderBoundField(bound: 'from' | 'to'): ReactElement {
    const { parameter, value, convertToSi } = createDisplayField(
      config.units,
      EXPERIMENT_PARAMETERS[range.key],
      range[bound],
    );
    return (
      <span className="row">
        <b aria-hidden>{t(bound)}</b>
        <NumberField
          field={{ ...parameter, name: t(bound) }}
          value={value}
          onChange={(displayValue) => setRange({ ...range, [bound]: convertToSi(displayValue) })}
        />
      </span>
    );
  }

  return (
    <>
      <div className="row experiment-toolbar lab-sweep-controls">
        <SelectField<ResultKey>
          label={t('plot')}
          value={resultKey}
          options={RESULT_KEYS}
          getLabel={names}
          onChange={setResultKey}
        />
        <SelectField
          label={t('vary')}
          value={range.key}
          options={keys}
          getLabel={names}
          onChange={(key) => setRange(getDefaultSweepRange(key))}
        />
        <span className="row">
          {renderBoundField('from')}
          {renderBoundField('to')}
        </span>
      </div>
      <SweepChart
        config={deferredConfig}
        range={range}
        resultKey={resultKey}
        formatter={formatter}
        onChange={onChange}
      />
    </>
  );
}
