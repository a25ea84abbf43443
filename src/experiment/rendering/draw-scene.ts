import { getDistance } from '@/math/vector';
import { sampleFlight, type Flight, type FlightSample } from '@/physics/projectile';
import { BARREL_LENGTH, drawCannon } from '@/rendering/cannon';
import { worldToViewCoordinates } from '@/rendering/measurements';
import { SHOT_LETTERS } from '../model/config';
import type { SolvedShot } from '../model/experiment';
import type { FlightClock } from '../model/flight-clock';
import { drawEnergy } from './draw-energy';
import { drawLandscape, drawUnitGrid, getLandscapeStyle } from './draw-landscape';
import { drawFlights, drawStrobeCaption, drawTrails, getViewPosition } from './draw-paths';
import { getCannonScale, drawStructures } from './draw-structures';
import { drawTarget } from './draw-target';
import { drawTools } from './draw-tools';
import { drawVectors } from './draw-vectors';
import { drawLabel } from './labels';
import { OBJECT_SPRITES, OBJECT_BOUNDS } from './object-sprites';
import type { ExperimentFrame } from './scene';

/** The area around a projectile that labels avoid. */
const OBJECT_LABEL_CLEARANCE = { width: 18, height: 18 };

/** In radians. Rotation is only visual: the model has no spin. */
function getObjectRotation({ object, flight }: SolvedShot, sample: FlightSample): number {
  if (object === 'shuttlecock') return Math.atan2(-sample.vy, sample.vx);
  if (object === 'balloon' || flight.duration === 0) return 0;
  return (sample.t / flight.duration) * 2 * Math.PI * (object === 'piano' ? 1 : 2);
}

function drawObject(frame: ExperimentFrame, shot: SolvedShot, letter: string | undefined): void {
  const { context, surface, projection, time } = frame;
  const sample = sampleFlight(shot.flight, time);
  const position = worldToViewCoordinates(projection, sample);
  const { x, y, width, height } = OBJECT_BOUNDS;
  context.save();
  context.translate(position.x, position.y);
  context.rotate(getObjectRotation(shot, sample));
  context.drawImage(surface.getBitmap(OBJECT_SPRITES[shot.object]), x, y, width, height);
  context.restore();
  if (letter && time > 0) drawLabel(frame, letter, { x: position.x + 16, y: position.y - 16 });
}

function drawBackdrop(frame: ExperimentFrame, isCameraMoving: boolean): void {
  const { surface, projection, config, language, trails } = frame;
  const landscapeKey = `${getLandscapeStyle(config.gravity)} ${projection.origin.y}`;
  surface.drawLayer('landscape', landscapeKey, (context) => drawLandscape({ ...frame, context }));
  const drawGridAndTrails = (context: CanvasRenderingContext2D): void => {
    drawUnitGrid({ ...frame, context });
    drawTrails({ ...frame, context, labelBoxes: [] });
  };
  // While the camera moves, a cached layer would be invalid in the next frame, so draw directly.
  if (isCameraMoving) return drawGridAndTrails(frame.context);
  const labels = trails.map(({ number, label }) => [number, label]);
  surface.drawLayer(
    'grid',
    JSON.stringify([projection, config.units, language, labels]),
    drawGridAndTrails,
    true,
  );
}

function drawVectorsAndEnergy(frame: ExperimentFrame, flight: Flight, clock: FlightClock): void {
  const { throttledExperiment } = frame;
  if (!throttledExperiment) return;
  const sample = sampleFlight(
    throttledExperiment.mainShot.flight,
    clock.getReadoutTime(throttledExperiment.duration),
  );
  const readout = { flight: throttledExperiment.mainShot.flight, sample };
  // The velocity label at the landing would reveal a hidden impact speed.
  const revealsImpactSpeed = frame.time >= flight.duration && !frame.isReadoutVisible('impactSpeed');
  if (!revealsImpactSpeed) drawVectors(frame, flight, readout, clock.state === 'paused' && frame.time === 0);
  if (frame.display.energy) drawEnergy(frame, readout);
}

export function drawScene(
  frame: ExperimentFrame,
  clock: FlightClock,
  recoil: number,
  isCameraMoving: boolean,
): void {
  const { context, palette, projection, config, displayedExperiment, time } = frame;
  const [pivot, cannonScale] = [
    worldToViewCoordinates(projection, { x: 0, y: config.height }),
    getCannonScale(frame.viewSize),
  ];
  const isPlaying = clock.state === 'running' && !clock.hasEnded;
  const shots = displayedExperiment ? [displayedExperiment.mainShot, ...displayedExperiment.extraShots] : [];
  const drawObjects = (isInBarrel: boolean): void =>
    shots.forEach((shot, index) => {
      const isNearPivot =
        getDistance(getViewPosition(frame, shot.flight, time), pivot) < BARREL_LENGTH * cannonScale;
      if (isInBarrel === (isNearPivot && isPlaying))
        drawObject(frame, shot, shots.length > 1 ? SHOT_LETTERS[index] : undefined);
    });

  for (const { flight } of shots)
    frame.labelBoxes.push({ ...getViewPosition(frame, flight, time), ...OBJECT_LABEL_CLEARANCE });
  drawBackdrop(frame, isCameraMoving);
  drawStructures(frame);
  drawTarget(frame);
  if (displayedExperiment) drawFlights(frame, displayedExperiment, isPlaying);
  drawObjects(true);
  drawCannon(context, palette, {
    pivotPosition: pivot,
    angleDegrees: config.angle,
    scale: cannonScale,
    recoil,
    color: palette.teal,
  });
  if (displayedExperiment && frame.isReadoutVisible('vectors'))
    drawVectorsAndEnergy(frame, displayedExperiment.mainShot.flight, clock);
  drawObjects(false);
  drawTools(frame);
  if (displayedExperiment) drawStrobeCaption(frame, displayedExperiment);
}
