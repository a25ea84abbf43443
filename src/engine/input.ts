import type { Vector } from '@/math/vector';
import type { ParameterValues } from './parameters';

export const ACTIONS = ['left', 'right', 'up', 'down', 'fire', 'alt', 'fast'] as const;
export type Action = (typeof ACTIONS)[number];

/** An action, or one of the two controls that the session handles and games never receive. */
export type Control = Action | 'pause' | 'restart';
export type PlayerIndex = 0 | 1;

/** The receiver of device input. `source` identifies the key or button, so that two can hold one action. */
export interface Controller {
  press(source: string, control: Control, player: PlayerIndex): void;
  release(source: string): void;
  setStickAxes(player: PlayerIndex, stick: Vector): void;
  /** Cancels a drag if there is one, and otherwise toggles pause. */
  handleEscape(): void;
}

/** The combined state of keys, a gamepad and on-screen buttons. */
export interface PadState {
  /** From -1 to 1, positive right and down. Keys give integers and a stick gives fractions. */
  x: number;
  y: number;
  held: ReadonlySet<Action>;
  /** Pressed since the last tick. A tap shorter than a tick appears only here. */
  pressed: ReadonlySet<Action>;
}

/** A finger, stylus or pressed mouse on the playfield, in view units. */
export interface PointerState extends Vector {
  start: Vector;
  isTouch: boolean;
  /** No other pointer was down when it was pressed. Games with an `aimHandler` receive only this pointer. */
  isPrimary: boolean;
  /** Each is true for one tick. A very short tap sets both in the same tick. */
  justPressed: boolean;
  justReleased: boolean;
}

export interface InputSnapshot {
  /** All devices combined, for one player. */
  pad: PadState;
  /** For two players: the arrow keys and first gamepad, then the letter keys and second gamepad. */
  pads: readonly [PadState, PadState];
  /** Oldest first. A cancelled pointer disappears without `justReleased`. */
  activePointers: readonly PointerState[];
  /** The new position of the mouse or a finger, or null if none moved since the last tick. */
  movedPointerPosition: Vector | null;
  /** The last known position of the mouse or a finger. */
  pointerPosition: Vector | null;
}

/** The input from which a game derives its commands. */
export interface PlayerInput extends InputSnapshot {
  aim: ParameterValues;
  /** The player has only `fire`, so the game must be playable with it alone. */
  oneSwitch: boolean;
}

/** True if `fire` or a pointer was just pressed, which is all the input that one-switch mode has. */
export function isTapped({ pad, activePointers }: InputSnapshot): boolean {
  return pad.pressed.has('fire') || activePointers.some((pointer) => pointer.justPressed);
}

const IDLE_PAD: PadState = { x: 0, y: 0, held: new Set(), pressed: new Set() };

export const NO_INPUT: InputSnapshot = {
  pad: IDLE_PAD,
  pads: [IDLE_PAD, IDLE_PAD],
  activePointers: [],
  movedPointerPosition: null,
  pointerPosition: null,
};
