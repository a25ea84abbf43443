import { isTapped, type PointerState, type PlayerInput } from '@/engine/input';
import type { Command } from '@/engine/rules';
import { DUCK_TOUCH_AREA } from './rendering/layout';
import { getReleaseCommands } from './rules/autoplay';
import { getNextObstacle, type DinoState } from './rules/state';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from './rules/commands';

/** The downward pointer movement, in view units, that turns a jump into a dive. */
const SWIPE_DISTANCE = 45;
const STICK_DOWN_THRESHOLD = 0.5;

function isDuckPointer({ start, y }: PointerState): boolean {
  return (start.x < DUCK_TOUCH_AREA.width && start.y > DUCK_TOUCH_AREA.y) || y - start.y > SWIPE_DISTANCE;
}

export function mapInputToCommands(state: DinoState, input: PlayerInput): readonly Command[] {
  if (input.oneSwitch) return mapSwitchToCommands(state, input);
  const { runner } = state;
  const { pad, activePointers } = input;
  const jumpPointers = activePointers.filter((pointer) => !isDuckPointer(pointer));
  const isJumpPressed =
    pad.pressed.has('fire') || pad.pressed.has('up') || jumpPointers.some(({ justPressed }) => justPressed);
  const isJumpHeld = pad.held.has('fire') || pad.held.has('up') || jumpPointers.length > 0;
  const isDuckHeld =
    pad.y > STICK_DOWN_THRESHOLD ||
    pad.held.has('down') ||
    pad.held.has('alt') ||
    activePointers.some(isDuckPointer);

  const commands: Command[] = [];
  if (isDuckHeld !== runner.isDuckHeld) commands.push(isDuckHeld ? DUCK : RELEASE_DUCK);
  if (isJumpPressed) commands.push(JUMP);
  else if (runner.isJumpHeld && !isJumpHeld) commands.push(RELEASE_JUMP);
  return commands;
}

/** One-switch mode: a tap starts the move that the next obstacle requires, and the release is automatic. */
function mapSwitchToCommands(state: DinoState, input: PlayerInput): readonly Command[] {
  if (!isTapped(input)) return getReleaseCommands(state);
  return [getNextObstacle(state)?.move === 'duck' ? DUCK : JUMP];
}
