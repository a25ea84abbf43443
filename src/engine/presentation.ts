// The drawing and audio interfaces that a game receives. Types only: the engine never uses the DOM.
import type { Box, Size, Vector } from '@/math/vector';
import type { ParameterValues } from './parameters';

export type Theme = 'light' | 'dark';

/**
 * An image that is rasterized once per size and theme. It is cached by identity, so keep it in a constant.
 */
export interface Sprite {
  /** The area that `draw` covers, relative to the sprite's origin. */
  bounds: Box;
  draw(context: CanvasRenderingContext2D, theme: Theme): void;
}

/** A canvas scaled to view units, with y down. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly viewSize: Size;
  readonly theme: Theme;
  /** Device pixels per view unit. */
  readonly scale: number;
  /**
   * Copies `sprite` to whole device pixels, which is the fastest way to draw. Ignores the context's
   * transform.
   */
  drawSprite(sprite: Sprite, x: number, y: number): void;
  /** Returns the sprite's bitmap, for drawing it rotated or scaled. It is valid for the current frame. */
  getBitmap(sprite: Sprite): HTMLCanvasElement;
  /** Returns the sprite cached under `key`, for content created during play such as text. */
  getOrCreateSprite(key: string, createSprite: () => Sprite): Sprite;
  /**
   * Fills the view with a cached layer that is redrawn only when `version` changes. Opaque layers are
   * faster.
   */
  drawLayer(
    name: string,
    version: string | number,
    draw: (context: CanvasRenderingContext2D) => void,
    isTransparent?: boolean,
  ): void;
}

export interface FrameContext extends Surface {
  /** The interpolation fraction from the previous tick (0) to the latest (1). */
  readonly interpolationAlpha: number;
  /** Animation time in seconds. It continues briefly after a run ends. */
  readonly time: number;
  readonly language: string;
  readonly reducedMotion: boolean;
  /** The canvas is phone-sized, so text should be drawn larger. */
  readonly isCompact: boolean;
  /** The Measure switch is on. */
  readonly showMeasurements: boolean;
  readonly aim: ParameterValues;
  /** The last position of the player's mouse or finger. Null in a demo or a replay. */
  readonly pointerPosition: Vector | null;
  /** A pointer is setting the aim. */
  readonly isDragging: boolean;
  /** Draws particles and floating text under the context's transform, so that they follow a camera. */
  drawEffects(): void;
}

export interface Sound {
  /** In hertz. */
  frequency: number;
  wave?: 'sine' | 'triangle' | 'saw' | 'square' | 'noise';
  /** The duration at full volume. */
  sustainSeconds?: number;
  releaseSeconds: number;
  /** From 0 to 1. */
  volume?: number;
  /** Changes the frequency by about 500 Hz per second for each unit. */
  pitchSlide?: number;
  /** Hertz added after `pitchJumpSeconds`, for a two-note chime. */
  pitchJump?: number;
  pitchJumpSeconds?: number;
  /** From 0 to about 3. */
  noise?: number;
}

export interface ParticleBurst extends Vector {
  count: number;
  /** Particles cycle through these. */
  colors: readonly string[];
  shape?: 'dot' | 'chip' | 'feather' | 'puff';
  /** In view units and seconds. */
  speed: number;
  size: number;
  lifetimeSeconds: number;
  gravity?: number;
  /** The emission cone, in degrees counterclockwise from the right. A full circle by default. */
  direction?: number;
  spread?: number;
}

/** The feedback that an event handler can produce. None of it affects the rules. */
export interface Effects {
  readonly theme: Theme;
  readonly language: string;
  /** The player enabled sounds that convey what is on screen. */
  readonly audioCues: boolean;
  /** `rate` multiplies the pitch; `pan` runs from -1 (left) to 1. */
  playSound(sound: Sound, rate?: number, pan?: number): void;
  emitParticles(emitParticles: ParticleBurst): void;
  /** Shows text that rises from `position` and fades out. */
  showFloatingText(text: string, position: Vector, color?: string): void;
  shakeScreen(viewUnits: number): void;
  /** Runs the game at `timeScale` for `seconds` of real time. Scale 0 is a hit-stop. */
  startSlowMotion(timeScale: number, seconds: number): void;
  /** Announces `sentence` to screen readers. */
  announce(sentence: string): void;
  /** Sets the aim and its sliders: to a demo's shot, or back to a player's own at the start of their turn. */
  setAim(values: ParameterValues): void;
}
