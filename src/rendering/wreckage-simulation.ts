import { TICK_SECONDS } from '@/engine/rules';
import type { Session } from '@/engine/session';
import { ignoreEvent, NO_COMMANDS, type Simulation } from '@/engine/simulation';

const DURATION_SECONDS = 4;

/**
 * A game with a physics engine (`resources`) can be won while bodies are still falling. This steps a copy of
 * its final state for drawing only, so that they land without affecting the score or the recording.
 */
export class WreckageSimulation<State, Event> {
  private readonly session: Session<State, Event>;
  private copy: { source: Simulation<State, Event>; fork: Simulation<State, Event> } | undefined;
  private remainingSeconds = 0;
  private accumulatorSeconds = 0;

  constructor(session: Session<State, Event>) {
    this.session = session;
  }

  /** The state to draw: the copy after a win, and otherwise the session's own. */
  get state(): State {
    const { simulation } = this.session;
    return this.copy?.source === simulation ? this.copy.fork.state : simulation.state;
  }

  /** Advances the copy by `elapsedSeconds`. Returns true if another animation frame is required. */
  advance(elapsedSeconds: number): boolean {
    const { game, simulation } = this.session;
    if (!game.resources || simulation.status.outcome !== 'won') return false;
    if (this.copy?.source !== simulation) this.startCopy(simulation);
    if (this.remainingSeconds <= 0) return false;
    this.remainingSeconds -= elapsedSeconds;
    this.accumulatorSeconds += elapsedSeconds;
    for (; this.accumulatorSeconds >= TICK_SECONDS / 2; this.accumulatorSeconds -= TICK_SECONDS)
      game.step(this.state, NO_COMMANDS, ignoreEvent);
    return true;
  }

  private startCopy(source: Simulation<State, Event>): void {
    const fork = source.fork();
    this.copy = { source, fork };
    this.remainingSeconds = DURATION_SECONDS;
    const unsubscribe = this.session.closing.subscribe(() => {
      unsubscribe();
      this.remainingSeconds = 0;
      fork.dispose();
    });
  }
}
