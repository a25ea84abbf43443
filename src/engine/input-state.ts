import { clamp, type Vector } from '@/math/vector';
import {
  NO_INPUT,
  type Action,
  type PointerState,
  type InputSnapshot,
  type PadState,
  type PlayerIndex,
} from './input';
import { EventEmitter } from './event-emitter';

interface ActionPress {
  action: Action;
  player: PlayerIndex;
}

const CENTERED_STICK: Vector = { x: 0, y: 0 };

/** Accumulates device input between ticks. */
export class InputState {
  readonly changed = new EventEmitter();
  pointerPosition: Vector | null = null;
  private readonly held = new Map<string, ActionPress>();
  private pressed: ActionPress[] = [];
  private sticks: [Vector, Vector] = [CENTERED_STICK, CENTERED_STICK];
  private readonly activePointers = new Map<number, PointerState>();
  private movedPointerPosition: Vector | null = null;

  /** True while any control is held, or an event has not been read. */
  get isActive(): boolean {
    const isStickDeflected = this.sticks.some(({ x, y }) => x !== 0 || y !== 0);
    return (
      isStickDeflected ||
      this.held.size + this.pressed.length + this.activePointers.size > 0 ||
      this.movedPointerPosition !== null
    );
  }

  get hasActivePointers(): boolean {
    return this.activePointers.size > 0;
  }

  isHeld(action: Action): boolean {
    return [...this.held.values()].some((press) => press.action === action);
  }

  press(source: string, action: Action, player: PlayerIndex = 0): void {
    this.held.set(source, { action, player });
    this.tap(action, player);
  }

  tap(action: Action, player: PlayerIndex = 0): void {
    this.pressed.push({ action, player });
    this.changed.emit();
  }

  release(source: string): void {
    if (this.held.delete(source)) this.changed.emit();
  }

  setStickAxes(player: PlayerIndex, stick: Vector): void {
    this.sticks[player] = stick;
    this.changed.emit();
  }

  handlePointerDown(id: number, position: Vector, isTouch: boolean): void {
    this.activePointers.set(id, {
      ...position,
      start: position,
      isTouch,
      isPrimary: !this.hasActivePointers,
      justPressed: true,
      justReleased: false,
    });
    this.handlePointerMove(id, position);
  }

  handlePointerMove(id: number, position: Vector): void {
    const pointer = this.activePointers.get(id);
    if (pointer && !pointer.justReleased) Object.assign(pointer, position);
    this.movedPointerPosition = position;
    this.pointerPosition = position;
    this.changed.emit();
  }

  handlePointerUp(id: number): void {
    const pointer = this.activePointers.get(id);
    if (pointer) pointer.justReleased = true;
    this.changed.emit();
  }

  /** Removes the pointer `id`, or all pointers, without a release, so that no shot is fired. */
  cancelPointers(id?: number): void {
    if (id === undefined) this.activePointers.clear();
    else this.activePointers.delete(id);
    this.changed.emit();
  }

  releaseAll(): void {
    this.held.clear();
    this.pressed = [];
    this.sticks = [CENTERED_STICK, CENTERED_STICK];
    this.cancelPointers();
  }

  /** Returns the input for one tick, and clears one-time events such as presses. */
  readInput(): InputSnapshot {
    if (!this.isActive) return { ...NO_INPUT, pointerPosition: this.pointerPosition };
    const input: InputSnapshot = {
      pad: this.createPad([0, 1]),
      pads: [this.createPad([0]), this.createPad([1])],
      activePointers: [...this.activePointers.values()].map((pointer) => ({ ...pointer })),
      movedPointerPosition: this.movedPointerPosition,
      pointerPosition: this.pointerPosition,
    };
    this.pressed = [];
    this.movedPointerPosition = null;
    for (const [id, pointer] of this.activePointers) {
      pointer.justPressed = false;
      if (pointer.justReleased) this.activePointers.delete(id);
    }
    return input;
  }

  private createPad(players: readonly PlayerIndex[]): PadState {
    const getActions = (presses: ActionPress[]): Set<Action> =>
      new Set(presses.filter(({ player }) => players.includes(player)).map(({ action }) => action));
    const held = getActions([...this.held.values()]);
    const pressed = getActions(this.pressed);
    const getActionValue = (action: Action): number => Number(held.has(action) || pressed.has(action));
    const getAxisValue = (name: keyof Vector, negativeAction: Action, positiveAction: Action): number => {
      const stick = players.reduce<number>((sum, player) => sum + this.sticks[player][name], 0);
      return clamp(stick + getActionValue(positiveAction) - getActionValue(negativeAction), -1, 1);
    };
    return { x: getAxisValue('x', 'left', 'right'), y: getAxisValue('y', 'up', 'down'), held, pressed };
  }
}
