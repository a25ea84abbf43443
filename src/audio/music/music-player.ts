import { arrangeFanfare, arrangeLoopBar, type Bar } from './arrangement';
import { Sequencer } from './sequencer';
import type { MusicSelection, MusicTheme } from './theme';

export interface MusicSettings {
  /** From 0 to 1. */
  volume: number;
  audioCues: boolean;
}

const SCHEDULE_INTERVAL_MS = 100;
const LOOK_AHEAD_SECONDS = 0.4;
/** Audio cues are too short for a triggered duck, so this gain applies for as long as they are enabled. */
const AUDIO_CUE_GAIN = 0.35;
const DUCKED_GAIN = 0.45;
const DUCK_ATTACK_SECONDS = 0.06;
const DUCK_RELEASE_SECONDS = 0.4;

/** Plays one theme in real time. While stopped it has no timer and no connected node. */
export class MusicPlayer {
  private readonly context: BaseAudioContext;
  private readonly theme: MusicTheme;
  private readonly getSelection: () => MusicSelection;
  private playback: { sequencer: Sequencer; intervalId: number; isLoop: boolean } | undefined;
  private settings: MusicSettings = { volume: 0, audioCues: false };
  /** The latest bar scheduled. The loop resumes there, so that short levels do not all repeat section A. */
  private barIndex = 0;
  private duckEndTime = 0;

  constructor(context: BaseAudioContext, theme: MusicTheme, getSelection: () => MusicSelection) {
    this.context = context;
    this.theme = theme;
    this.getSelection = getSelection;
  }

  setSettings(settings: MusicSettings): void {
    this.settings = settings;
    this.scheduleGain();
  }

  /** Has no effect if the loop is already playing. */
  startLoop(): void {
    if (this.playback?.isLoop) return;
    let nextBarIndex = this.barIndex;
    this.startPlayback(true, () => {
      this.barIndex = nextBarIndex++;
      const bar = arrangeLoopBar(this.theme, this.getSelection(), this.barIndex);
      // Drums would compete with the rhythm of the audio cues.
      return this.settings.audioCues
        ? { ...bar, notes: bar.notes.filter(({ part }) => part !== 'drums') }
        : bar;
    });
  }

  playFanfare(): void {
    const bars = arrangeFanfare(this.theme, this.getSelection());
    this.duckEndTime = 0;
    this.startPlayback(false, () => bars.shift());
  }

  /** Reduces the gain for at least `durationSeconds`. */
  duck(durationSeconds: number): void {
    this.duckEndTime = Math.max(this.duckEndTime, this.context.currentTime + durationSeconds);
    this.scheduleGain();
  }

  stopLoop(): void {
    if (this.playback?.isLoop) this.stop();
  }

  stop(): void {
    if (!this.playback) return;
    clearInterval(this.playback.intervalId);
    this.playback.sequencer.output.gain.cancelScheduledValues(this.context.currentTime);
    this.playback.sequencer.stop();
    this.playback = undefined;
  }

  private startPlayback(isLoop: boolean, getNextBar: () => Bar | undefined): void {
    this.stop();
    const sequencer = new Sequencer(this.context, getNextBar);
    // Only the timer creates voices, so that none is created inside an animation frame callback.
    const intervalId = window.setInterval(() => {
      sequencer.scheduleUntil(this.context.currentTime + LOOK_AHEAD_SECONDS);
      if (sequencer.isFinished) this.stop();
    }, SCHEDULE_INTERVAL_MS);
    this.playback = { sequencer, intervalId, isLoop };
    sequencer.output.gain.value = 0;
    sequencer.output.connect(this.context.destination);
    this.scheduleGain();
  }

  private scheduleGain(): void {
    if (!this.playback) return;
    const { gain } = this.playback.sequencer.output;
    const { currentTime } = this.context;
    const fullGain = this.settings.volume * (this.settings.audioCues ? AUDIO_CUE_GAIN : 1);
    const isDucked = this.duckEndTime > currentTime;
    gain.cancelScheduledValues(currentTime);
    gain.setTargetAtTime(fullGain * (isDucked ? DUCKED_GAIN : 1), currentTime, DUCK_ATTACK_SECONDS);
    if (isDucked) gain.setTargetAtTime(fullGain, this.duckEndTime, DUCK_RELEASE_SECONDS);
  }
}
