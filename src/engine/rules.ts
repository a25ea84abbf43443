import type { ParameterDefinition, ParameterValues } from './parameters';

/** Twice a 60 Hz refresh rate, so that every frame includes a tick that applies new input. */
export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;

/** Together with the commands, everything that may affect a run. */
export interface RunConfig {
  mode: string;
  /** One-based. */
  level: number;
  seed: number;
  /** The rule parameters. Aim parameters are arguments of each shot's command. */
  parameters: ParameterValues;
}

/**
 * A kind (a small integer) and its arguments. Integers compress best in links. Commands also come from
 * untrusted links, so `step` must clamp each argument and ignore invalid commands.
 */
export type Command = readonly [kind: number, ...values: number[]];

export type RunOutcome = 'playing' | 'won' | 'lost';

export interface RunStatus {
  outcome: RunOutcome;
  score: number;
  /** 1 to 3, for a won level. */
  stars?: number;
  /** The state cannot change until a command arrives, so the session stops ticking. */
  isIdle?: boolean;
  /** The player has no input to give, and may fast-forward. */
  canFastForward?: boolean;
}

export type EmitEvent<Event> = (event: Event) => void;

/** A game's deterministic logic. It produces bit-identical states on every platform. */
export interface Rules<State = unknown, Event = unknown> {
  /** Incremented whenever the same commands would give a different result. */
  readonly rulesVersion: number;
  getParameters(mode: string, level: number): readonly ParameterDefinition[];
  createInitialState(config: RunConfig): State;
  /** Advances one tick. This is the only function that mutates the state. */
  step(state: State, commands: readonly Command[], emit: EmitEvent<Event>): void;
  getStatus(state: State): RunStatus;
  /** The commands that a competent player would send on this tick. */
  getAutoplayCommands(state: State): readonly Command[];
  /** For state that is more than plain data, such as a physics engine's world. */
  readonly resources?: StateResources<State>;
}

export interface StateResources<State> {
  /** Must resolve before the first `step`. `createInitialState` and drawing do not wait for it. */
  load(): Promise<void>;
  cloneState(state: State): State;
  disposeState(state: State): void;
}
