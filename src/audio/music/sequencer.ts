import type { Bar } from './arrangement';
import { createVoice, type Voice } from './instruments';

const START_DELAY_SECONDS = 0.05;
const FADE_OUT_SECONDS = 0.08;

/** Schedules consecutive bars on the context's clock. It has no timer, so it also renders offline. */
export class Sequencer {
  /** Connect this to a destination. It is disconnected when the last voice ends. */
  readonly output: GainNode;
  private readonly getNextBar: () => Bar | undefined;
  private readonly voices = new Set<Voice>();
  private bar: Bar | undefined = { notes: [], durationSeconds: START_DELAY_SECONDS };
  /** Set by the first call of `scheduleUntil`. */
  private barStartTime: number | undefined;
  private noteIndex = 0;

  /** The sequence ends when `getNextBar` returns undefined. */
  constructor(context: BaseAudioContext, getNextBar: () => Bar | undefined) {
    this.output = new GainNode(context);
    this.getNextBar = getNextBar;
  }

  /** True if every note has been scheduled and has ended. */
  get isFinished(): boolean {
    return !this.bar && this.voices.size === 0;
  }

  /** Schedules the notes that start before `endTime`. Notes missed during a stall are dropped. */
  scheduleUntil(endTime: number): void {
    this.barStartTime ??= this.output.context.currentTime;
    while (this.bar) {
      const note = this.bar.notes[this.noteIndex];
      const time: number = this.barStartTime + (note?.startSeconds ?? this.bar.durationSeconds);
      if (time >= endTime) return;
      if (note) {
        this.noteIndex++;
        if (time >= this.output.context.currentTime)
          this.addVoice(createVoice(this.output.context, note, time));
      } else {
        this.bar = this.getNextBar();
        this.barStartTime = time;
        this.noteIndex = 0;
      }
    }
  }

  /** Fades out, and then disconnects every node. */
  stop(): void {
    const { currentTime, state } = this.output.context;
    this.bar = undefined;
    this.output.gain.setTargetAtTime(0, currentTime, FADE_OUT_SECONDS / 6);
    for (const voice of this.voices) {
      voice.source.stop(currentTime + FADE_OUT_SECONDS);
      // A context that is not running dispatches no `ended` event.
      if (state !== 'running') this.removeVoice(voice);
    }
    if (this.isFinished) this.output.disconnect();
  }

  private addVoice(voice: Voice): void {
    this.voices.add(voice);
    voice.envelope.connect(this.output);
    voice.source.addEventListener('ended', () => this.removeVoice(voice));
  }

  private removeVoice(voice: Voice): void {
    this.voices.delete(voice);
    voice.source.disconnect();
    voice.envelope.disconnect();
    if (this.isFinished) this.output.disconnect();
  }
}
