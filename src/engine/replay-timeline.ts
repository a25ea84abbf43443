import { getRequiredItem } from '@/math/required-item';
import { clamp } from '@/math/vector';
import type { Recording } from './recording';
import { NO_COMMANDS, Simulation, type LogEntry } from './simulation';
import { TICKS_PER_SECOND, type Command, type Rules } from './rules';

/** A seek starts from a checkpoint, so it simulates at most one checkpoint interval. */
const MIN_CHECKPOINT_INTERVAL_TICKS = 2 * TICKS_PER_SECOND;
const MAX_CHECKPOINTS = 600;
const SCORE_INTERVAL_TICKS = TICKS_PER_SECOND / 4;

export type ValidationResult = 'incomplete' | 'valid' | 'invalid';

/**
 * Validates `recording` by simulating it, and stores a checkpoint every `checkpointIntervalTicks` for
 * seeking.
 */
export class ReplayTimeline {
  readonly recording: Recording;
  private readonly simulation: Simulation;
  private readonly commandLog: LogEntry[];
  private readonly commandsByTick = new Map<number, Command[]>();
  private readonly checkpoints: Simulation[] = [];
  private readonly scores: number[] = [];
  private readonly checkpointIntervalTicks: number;

  constructor(rules: Rules, recording: Recording) {
    this.recording = recording;
    this.simulation = new Simulation(rules, recording.config);
    this.checkpointIntervalTicks = Math.max(
      MIN_CHECKPOINT_INTERVAL_TICKS,
      Math.ceil(recording.tickCount / MAX_CHECKPOINTS),
    );
    let tick = 0;
    this.commandLog = recording.commands.map((command, index) => {
      tick += getRequiredItem(recording.tickDeltas, index);
      const tickCommands = this.commandsByTick.get(tick) ?? [];
      tickCommands.push(command);
      this.commandsByTick.set(tick, tickCommands);
      return { tick, command };
    });
  }

  /** The score that `validate` has reached: the run's final score once it is complete. */
  get score(): number {
    return this.simulation.status.score;
  }

  /** Simulates up to `maxTickCount` more ticks, so that the caller can yield to the browser between calls. */
  validate(maxTickCount: number): ValidationResult {
    const { simulation, recording } = this;
    for (let remainingTicks = maxTickCount; remainingTicks > 0; remainingTicks--) {
      if (simulation.tick % this.checkpointIntervalTicks === 0) this.checkpoints.push(simulation.fork());
      if (simulation.tick % SCORE_INTERVAL_TICKS === 0) this.scores.push(simulation.status.score);
      if (simulation.tick === recording.tickCount)
        return simulation.commandLog.length === this.commandLog.length ? 'valid' : 'invalid';
      if (!simulation.advance(this.commandSource(simulation))) return 'invalid';
    }
    return 'incomplete';
  }

  readonly commandSource = (simulation: Simulation): readonly Command[] =>
    this.commandsByTick.get(simulation.tick) ?? NO_COMMANDS;

  getScoreAtTick(tick: number): number {
    return tick >= this.recording.tickCount
      ? this.score
      : getRequiredItem(this.scores, Math.floor(tick / SCORE_INTERVAL_TICKS));
  }

  /** Returns a new simulation at `requestedTick`, with its command log. The caller must dispose of it. */
  createSimulationAtTick(requestedTick: number): Simulation {
    const tick = clamp(Math.round(requestedTick), 0, this.recording.tickCount);
    const simulation = getRequiredItem(
      this.checkpoints,
      Math.floor(tick / this.checkpointIntervalTicks),
    ).fork();
    for (let remainingTicks = tick - simulation.tick; remainingTicks > 0; remainingTicks--)
      simulation.advance(this.commandSource(simulation));
    simulation.commandLog = this.commandLog.filter((entry) => entry.tick < tick);
    return simulation;
  }

  dispose(): void {
    for (const simulation of [this.simulation, ...this.checkpoints]) simulation.dispose();
  }
}
