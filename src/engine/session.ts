import type { Game } from './game';
import { filterAimParameters, resolveValues, type ParameterValues } from './parameters';
import { LivePlayer } from './live-player';
import { NO_COMMANDS, type Simulation } from './simulation';
import { TICK_SECONDS, type Command } from './rules';
import { EventEmitter } from './event-emitter';
import { isTapped } from './input';

export type SessionPhase = 'ready' | 'playing' | 'paused' | 'won' | 'lost';

/** Creates a simulation and, optionally, supplies its commands. */
export interface SimulationSource<State = unknown, Event = unknown> {
  /** Called for each attempt. */
  createSimulation(): Simulation<State, Event>;
  /** Replaces the player's input with autoplay or a recording. */
  commandSource?(simulation: Simulation<State, Event>): readonly Command[];
}

export interface SessionOptions<State = unknown, Event = unknown> extends SimulationSource<State, Event> {
  /** Ends the run at this tick, unless it has ended already. */
  lastTick?: number;
  /** An opponent's run, advanced in lockstep with this one. */
  ghost?: SimulationSource<State, Event>;
  /** The run may earn scores and achievements, unlike a demo, a replay or practice. */
  isRanked?: boolean;
  hasResumeCountdown?: boolean;
}

export interface SessionStartOptions<State = unknown, Event = unknown> {
  phase: SessionPhase;
  aim?: ParameterValues;
  /** A run in progress, used instead of `createSimulation()`. */
  simulation?: Simulation<State, Event>;
  /** The ghost at the tick of `simulation`. */
  ghost?: Simulation<State, Event>;
  /** An assist was used earlier in `simulation`. */
  isAssisted?: boolean;
}

/** The immutable state that React reads. It is replaced only when a field changes. */
export interface SessionSnapshot {
  phase: SessionPhase;
  score: number;
  /** 3, 2, 1 during the resume countdown, and otherwise 0. */
  countdown: number;
  canFastForward: boolean;
  isIdle: boolean;
  /** Elapsed play time, for clocks and scrubbers. */
  quarterSeconds: number;
}

const COUNTDOWN_STEP_SECONDS = 0.5;
const FAST_FORWARD_TIME_SCALE = 4;
/** Input is ignored for this long after a run ends, so that a late press does not dismiss the result. */
const RESULT_INPUT_DELAY_SECONDS = 0.7;

/**
 * Runs a game in real time. It owns the phase and the current simulation, and uses neither React nor the
 * DOM.
 */
export class Session<State = unknown, Event = unknown> {
  readonly game: Game<State, Event>;
  readonly player: LivePlayer<State, Event>;
  readonly changed = new EventEmitter();
  readonly opened = new EventEmitter();
  /** The simulation is about to be disposed of, because another opens or the screen closes. */
  readonly closing = new EventEmitter();
  /** The player chose to restart. Emitted before `closing`. */
  readonly abandoned = new EventEmitter();
  readonly events = new EventEmitter<Event>();
  readonly announced = new EventEmitter<string>();
  readonly finished = new EventEmitter<Simulation<State, Event>>();
  /** The player pressed fire on the result card. */
  readonly continueRequested = new EventEmitter();
  options: SessionOptions<State, Event>;
  simulation: Simulation<State, Event>;
  ghost: Simulation<State, Event> | undefined;
  snapshot: SessionSnapshot = {
    phase: 'ready',
    score: 0,
    countdown: 0,
    canFastForward: false,
    isIdle: false,
    quarterSeconds: 0,
  };
  /** An assist was on during some tick of this simulation. */
  isAssisted = false;
  private speed = 1;
  private phase: SessionPhase = 'ready';
  private isLoaded: boolean;
  private pendingCommands: readonly Command[] = NO_COMMANDS;
  private accumulatorSeconds = TICK_SECONDS;
  /** Real time left of the resume countdown or of `RESULT_INPUT_DELAY_SECONDS`. */
  private delaySeconds = 0;
  private slowMotion = { timeScale: 1, seconds: 0 };

  constructor(game: Game<State, Event>, options: SessionOptions<State, Event>) {
    this.game = game;
    this.player = new LivePlayer(game);
    this.options = options;
    this.simulation = options.createSimulation();
    this.isLoaded = !game.resources;
    this.resetAim({});
  }

  /** The fraction of a tick elapsed since the latest tick, for interpolating from the previous state. */
  get interpolationAlpha(): number {
    return this.simulation.isOver || this.simulation.status.isIdle
      ? 1
      : Math.min(1, this.accumulatorSeconds / TICK_SECONDS);
  }

  /** True if commands come from autoplay or a recording. */
  get isAutomated(): boolean {
    return this.options.commandSource !== undefined;
  }

  async load(): Promise<void> {
    await this.game.resources?.load();
    this.isLoaded = true;
    this.changed.emit();
  }

  open(
    options: SessionOptions<State, Event>,
    {
      phase,
      aim = this.player.aim.values,
      simulation,
      ghost,
      isAssisted = false,
    }: SessionStartOptions<State, Event>,
  ): void {
    this.close();
    this.options = options;
    this.simulation = simulation ?? options.createSimulation();
    this.ghost = ghost ?? options.ghost?.createSimulation();
    this.isAssisted = isAssisted;
    this.pendingCommands = NO_COMMANDS;
    this.accumulatorSeconds = TICK_SECONDS / 2;
    this.slowMotion.seconds = 0;
    this.player.clearQueuedCommands();
    this.resetAim(aim);
    this.opened.emit();
    this.setPhase(phase);
  }

