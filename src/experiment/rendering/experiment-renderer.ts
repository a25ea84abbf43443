import type { ParticleBurst, Sound } from '@/engine/presentation';
import { fromPolar } from '@/math/trigonometry';
import { clamp, type Size, type Vector } from '@/math/vector';
import { sampleFlight } from '@/physics/projectile';
import { BARREL_LENGTH } from '@/rendering/cannon';
import type { CanvasSurface } from '@/rendering/canvas-surface';
import { EffectsPlayer, type RenderSettings } from '@/rendering/effects-player';
import { worldToViewCoordinates } from '@/rendering/measurements';
import { PALETTES } from '@/rendering/palette';
import type { FlightClock } from '../model/flight-clock';
import { drawScene } from './draw-scene';
import { getCannonScale } from './draw-structures';
import type { ExperimentCamera } from './experiment-camera';
import { getFramingPoints } from './framing';
import type { ExperimentFrame, ExperimentScene } from './scene';

export interface ExperimentRendererProps {
  scene: ExperimentScene;
  settings: RenderSettings;
}

const LAUNCH_SOUND: Sound = {
  frequency: 90,
  wave: 'noise',
  releaseSeconds: 0.3,
  pitchSlide: -0.2,
  volume: 0.5,
};
const IMPACT_SOUND: Sound = {
  frequency: 70,
  wave: 'triangle',
  releaseSeconds: 0.15,
  pitchSlide: -0.2,
  noise: 0.6,
};
const HIT_SOUND: Sound = {
  frequency: 660,
  sustainSeconds: 0.1,
  releaseSeconds: 0.3,
  pitchJump: 330,
  pitchJumpSeconds: 0.09,
  volume: 0.4,
};
const HEIGHT_SOUND: Sound = {
  frequency: 220,
  wave: 'triangle',
  sustainSeconds: 0.08,
  releaseSeconds: 0.08,
  volume: 0.3,
};
const PITCH_RANGE_OCTAVES = 2;
const RECOIL_SECONDS = 0.35;

/** A view unit is 1/16 of the canvas's font size, so that the scene scales with the page's text. */
export const UNITS_PER_EM = 16;

export function getPixelsPerViewUnit(element: Element): number {
  return (parseFloat(getComputedStyle(element).fontSize) || UNITS_PER_EM) / UNITS_PER_EM;
}

/** Renders an `ExperimentScene` on a canvas, with its particles and sounds. */
export class ExperimentRenderer {
  private readonly surface: CanvasSurface;
  private readonly camera: ExperimentCamera;
  private readonly clock: FlightClock;
  private readonly effects: EffectsPlayer;
  private scene: ExperimentScene;
  private framingPoints: Vector[];
  private pixelSize: Size = { width: 1, height: 1 };
  private viewSize: Size = this.pixelSize;
  private recoil = 0;

  constructor(
    surface: CanvasSurface,
    camera: ExperimentCamera,
    clock: FlightClock,
    { scene, settings }: ExperimentRendererProps,
  ) {
    this.surface = surface;
    this.camera = camera;
    this.clock = clock;
    this.scene = scene;
    this.effects = new EffectsPlayer(settings, { reducedMotionParticleFraction: 0 });
    this.framingPoints = getFramingPoints(scene);
  }

  setProps({ scene, settings }: ExperimentRendererProps): void {
    this.scene = scene;
    this.effects.settings = settings;
    this.framingPoints = getFramingPoints(scene);
  }

  resize(pixelSize: Size): void {
    const scale = devicePixelRatio * getPixelsPerViewUnit(this.surface.context.canvas);
    this.pixelSize = pixelSize;
    this.viewSize = { width: pixelSize.width / scale, height: pixelSize.height / scale };
  }

