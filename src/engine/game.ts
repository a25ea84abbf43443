import type { Size } from '@/math/vector';
import type { PointerState, PlayerInput } from './input';
import type { ParameterValues } from './parameters';
import type { Command, Rules, RunConfig } from './rules';
import type { Effects, FrameContext, Sound } from './presentation';

/** The interface that a game implements. The members declared here never mutate the state. */
export interface Game<State = unknown, Event = unknown> extends Rules<State, Event> {
  /** The playfield's size in view units, at most about 960 wide. The canvas is letterboxed to it. */
  getWorldSize(config: RunConfig): Size;
  /** Maps one tick of input to commands, emitting only changes. */
  mapInputToCommands(state: State, input: PlayerInput): readonly Command[];
  /** Must cover the whole playfield: the canvas is not cleared between frames. */
  draw(state: State, frame: FrameContext): void;
  /**
   * Draws an opponent's run of the same seed over this one. Without it, only the opponent's score is shown.
   */
  drawGhost?(state: State, ghost: State, frame: FrameContext): void;
  /** Synthesized in advance, so that the first playback does not drop a frame. */
  readonly sounds: readonly Sound[];
  /** Produces the sounds, particles and announcements for `event`. */
  handleEvent(state: State, event: Event, effects: Effects): void;
  /** Describes `state` in one or two sentences, for screen readers and the result card. */
  describeState(state: State, language: string): string;
  /** Required for games with aim parameters. The engine handles arrow keys and sliders. */
  readonly aimHandler?: AimHandler<State>;
}

export interface AimHandler<State> {
  /** Returns the aim for a drag, or null where releasing the pointer would cancel it. */
  getAimFromDrag(state: State, pointer: PointerState): ParameterValues | null;
  /** Produces feedback, such as a sound, when the player changes the aim. */
  handleAimChange(aim: ParameterValues, effects: Effects): void;
}
