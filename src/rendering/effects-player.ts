import { playSound } from '@/audio/synthesizer';
import type { ParticleBurst, Sound, Theme } from '@/engine/presentation';
import { PALETTES } from './palette';
import { ParticleSystem } from './particle-system';

/** The user settings that every renderer applies. */
export interface RenderSettings {
  theme: Theme;
  reducedMotion: boolean;
  /** From 0 to 1. */
  volume: number;
  vibration: boolean;
}

interface EffectsPlayerOptions {
  /** The fraction of each burst's particles that is emitted with reduced motion. */
  reducedMotionParticleFraction: number;
}

/** Plays a renderer's sounds and particles according to `settings`. */
export class EffectsPlayer {
  settings: RenderSettings;
  private readonly options: EffectsPlayerOptions;
  private readonly particles = new ParticleSystem();

  constructor(settings: RenderSettings, options: EffectsPlayerOptions) {
    this.settings = settings;
    this.options = options;
  }

  /** True while any particle is alive. */
  get isActive(): boolean {
    return this.particles.isActive;
  }

  readonly playSound = (sound: Sound, playbackRate?: number, pan?: number): void => {
    playSound(sound, this.settings.volume, playbackRate, pan);
  };

  readonly emitParticles = (burst: ParticleBurst): void => {
    const fraction = this.settings.reducedMotion ? this.options.reducedMotionParticleFraction : 1;
    this.particles.emit(fraction === 1 ? burst : { ...burst, count: Math.ceil(burst.count * fraction) });
  };

  advance(elapsedSeconds: number): void {
    this.particles.advance(elapsedSeconds);
  }

  draw(context: CanvasRenderingContext2D): void {
    this.particles.draw(context, PALETTES[this.settings.theme]);
  }

  clear(): void {
    this.particles.clear();
  }
}
