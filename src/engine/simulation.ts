import { resolveValues, filterRuleParameters } from './parameters';
import type { Command, EmitEvent, Rules, RunConfig, RunStatus } from './rules';

export interface LogEntry {
  tick: number;
  command: Command;
}

export const NO_COMMANDS: readonly Command[] = [];

/** Creates a config with every rule parameter at its default. */
export function createDefaultConfig(rules: Rules, selection: Omit<RunConfig, 'parameters'>): RunConfig {
  return {
    ...selection,
    parameters: resolveValues(filterRuleParameters(rules.getParameters(selection.mode, selection.level))),
  };
}

export function ignoreEvent(): void {}

/** One run of a game: its state, tick count and command log. It has no clock. */
export class Simulation<State = unknown, Event = unknown> {
  readonly rules: Rules<State, Event>;
  readonly config: RunConfig;
  readonly state: State;
  status: RunStatus;
  tick = 0;
  commandLog: LogEntry[] = [];

  constructor(
    rules: Rules<State, Event>,
    config: RunConfig,
    state: State = rules.createInitialState(config),
  ) {
    this.rules = rules;
    this.config = config;
    this.state = state;
    this.status = rules.getStatus(state);
  }

  get isOver(): boolean {
    return this.status.outcome !== 'playing';
  }

  /**
   * Simulates one tick. Returns false, without counting a tick, if the run is over or idle with no commands.
   */
  advance(commands: readonly Command[], emit: EmitEvent<Event> = ignoreEvent): boolean {
    if (this.isOver || (this.status.isIdle && commands.length === 0)) return false;
    for (const command of commands) this.commandLog.push({ tick: this.tick, command });
    this.rules.step(this.state, commands, emit);
    this.tick++;
    this.status = this.rules.getStatus(this.state);
    return true;
  }

  /** Returns an independent copy at the current tick, with an empty command log. */
  fork(): Simulation<State, Event> {
    const state = this.rules.resources?.cloneState(this.state) ?? structuredClone(this.state);
    const fork = new Simulation(this.rules, this.config, state);
    fork.tick = this.tick;
    return fork;
  }

  dispose(): void {
    this.rules.resources?.disposeState(this.state);
  }
}
