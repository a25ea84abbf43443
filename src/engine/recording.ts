import type { Simulation } from './simulation';
import type { Command, RunConfig } from './rules';
import { TICKS_PER_SECOND } from './rules';

export const MAX_RECORDING_HOURS = 2;
export const MAX_RECORDING_TICKS: number = MAX_RECORDING_HOURS * 3600 * TICKS_PER_SECOND;
export const MAX_RECORDING_COMMANDS = 500_000;

/** A complete run. It stores no score, which is always recomputed from the commands. */
export interface Recording {
  game: string;
  rulesVersion: number;
  config: RunConfig;
  tickCount: number;
  /** For each command, the ticks since the previous one. A separate array compresses better with deflate. */
  tickDeltas: readonly number[];
  commands: readonly Command[];
}

export function createRecording(
  game: string,
  { rules, config, tick, commandLog }: Pick<Simulation, 'rules' | 'config' | 'tick' | 'commandLog'>,
): Recording {
  return {
    game,
    rulesVersion: rules.rulesVersion,
    config,
    tickCount: tick,
    tickDeltas: commandLog.map((entry, index) => entry.tick - (commandLog[index - 1]?.tick ?? 0)),
    commands: commandLog.map((entry) => entry.command),
  };
}