  /** Advances by `elapsedSeconds` and draws. Returns true if another animation frame is required. */
  renderFrame(elapsedSeconds: number): boolean {
    const { surface, camera, clock, effects, viewSize } = this;
    const { theme, reducedMotion } = this.effects.settings;
    const isCameraMoving = camera.followPoints(
      this.framingPoints,
      viewSize,
      reducedMotion ? Infinity : elapsedSeconds,
    );
    const isPlaying = clock.advance(elapsedSeconds);
    this.recoil = Math.max(0, this.recoil - elapsedSeconds / RECOIL_SECONDS);
    effects.advance(elapsedSeconds);

    surface.beginFrame(viewSize, this.pixelSize, theme);
    const [{ context }, palette, { projection }] = [surface, PALETTES[theme], camera];
    const frame: ExperimentFrame = {
      ...this.scene,
      surface,
      context,
      viewSize,
      palette,
      projection,
      time: clock.time,
      labelBoxes: [],
    };
    drawScene(frame, clock, this.recoil, isCameraMoving);
    effects.draw(context);
    return isCameraMoving || isPlaying || effects.isActive || this.recoil > 0;
  }

  readonly handleLaunch = (): void => {
    const { height, angle } = this.scene.config;
    const { cloud, stone } = PALETTES[this.effects.settings.theme];
    const [pivot, barrel] = [
      worldToViewCoordinates(this.camera.projection, { x: 0, y: height }),
      fromPolar(BARREL_LENGTH * getCannonScale(this.viewSize), angle),
    ];
    const muzzle = { x: pivot.x + barrel.x, y: pivot.y - barrel.y };
    this.recoil = this.effects.settings.reducedMotion ? 0 : 1;
    this.effects.playSound(LAUNCH_SOUND);
    this.emitParticles({
      ...muzzle,
      colors: [cloud, stone],
      shape: 'puff',
      size: 9,
      direction: angle,
      spread: 80,
    });
  };

  /** Plays the effects of the impacts and the target hit in the time span (`from`, `to`]. */
  readonly handleAdvance = ({ from, to }: { from: number; to: number }): void => {
    const { displayedExperiment, isReadoutVisible } = this.scene;
    if (!displayedExperiment) return;
    const { soil, yellow, pink, teal } = PALETTES[this.effects.settings.theme];
    const isCrossed = (t: number): boolean => from < t && t <= to;
    for (const { flight } of [displayedExperiment.mainShot, ...displayedExperiment.extraShots]) {
      if (!flight.impact || !isCrossed(flight.impact.t)) continue;
      const position = worldToViewCoordinates(this.camera.projection, flight.impact);
      this.effects.playSound(IMPACT_SOUND);
      this.emitParticles({ ...position, colors: [soil], size: 3, direction: 90, spread: 120, gravity: 500 });
    }
    if (
      displayedExperiment.approach?.isHit &&
      isCrossed(displayedExperiment.approach.sample.t) &&
      isReadoutVisible('outcome')
    ) {
      const position = worldToViewCoordinates(this.camera.projection, displayedExperiment.approach.sample);
      this.effects.playSound(HIT_SOUND);
      this.emitParticles({ ...position, colors: [yellow, pink, teal], shape: 'chip', size: 5, gravity: 200 });
    }
  };

  /** Maps the projectile's height to pitch, and its x to stereo pan. */
  readonly playHeightTone = (): void => {
    const { displayedExperiment, display } = this.scene;
    if (!displayedExperiment || !display.heightTone) return;
    const { flight } = displayedExperiment.mainShot;
    const [sample, end] = [sampleFlight(flight, this.clock.time), sampleFlight(flight, flight.duration)];
    const heightFraction = sample.y / (Math.max(flight.apex?.y ?? 0, end.y) || 1);
    const pan = clamp((1.6 * sample.x) / (Math.abs(end.x) || 1) - 0.8, -1, 1);
    this.effects.playSound(HEIGHT_SOUND, 2 ** (PITCH_RANGE_OCTAVES * heightFraction), pan);
  };

  private emitParticles(burst: Omit<ParticleBurst, 'count' | 'speed' | 'lifetimeSeconds'>): void {
    this.effects.emitParticles({ count: 12, speed: 190, lifetimeSeconds: 0.6, ...burst });
  }
}
