import type { Control, Controller, PlayerIndex } from '@/engine/input';

/** The suffix 2 marks a binding of the second player. In a single-player game both sets apply. */
export const DEFAULT_KEY_MAP = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  fire: 'Space',
  alt: 'KeyX',
  fast: 'KeyF',
  pause: 'KeyP',
  restart: 'KeyR',
  left2: 'KeyA',
  right2: 'KeyD',
  up2: 'KeyW',
  down2: 'KeyS',
  fire2: 'KeyE',
} as const;

export type KeyBinding = keyof typeof DEFAULT_KEY_MAP;
/** Values are physical keys (`KeyboardEvent.code`), which are independent of layout and input method. */
export type KeyMap = Readonly<Record<KeyBinding, string>>;

export const KEY_BINDINGS = Object.keys(DEFAULT_KEY_MAP) as KeyBinding[];

/** Whether the browser or the page needs the key `code`. */
export function isReservedKey(code: string): boolean {
  return /^(Tab|Escape|F\d+|(Control|Alt|Meta).*|)$/.test(code);
}

export function parseBinding(binding: KeyBinding): { control: Control; player: PlayerIndex } {
  return { control: binding.replace('2', '') as Control, player: binding.endsWith('2') ? 1 : 0 };
}

function findBinding(keyMap: KeyMap, code: string): KeyBinding | undefined {
  return KEY_BINDINGS.find((binding) => keyMap[binding] === code);
}

/** Assigns `code` to `binding`. A binding that already has `code` gets the previous key of `binding`. */
export function rebindKey(keyMap: KeyMap, binding: KeyBinding, code: string): KeyMap {
  return { ...keyMap, [findBinding(keyMap, code) ?? binding]: keyMap[binding], [binding]: code };
}

/** Whether `event` is game input, and not a browser shortcut or input to a focused control. */
function isGameKeyEvent(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!(event.target instanceof Element)) return true;
  // A slider ignores Space, so the player can adjust it and fire without moving the focus.
  if (event.target.matches('input[type="range"]:not(dialog *)')) return event.code === 'Space';
  if (event.target.closest('input, select, textarea, dialog, [data-own-keys]')) return false;
  const isActivationKey = event.code === 'Space' || event.code === 'Enter';
  return !(isActivationKey && event.target.closest('button, a, summary'));
}

/** Forwards bound keys to `controller`. Unbound keys keep their default action. */
export function listenToKeyboard(keyMap: KeyMap, controller: Controller, signal: AbortSignal): void {
  const handleKeyDown = (event: KeyboardEvent): void => {
    if (!isGameKeyEvent(event)) return;
    if (event.code === 'Escape') return controller.handleEscape();
    const binding = findBinding(keyMap, event.code);
    if (!binding) return;
    event.preventDefault();
    const { control, player } = parseBinding(binding);
    if (!event.repeat) controller.press(event.code, control, player);
  };
  addEventListener('keydown', handleKeyDown, { signal });
  addEventListener('keyup', (event) => controller.release(event.code), { signal });
}
