import { EventEmitter } from '@/engine/event-emitter';
import { clamp } from '@/math/vector';
import { getGridStep } from '@/rendering/measurements';
import { roundToPrecision } from './units';

/** The longest real time for which a flight plays at `automaticRate`. */
const MAX_PLAYBACK_SECONDS = 6;
/** Faster updates are unreadable, and each one costs a layout. */
export const READOUT_UPDATES_PER_SECOND = 20;

/** After `rewind`, a `'paused'` clock stays at 0, whereas a `'scrubbed'` one runs. */
type FlightClockState = 'running' | 'scrubbed' | 'paused';

/** The flight time shared by the projectile, arrows, graphs and table. */
export class FlightClock {
  readonly changed = new EventEmitter();
  /** Emitted when `time` changes, by playing or by seeking. */
  readonly timeChanged = new EventEmitter();
  /** Emitted when playing starts from time 0. */
  readonly launched = new EventEmitter();
  /** Emitted with the time span that `advance` played. Seeking does not emit it. */
  readonly advanced = new EventEmitter<{ from: number; to: number }>();
  /** Emitted when `time` reaches `duration`, by playing or by seeking. */
  readonly landed = new EventEmitter();
  state: FlightClockState = 'scrubbed';
  duration = 0;
  /** Null selects `automaticRate`. */
  selectedRate: number | null = null;
  /** Infinity at the end, so that the projectile stays landed when `duration` changes. */
  private elapsedSeconds = 0;

  get time(): number {
    return Math.min(this.elapsedSeconds, this.duration);
  }

  get hasEnded(): boolean {
    return this.elapsedSeconds === Infinity;
  }

  get automaticRate(): number {
    return this.duration <= MAX_PLAYBACK_SECONDS ? 1 : getGridStep(this.duration / MAX_PLAYBACK_SECONDS);
  }

  private get rate(): number {
    return this.selectedRate ?? this.automaticRate;
  }

  /** The time that readouts show, at most `duration`: exact while stopped, and quantized while running. */
  getReadoutTime(duration: number): number {
    const stepSeconds = this.rate / READOUT_UPDATES_PER_SECOND;
    const isQuantized = this.state === 'running' && !this.hasEnded;
    return Math.min(
      duration,
      isQuantized
        ? roundToPrecision(Math.floor(this.elapsedSeconds / stepSeconds) * stepSeconds, 3)
        : this.elapsedSeconds,
    );
  }

  setDuration(duration: number): void {
    this.duration = duration;
    this.changed.emit();
  }

  setRate(rate: number | null): void {
    this.selectedRate = rate;
    this.changed.emit();
  }

  /** Seeks to 0, and plays unless paused. */
  rewind(): void {
    this.update(0, this.state === 'paused' ? 'paused' : 'running');
  }

  /** Seeks to 0, and clears the pause and `selectedRate`. */
  reset(): void {
    this.selectedRate = null;
    this.update(0, 'scrubbed');
  }

  play(): void {
    this.update(this.hasEnded ? 0 : this.elapsedSeconds, 'running');
  }

  pause(): void {
    this.update(this.elapsedSeconds, 'paused');
  }

  seek(time: number): void {
    const state = this.state === 'paused' ? 'paused' : 'scrubbed';
    this.update(time >= this.duration ? Infinity : Math.max(0, time), state);
  }

  /** Seeks to the next (`direction` 1) or previous (-1) multiple of `intervalSeconds`. */
  step(direction: number, intervalSeconds: number): void {
    const intervalCount = roundToPrecision(this.time / intervalSeconds, 9);
    const nextIndex = direction > 0 ? Math.floor(intervalCount) + 1 : Math.ceil(intervalCount) - 1;
    this.seek(roundToPrecision(nextIndex * intervalSeconds, 12));
  }

  /** Advances by `realSeconds` at the current rate. Returns true if the flight is still playing. */
  advance(realSeconds: number): boolean {
    if (this.state !== 'running' || this.hasEnded) return false;
    const from = this.time;
    const to = clamp(from + realSeconds * this.rate, 0, this.duration);
    if (from === 0) this.launched.emit();
    this.update(to === this.duration ? Infinity : to, 'running');
    this.advanced.emit({ from, to });
    return !this.hasEnded;
  }

  private update(elapsedSeconds: number, state: FlightClockState): void {
    const [previousTime, hadEnded] = [this.time, this.hasEnded];
    this.elapsedSeconds = elapsedSeconds;
    this.state = state;
    if (this.time !== previousTime) this.timeChanged.emit();
    if (this.hasEnded && !hadEnded) this.landed.emit();
    this.changed.emit();
  }
}
