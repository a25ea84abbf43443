import { AimController } from './aim-controller';
import type { Game } from './game';
import { InputState } from './input-state';
import { NO_COMMANDS, type Simulation } from './simulation';
import type { Command } from './rules';

/** Converts a human player's device input, aim and button presses into each tick's commands. */
export class LivePlayer<State, Event> {
  readonly input = new InputState();
  readonly aim = new AimController();
  oneSwitch = false;
  private readonly game: Game<State, Event>;
  private queuedCommands: readonly Command[] = NO_COMMANDS;

  constructor(game: Game<State, Event>) {
    this.game = game;
  }

  /** True if the next tick may produce a command or change the aim. */
  get hasPendingInput(): boolean {
    return this.input.isActive || this.queuedCommands.length > 0 || this.oneSwitch;
  }

  /** Queues a command from a UI control, such as the selection of a shell. */
  queueCommand(command: Command): void {
    this.queuedCommands = [...this.queuedCommands, command];
    this.input.changed.emit();
  }

  clearQueuedCommands(): void {
    this.queuedCommands = NO_COMMANDS;
  }

  readCommands({ state, status }: Simulation<State, Event>): readonly Command[] {
    const { game, aim, oneSwitch, queuedCommands } = this;
    let input = this.input.readInput();
    if (game.aimHandler && oneSwitch) {
      if (!status.canFastForward) input = aim.applySwitchScan(input);
    } else if (game.aimHandler) {
      const pointer = input.activePointers.find(({ isPrimary }) => isPrimary);
      input = { ...input, activePointers: pointer ? [pointer] : [] };
      aim.applyDrag(pointer, pointer ? game.aimHandler.getAimFromDrag(state, pointer) : null);
      aim.applyPad(input);
    }
    this.clearQueuedCommands();
    return [...queuedCommands, ...game.mapInputToCommands(state, { ...input, aim: aim.values, oneSwitch })];
  }
}
