import { useState } from 'react';
import { getRequiredItem } from '@/math/required-item';
import { clamp, getDistance, type Vector } from '@/math/vector';
import { findClosestApproach, createStationaryMotion } from '@/physics/flight-path';
import { sampleFlight, type FlightSample } from '@/physics/projectile';
import { worldToViewCoordinates, viewToWorldCoordinates } from '@/rendering/measurements';
import { getSampleInterval } from '../../model/display-options';
import type { ShotTrail } from '../../model/trails';
import { roundToPrecision } from '../../model/units';
import type { ExperimentCamera } from '../../rendering/experiment-camera';
import type { TapeMeasure } from '../../rendering/scene';
import { useExperimentContext } from '../experiment-context';

/** Within this many view units, the probe snaps to the apex. */
const APEX_SNAP_DISTANCE = 7;

export interface MeasuringTools {
  tape: TapeMeasure | null;
  moveTape(this: void, tape: TapeMeasure): void;
  probe: FlightSample | null;
  /** Moves the probe to the point on any flight that is nearest to `point`. */
  dragProbe(this: void, point: Vector): void;
  /** Moves the probe along its flight (`steps.x`), or to another flight (`steps.y`). */
  nudgeProbe(this: void, steps: Vector): void;
}

/** Creates a horizontal tape measure near the center of the current view. */
function createDefaultTape({ projection, viewSize }: ExperimentCamera): TapeMeasure {
  const getWorldPoint = (fraction: number): Vector => {
    const { x, y } = viewToWorldCoordinates(projection, {
      x: viewSize.width * fraction,
      y: viewSize.height * 0.7,
    });
    return { x: roundToPrecision(x, 2), y: Math.max(0, roundToPrecision(y, 2)) };
  };
  return { start: getWorldPoint(0.35), end: getWorldPoint(0.6) };
}

/** Holds the positions of the tape measure and the probe. */
export function useMeasuringTools(camera: ExperimentCamera, trails: readonly ShotTrail[]): MeasuringTools {
  const { displayedExperiment, display, isReadoutVisible } = useExperimentContext();
  const [tape, moveTape] = useState<TapeMeasure | null>(null);
  const [probeLocation, setProbeLocation] = useState<{ flightIndex: number; t?: number }>({ flightIndex: 0 });
  if (display.tape !== Boolean(tape)) moveTape(display.tape ? createDefaultTape(camera) : null);

  const experiments = displayedExperiment
    ? [displayedExperiment, ...trails.map(({ experiment }) => experiment)]
    : [];
  const flights = experiments.flatMap(({ mainShot, extraShots }) =>
    [mainShot, ...extraShots].map(({ flight }) => flight),
  );
  const flight =
    display.probe && isReadoutVisible('probe')
      ? (flights[probeLocation.flightIndex] ?? flights[0])
      : undefined;
  const probe = flight
    ? sampleFlight(flight, probeLocation.t ?? roundToPrecision(flight.duration / 4, 1))
    : null;

  function dragProbe(point: Vector): void {
    const nearestSamples = flights.map((candidate) =>
      findClosestApproach(candidate, createStationaryMotion(point)),
    );
    const distances = nearestSamples.map((sample) => getDistance(sample, point));
    const flightIndex = distances.indexOf(Math.min(...distances));
    const [{ apex }, sample, { projection }] = [
      getRequiredItem(flights, flightIndex),
      getRequiredItem(nearestSamples, flightIndex),
      camera,
    ];
    const snapsToApex =
      apex &&
      getDistance(worldToViewCoordinates(projection, apex), worldToViewCoordinates(projection, sample)) <
        APEX_SNAP_DISTANCE;
    setProbeLocation({ flightIndex, t: (snapsToApex ? apex : sample).t });
  }

  function nudgeProbe(steps: Vector): void {
    if (!flight || !probe) return;
    const intervalSeconds = getSampleInterval(flight.duration, display.intervalSeconds);
    const flightIndex = (flights.indexOf(flight) + Math.sign(steps.y) + flights.length) % flights.length;
    setProbeLocation({
      flightIndex,
      t: clamp((Math.round(probe.t / intervalSeconds) + steps.x) * intervalSeconds, 0, flight.duration),
    });
  }

  return { tape, moveTape, probe, dragProbe, nudgeProbe };
}
