import type { Surface } from '@/engine/presentation';
import type { Size, Vector } from '@/math/vector';
import type { Flight, FlightSample } from '@/physics/projectile';
import type { Projection } from '@/rendering/measurements';
import type { Palette } from '@/rendering/palette';
import type { Experiment } from '../model/experiment';
import type { ShotTrail } from '../model/trails';
import type { ExperimentViewState } from '../model/view-state';

/**
 * A student's prediction, with `value` in SI units. Drawn as a flag (range), a line (height) or a ring
 * (time).
 */
export interface PredictionMarker {
  kind: 'range' | 'height' | 'time';
  value: number;
  label: string;
}

export interface LabeledPath {
  points: readonly Vector[];
  label: string;
}

/** What a lesson adds to the scene. */
export interface SceneAnnotations {
  marker?: PredictionMarker | null;
  /** Drawn dashed. An example is the trajectory that a misconception implies. */
  paths?: readonly LabeledPath[];
  /** World points that the camera must also fit. */
  extraFramingPoints?: readonly Vector[];
}

export interface TapeMeasure {
  start: Vector;
  end: Vector;
}

/** Everything that is drawn, independent of time. */
export interface ExperimentScene extends SceneAnnotations, ExperimentViewState {
  language: string;
  /**
   * The source of the numbers in labels, as in the surrounding DOM. It can lag behind `displayedExperiment`.
   */
  throttledExperiment: Experiment | null;
  trails: readonly ShotTrail[];
  /** The displayed main shot without air resistance. */
  vacuumFlight: Flight | null;
  tape: TapeMeasure | null;
  probe: FlightSample | null;
}

/** The main shot at the time that all readouts show. */
export interface ReadoutSample {
  flight: Flight;
  sample: FlightSample;
}

/** A scene with the drawing state of one animation frame. */
export interface ExperimentFrame extends ExperimentScene {
  surface: Surface;
  context: CanvasRenderingContext2D;
  viewSize: Size;
  palette: Palette;
  projection: Projection;
  time: number;
  /** The centers and sizes of the labels drawn so far in this frame. */
  labelBoxes: (Vector & Size)[];
}
