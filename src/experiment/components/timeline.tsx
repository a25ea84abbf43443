import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/icon-button';
import { NumberField } from '@/components/number-field';
import { useTranslator } from '@/i18n/translator';
import { sampleFlight } from '@/physics/projectile';
import { experimentMessages } from '../messages/experiment';
import { getSampleInterval } from '../model/display-options';
import type { Experiment } from '../model/experiment';
import { computeEnergy, QUANTITIES } from '../model/quantities';
import { roundToPrecision } from '../model/units';
import { useExperimentContext, useClockSelector } from './experiment-context';

const PLAYBACK_RATES = [0.1, 0.25, 0.5, 1, 2, 5, 10, 100];
const READOUT_QUANTITIES = [QUANTITIES.x, QUANTITIES.y, QUANTITIES.vx, QUANTITIES.vy, QUANTITIES.v];

function Scrubber({ duration }: { duration: number }): ReactElement {
  const t = useTranslator(experimentMessages);
  const { clock, formatter, isReadoutVisible, displayedExperiment } = useExperimentContext();
  const time = useClockSelector((current) => current.getReadoutTime(duration));
  const isTimeVisible = isReadoutVisible('flightTime');
  const sample =
    displayedExperiment &&
    isTimeVisible &&
    isReadoutVisible('probe') &&
    sampleFlight(displayedExperiment.mainShot.flight, time);
  const positionText = sample
    ? `, x ${formatter.formatResult(sample.x, 'm')}, y ${formatter.formatResult(sample.y, 'm')}`
    : '';
  // `max` is rounded up, so that the displayed flight time is accepted as input.
  const field = { name: t('time'), unit: 's', min: 0, max: roundToPrecision(duration * 1.005, 3) };
  return (
    <>
      <input
        type="range"
        aria-label={t('time')}
        aria-valuetext={isTimeVisible ? formatter.formatResult(time, 's') + positionText : undefined}
        min={0}
        max={100}
        step="any"
        value={duration === 0 ? 0 : (100 * time) / duration}
        onChange={(event) => clock.seek(duration * (event.target.valueAsNumber / 100))}
      />
      {isTimeVisible && (
        <span className="experiment-time" onFocus={() => !clock.hasEnded && clock.seek(time)}>
          <NumberField
            field={field}
            value={roundToPrecision(time, 5)}
            onChange={(seconds) => clock.seek(seconds)}
          />
        </span>
      )}
    </>
  );
}

function RateSelect(): ReactElement {
  const t = useTranslator(experimentMessages);
  const { clock, formatter } = useExperimentContext();
  const [selectedRate, automaticRate] = [
    useClockSelector((current) => current.selectedRate),
    useClockSelector((current) => current.automaticRate),
  ];
  const formatRate = (rate: number): string => `${formatter.formatInput(rate)}×`;
  return (
    <select
      aria-label={t('rate')}
      value={selectedRate ?? ''}
      onChange={(event) => clock.setRate(Number(event.target.value) || null)}
    >
      <option value="">{t('automatic', { value: formatRate(automaticRate) })}</option>
      {PLAYBACK_RATES.map((rate) => (
        <option key={rate} value={rate}>
          {formatRate(rate)}
        </option>
      ))}
    </select>
  );
}

export function FlightTimeline({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useTranslator(experimentMessages);
  const { clock, display } = useExperimentContext();
  const isRunning = useClockSelector(({ state }) => state === 'running');
  const intervalSeconds = getSampleInterval(experiment.duration, display.intervalSeconds);
  return (
    <div className="experiment-timeline" role="group" aria-label={t('timeline')}>
      <IconButton label={t('replay')} icon={RotateCcw} onClick={() => clock.rewind()} />
      <IconButton label={t('stepBack')} icon={StepBack} onClick={() => clock.step(-1, intervalSeconds)} />
      <IconButton
        className="primary"
        label={t(isRunning ? 'pause' : 'play')}
        icon={isRunning ? Pause : Play}
        onClick={() => (isRunning ? clock.pause() : clock.play())}
      />
      <IconButton
        label={t('stepForward')}
        icon={StepForward}
        onClick={() => clock.step(1, intervalSeconds)}
      />
      <Scrubber duration={experiment.duration} />
      <RateSelect />
    </div>
  );
}

/**
 * Shows the projectile's position and velocity. Screen readers also get the values of the arrows and energy
 * bars.
 */
export function MotionReadout({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useTranslator(experimentMessages);
  const { formatter, display } = useExperimentContext();
  const { formatResult } = formatter;
  const { flight } = experiment.mainShot;
  const time = useClockSelector((clock) => clock.getReadoutTime(experiment.duration));
  const sample = sampleFlight(flight, time);
  const { mass } = flight.launch;
  const { kinetic, potential } = computeEnergy(sample, flight.launch);
  const descriptions = [
    display.acceleration && `ax ${formatResult(sample.ax, 'm/s²')}, ay ${formatResult(sample.ay, 'm/s²')}`,
    display.force && `Fx ${formatResult(mass * sample.ax, 'N')}, Fy ${formatResult(mass * sample.ay, 'N')}`,
    display.energy &&
      `${t('kinetic')} ${formatResult(kinetic, 'J')}, ${t('potential')} ${formatResult(potential, 'J')}`,
  ];
  return (
    <div className="experiment-readout" role="group" aria-label={t('readoutLabel')}>
      {READOUT_QUANTITIES.map(({ symbol, unit, getValue }) => (
        <span key={symbol}>
          <i>{symbol}</i> {formatResult(getValue(sample), unit)}
        </span>
      ))}
      <span className="visually-hidden">{descriptions.filter(Boolean).join(', ')}</span>
    </div>
  );
}
