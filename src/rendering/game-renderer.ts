import type { CanvasSurface } from './canvas-surface';
import { EffectsPlayer, type RenderSettings } from './effects-player';
import { FloatingText } from './floating-text';
import { WreckageSimulation } from './wreckage-simulation';

import type { Session } from '@/engine/session';
import type { Effects, FrameContext } from '@/engine/presentation';
import type { Size } from '@/math/vector';

/** The settings that affect graphics and sound, but never the simulation. */
export interface GameRenderSettings extends RenderSettings {
  language: string;
  showMeasurements: boolean;
  audioCues: boolean;
}

const SHAKE_DECAY_RATE = 14;
const MIN_SHAKE_PIXELS = 0.4;
/** A weaker shake, such as a cannon's recoil, does not vibrate the device. */
const MIN_VIBRATION_SHAKE_PIXELS = 3.5;
const VIBRATION_MS_PER_PIXEL = 8;
const MAX_VIBRATION_MS = 120;
/** Within this interval only a stronger hit vibrates again, so that a chain of hits is not continuous. */
const MIN_VIBRATION_INTERVAL_SECONDS = 0.25;
/** Animation continues this long after a run ends, so that a crash animation can finish. */
const POST_RUN_ANIMATION_SECONDS = 1.5;
/** Below this CSS width, games draw their compact HUD. */
const COMPACT_CSS_WIDTH = 620;

/** Draws a session on a canvas, and runs the particles, screen shake and sounds that its events request. */
export class GameRenderer<State, Event> {
  private readonly surface: CanvasSurface;
  private pixelSize: Size = { width: 1, height: 1 };
  private isCompact = false;
  private settings: GameRenderSettings;
  private readonly session: Session<State, Event>;
  private readonly effectsPlayer: EffectsPlayer;
  private readonly floatingText = new FloatingText();
  private readonly wreckage: WreckageSimulation<State, Event>;
  private shakePixels = 0;
  private translate = '';
  private timeSeconds = 0;
  private postRunSeconds = 0;
  private lastVibration = { timeSeconds: -Infinity, shakePixels: 0 };

  constructor(surface: CanvasSurface, session: Session<State, Event>, settings: GameRenderSettings) {
    this.surface = surface;
    this.session = session;
    this.settings = settings;
    this.wreckage = new WreckageSimulation(session);
    this.effectsPlayer = new EffectsPlayer(settings, { reducedMotionParticleFraction: 0.25 });
  }

  get effects(): Effects {
    const { session, effectsPlayer } = this;
    const { theme, language, audioCues } = this.settings;
    return {
      theme,
      language,
      audioCues,
      playSound: effectsPlayer.playSound,
      emitParticles: effectsPlayer.emitParticles,
      showFloatingText: (text, position, color) => this.floatingText.add(text, position, color),
      shakeScreen: (amount) => this.handleShake(amount),
      startSlowMotion: (timeScale, seconds) => session.startSlowMotion(timeScale, seconds),
      announce: session.announced.emit,
      setAim: (values) => session.player.aim.setValues(values, false),
    };
  }

  setProps(settings: GameRenderSettings): void {
    this.settings = settings;
    this.effectsPlayer.settings = settings;
  }

  resize(pixelSize: Size, cssWidth: number): void {
    this.pixelSize = pixelSize;
    this.isCompact = cssWidth < COMPACT_CSS_WIDTH;
  }

  renderFrame(elapsedSeconds: number): boolean {
    const isRunning = this.session.advance(elapsedSeconds);
    const isAnimating = this.advanceEffects(elapsedSeconds);
    this.draw();
    return isRunning || isAnimating;
  }

  clearEffects(): void {
    this.effectsPlayer.clear();
    this.floatingText.clear();
    this.shakePixels = 0;
  }

  /** Advances the effects by `elapsedSeconds`. Returns true if any is still active. */
  advanceEffects(elapsedSeconds: number): boolean {
    const { phase } = this.session.snapshot;
    if (phase === 'ready' || phase === 'paused') return false;
    this.postRunSeconds =
      phase === 'playing' ? POST_RUN_ANIMATION_SECONDS : this.postRunSeconds - elapsedSeconds;
    this.timeSeconds += elapsedSeconds;
    this.effectsPlayer.advance(elapsedSeconds);
    this.floatingText.advance(elapsedSeconds);
    this.shakePixels =
      this.shakePixels < MIN_SHAKE_PIXELS
        ? 0
        : this.shakePixels * Math.exp(-SHAKE_DECAY_RATE * elapsedSeconds);
    const hasActiveEffects =
      this.effectsPlayer.isActive || this.floatingText.isActive || this.shakePixels > 0;
    const isSettling = this.wreckage.advance(elapsedSeconds);
    return hasActiveEffects || isSettling || (phase !== 'playing' && this.postRunSeconds > 0);
  }

  draw(): void {
    const { surface, session, timeSeconds, isCompact } = this;
    const { game, simulation, ghost, player } = session;
    const { theme, language, reducedMotion, showMeasurements } = this.settings;
    const worldSize = game.getWorldSize(simulation.config);
    surface.beginFrame(worldSize, this.pixelSize, theme);
    const { context, scale, drawSprite, getBitmap, getOrCreateSprite, drawLayer } = surface;
    const frame: FrameContext = {
      context,
      viewSize: worldSize,
      theme,
      scale,
      drawSprite,
      getBitmap,
      getOrCreateSprite,
      isCompact,
      drawLayer,
      time: timeSeconds,
      language,
      reducedMotion,
      showMeasurements,
      interpolationAlpha: session.interpolationAlpha,
      aim: player.aim.values,
      pointerPosition: session.isAutomated ? null : player.input.pointerPosition,
      isDragging: player.aim.isDragging,
      drawEffects: () => {
        this.effectsPlayer.draw(context);
        this.floatingText.draw(surface);
      },
    };
    game.draw(this.wreckage.state, frame);
    if (ghost) game.drawGhost?.(simulation.state, ghost.state, frame);
    this.applyScreenShake(context.canvas);
  }

  private handleShake(shakePixels: number): void {
    const { reducedMotion, vibration } = this.settings;
    this.shakePixels = reducedMotion ? 0 : Math.max(this.shakePixels, shakePixels);
    if (vibration && !this.session.isAutomated) this.vibrateDevice(shakePixels);
  }

  private vibrateDevice(shakePixels: number): void {
    const { timeSeconds, lastVibration } = this;
    if (shakePixels < MIN_VIBRATION_SHAKE_PIXELS || !('vibrate' in navigator)) return;
    const isRecent = timeSeconds - lastVibration.timeSeconds < MIN_VIBRATION_INTERVAL_SECONDS;
    if (isRecent && shakePixels <= lastVibration.shakePixels) return;
    this.lastVibration = { timeSeconds, shakePixels };
    navigator.vibrate(Math.min(MAX_VIBRATION_MS, Math.round(shakePixels * VIBRATION_MS_PER_PIXEL)));
  }

  /** Translates the element, because translating the drawing would repaint every layer. */
  private applyScreenShake(canvas: HTMLCanvasElement): void {
    const getOffset = (frequency: number): number =>
      Math.round(this.shakePixels * Math.sin(this.timeSeconds * frequency));
    const translate = this.shakePixels > 0 ? `${getOffset(83)}px ${getOffset(67)}px` : '';
    if (translate !== this.translate) canvas.style.translate = this.translate = translate;
  }
}
