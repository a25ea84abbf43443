import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { getPathSampleTimes } from '@/physics/flight-path';
import { sampleFlight, type Flight, type Launch, type FlightSample } from '@/physics/projectile';
import { experimentMessages } from '../../messages/experiment';
import { panelsMessages } from '../../messages/panels';
import { computeEnergy, QUANTITIES } from '../../model/quantities';
import { convertToDisplayUnit } from '../../model/units';
import { useExperimentContext } from '../experiment-context';
import { Chart, type ChartProps } from './chart';

const ENERGY_KEYS = ['kinetic', 'potential', 'total'] as const;
const { x, y, vx, vy, v, ax, ay } = QUANTITIES;
const MOTION_SERIES = { position: [x, y], velocity: [vx, vy, v], acceleration: [ax, ay] } as const;
const GRAPH_IDS = ['position', 'velocity', 'acceleration', 'energy'] as const;

type GraphId = (typeof GRAPH_IDS)[number];

interface GraphSeries {
  symbol: string;
  unit: string;
  getValue(this: void, sample: FlightSample, launch: Launch): number;
}

/** Tracks the clock by setting its style directly, without rendering. */
function TimeCursor({ duration }: { duration: number }): ReactElement {
  const { clock } = useExperimentContext();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const updatePosition = (): void =>
      ref.current?.style.setProperty('translate', `${100 * Math.min(1, clock.time / (duration || 1))}%`);
    updatePosition();
    return clock.changed.subscribe(updatePosition);
  }, [clock, duration]);
  return <div ref={ref} className="experiment-time-cursor" />;
}

function Graph({
  id,
  flight,
  samples,
}: {
  id: GraphId;
  flight: Flight;
  samples: FlightSample[];
}): ReactElement {
  const t = useTranslator(panelsMessages);
  const translateEnergy = useTranslator(experimentMessages);
  const { clock, formatter } = useExperimentContext();
  const series = useMemo(
    (): readonly GraphSeries[] =>
      id === 'energy'
        ? ENERGY_KEYS.map((key) => ({
            symbol: translateEnergy(key),
            unit: 'J',
            getValue: (sample, launch) => computeEnergy(sample, launch)[key],
          }))
        : MOTION_SERIES[id],
    [id, translateEnergy],
  );
  const data = useMemo(
    (): ChartProps['data'] => [
      samples.map((sample) => sample.t),
      ...series.map(({ getValue, unit }) =>
        samples.map((sample) => convertToDisplayUnit(getValue(sample, flight.launch), unit, formatter.units)),
      ),
    ],
    [series, samples, flight, formatter],
  );
  const seriesDescriptions = series.map(({ symbol, unit, getValue }) => {
    const formatValueAtTime = (time: number): string =>
      formatter.formatResult(getValue(sampleFlight(flight, time), flight.launch), unit);
    return t('seriesDescription', {
      name: symbol,
      first: formatValueAtTime(0),
      last: formatValueAtTime(flight.duration),
    });
  });
  return (
    <Chart
      title={formatter.formatHeading(t(id), series[0]?.unit ?? '')}
      xAxisLabel="t (s)"
      description={[t('graphDescription', { name: t(id) }), ...seriesDescriptions].join(' ')}
      seriesNames={series.map(({ symbol }) => symbol)}
      data={data}
      onSelectX={(fraction) => clock.seek(fraction * flight.duration)}
    >
      <TimeCursor duration={flight.duration} />
    </Chart>
  );
}

export function GraphsPanel({ flight }: { flight: Flight }): ReactElement {
  const t = useTranslator(panelsMessages);
  const [selectedIds, setSelectedIds] = useState<readonly GraphId[]>(['position', 'velocity']);
  const samples = useMemo(
    () => getPathSampleTimes(flight, 48).map((time) => sampleFlight(flight, time)),
    [flight],
  );
  const toggleGraph = (id: GraphId): void =>
    setSelectedIds(GRAPH_IDS.filter((other) => selectedIds.includes(other) !== (other === id)));
  return (
    <>
      <div className="row experiment-toolbar">
        {GRAPH_IDS.map((id) => (
          <button
            key={id}
            type="button"
            className="button"
            aria-pressed={selectedIds.includes(id)}
            onClick={() => toggleGraph(id)}
          >
            {t(id)}
          </button>
        ))}
      </div>
      <div className="experiment-charts">
        {selectedIds.map((id) => (
          <Graph key={id} id={id} flight={flight} samples={samples} />
        ))}
      </div>
    </>
  );
}
