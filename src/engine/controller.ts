import type { Controller } from './input';
import type { Session } from './session';

/** Routes device input to `session`. */
export function createController<State, Event>(session: Session<State, Event>): Controller {
  const { input } = session.player;
  return {
    press(source, control, player) {
      if (control === 'pause') session.togglePause();
      else if (control === 'restart') session.restart();
      else input.press(source, control, player);
    },
    release: (source) => input.release(source),
    setStickAxes: (player, stick) => input.setStickAxes(player, stick),
    handleEscape: () => (input.hasActivePointers ? input.cancelPointers() : session.togglePause()),
  };
}
