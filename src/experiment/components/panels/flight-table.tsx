import { memo, useDeferredValue, useEffect, useMemo, useRef, type ReactElement } from 'react';
import { ScrollRegion } from '@/components/scroll-region';
import { useTranslator } from '@/i18n/translator';
import { sampleFlight, type Flight, type FlightSample } from '@/physics/projectile';
import { namesMessages } from '../../messages/names';
import { panelsMessages } from '../../messages/panels';
import { getSampleInterval, getIntervalTimes } from '../../model/display-options';
import type { FlightClock } from '../../model/flight-clock';
import { QUANTITY_COLUMNS } from '../../model/quantities';
import type { UnitFormatter } from '../../model/units';
import { useExperimentContext, useClockSelector } from '../experiment-context';

interface SampleRowProps {
  sample: FlightSample;
  isCurrent: boolean;
  formatter: UnitFormatter;
  clock: FlightClock;
}

const SampleRow = memo(function SampleRow({
  sample,
  isCurrent,
  formatter,
  clock,
}: SampleRowProps): ReactElement {
  const t = useTranslator(panelsMessages);
  return (
    <tr aria-current={isCurrent ? 'time' : undefined}>
      <th scope="row">
        <button
          type="button"
          // Keyboard users move through the rows with the time slider.
          tabIndex={-1}
          aria-label={t('goTo', { time: formatter.formatInput(sample.t, 's') })}
          onClick={() => clock.seek(sample.t)}
        >
          {formatter.formatInput(sample.t)}
        </button>
      </th>
      {QUANTITY_COLUMNS.slice(1).map(({ symbol, unit, getValue }) => (
        <td key={symbol}>{formatter.formatNumber(getValue(sample), unit)}</td>
      ))}
    </tr>
  );
});

/** One row per sample interval. The row at the clock's time is highlighted and scrolled into view. */
export function FlightTable({ flight: latestFlight }: { flight: Flight }): ReactElement {
  const names = useTranslator(namesMessages);
  const { display, formatter, clock } = useExperimentContext();
  const flight = useDeferredValue(latestFlight);
  const samples = useMemo(() => {
    const times = getIntervalTimes(
      flight.duration,
      getSampleInterval(flight.duration, display.intervalSeconds),
    );
    return times.map((t) => sampleFlight(flight, t));
  }, [flight, display.intervalSeconds]);
  const currentIndex = useClockSelector(({ time, hasEnded }) =>
    hasEnded ? samples.length - 1 : samples.findLastIndex(({ t }) => t <= time),
  );
  const scrollRegionRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const scrollRegion = scrollRegionRef.current;
    const row = scrollRegion?.querySelectorAll<HTMLElement>('tbody tr')[currentIndex];
    // Not scrollIntoView, which would also scroll the page.
    if (scrollRegion && row) scrollRegion.scrollTop = row.offsetTop - scrollRegion.clientHeight / 2;
  }, [currentIndex]);

  return (
    <ScrollRegion ref={scrollRegionRef} className="experiment-table" label={names('table')}>
      <table>
        <thead>
          <tr>
            {QUANTITY_COLUMNS.map(({ symbol, unit }) => (
              <th key={symbol} scope="col">
                {formatter.formatHeading(symbol, unit)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {samples.map((sample, index) => (
            <SampleRow
              key={index}
              sample={sample}
              isCurrent={index === currentIndex}
              formatter={formatter}
              clock={clock}
            />
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