  close(): void {
    this.closing.emit();
    this.simulation.dispose();
    this.ghost?.dispose();
  }

  /** Starts or resumes. */
  play(): void {
    if (this.phase === 'ready') this.setPhase('playing');
    if (this.phase === 'paused')
      this.setPhase('playing', this.options.hasResumeCountdown ? 3 * COUNTDOWN_STEP_SECONDS : 0);
  }

  pause(): void {
    this.player.input.releaseAll();
    if (this.phase === 'playing') this.setPhase('paused');
  }

  togglePause(): void {
    if (this.phase === 'paused') this.play();
    else this.pause();
  }

  restart(phase: SessionPhase = 'playing'): void {
    this.abandoned.emit();
    this.open(this.options, { phase });
  }

  /** `speed` is game seconds per real second. Neither assist changes the effect of a command. */
  setAssists(speed: number, oneSwitch = false): void {
    this.speed = speed;
    this.player.oneSwitch = oneSwitch;
    this.changed.emit();
  }

  startSlowMotion(timeScale: number, seconds: number): void {
    this.slowMotion = { timeScale, seconds };
  }

  /** Advances the session by `elapsedSeconds`. Returns true if another animation frame is required. */
  advance(elapsedSeconds: number): boolean {
    this.delaySeconds = Math.max(0, this.delaySeconds - elapsedSeconds);
    if (this.phase !== 'playing') this.handleCardInput();
    else if (this.delaySeconds === 0) this.runTicks(elapsedSeconds);
    else this.player.input.readInput();
    this.publishSnapshot();
    if (this.phase !== 'playing') return this.delaySeconds > 0;
    const isSimulating = this.isLoaded && (!this.simulation.status.isIdle || this.isAutomated);
    return isSimulating || this.delaySeconds > 0 || this.player.hasPendingInput;
  }

  private resetAim(values: ParameterValues): void {
    const parameters = filterAimParameters(
      this.game.getParameters(this.simulation.config.mode, this.simulation.config.level),
    );
    this.player.aim.reset(parameters, resolveValues(parameters, values));
  }

  private handleCardInput(): void {
    const input = this.player.input.readInput();
    if (this.phase === 'ready' || this.phase === 'paused') {
      if (isTapped(input)) this.play();
    } else if (
      this.delaySeconds === 0 &&
      (this.player.oneSwitch ? isTapped(input) : input.pad.pressed.has('fire'))
    ) {
      this.continueRequested.emit();
    }
  }

  private runTicks(elapsedSeconds: number): void {
    const isFastForwarding = this.simulation.status.canFastForward && this.player.input.isHeld('fast');
    const timeScale =
      this.slowMotion.seconds > 0
        ? this.slowMotion.timeScale
        : isFastForwarding
          ? FAST_FORWARD_TIME_SCALE
          : 1;
    this.slowMotion.seconds -= elapsedSeconds;
    this.accumulatorSeconds += elapsedSeconds * timeScale * this.speed;
    while (this.accumulatorSeconds >= TICK_SECONDS && this.phase === 'playing') {
      this.accumulatorSeconds -= TICK_SECONDS;
      this.runTick();
    }
  }

  private runTick(): void {
    const { options, simulation, ghost } = this;
    if (simulation.tick >= (options.lastTick ?? Infinity)) return this.finish();
    this.isAssisted ||= this.speed < 1 || this.player.oneSwitch;
    if (this.isAutomated) this.player.input.readInput();
    const commands = options.commandSource?.(simulation) ?? this.player.readCommands(simulation);
    // Commands issued before the physics engine has loaded are applied as soon as it has.
    if (this.pendingCommands.length === 0) this.pendingCommands = commands;
    if (!this.isLoaded) return;
    if (simulation.advance(this.pendingCommands, this.events.emit))
      ghost?.advance(options.ghost?.commandSource?.(ghost) ?? NO_COMMANDS);
    this.pendingCommands = NO_COMMANDS;
    if (simulation.isOver) this.finish();
  }

  private finish(): void {
    this.setPhase(this.simulation.status.outcome === 'lost' ? 'lost' : 'won', RESULT_INPUT_DELAY_SECONDS);
    this.finished.emit(this.simulation);
  }

  private setPhase(phase: SessionPhase, delaySeconds = 0): void {
    this.phase = phase;
    this.delaySeconds = delaySeconds;
    this.publishSnapshot();
    this.changed.emit();
  }

  private publishSnapshot(): void {
    const { score, canFastForward = false, isIdle = false } = this.simulation.status;
    const countdown = this.phase === 'playing' ? Math.ceil(this.delaySeconds / COUNTDOWN_STEP_SECONDS) : 0;
    const quarterSeconds = Math.floor(this.simulation.tick * TICK_SECONDS * 4);
    const next: SessionSnapshot = {
      phase: this.phase,
      score,
      countdown,
      canFastForward,
      isIdle,
      quarterSeconds,
    };
    const keys = Object.keys(next) as (keyof SessionSnapshot)[];
    if (keys.every((key) => next[key] === this.snapshot[key])) return;
    this.snapshot = next;
    this.changed.emit();
  }
}
