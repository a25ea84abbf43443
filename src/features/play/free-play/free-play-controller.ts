import { createStore, type StoreApi } from 'zustand/vanilla';
import { resolveValues, filterRuleParameters, type ParameterValues } from '@/engine/parameters';
import { MAX_SEED } from '@/engine/random';
import { createRecording } from '@/engine/recording';
import { Simulation } from '@/engine/simulation';
import { Session, type SessionStartOptions, type SessionOptions } from '@/engine/session';
import { encodeRecording } from '@/codecs/recording-codec';
import { saveParameterValues } from '@/stores/saved-parameters';
import { saveReplay } from '@/storage/replay-repository';
import { getBestReplayName, getReplayId } from '@/stores/replay-ids';
import type { LoadedGame } from '../shared/loaded-game';
import { saveResult, type SavedResult } from './save-result';
import { getParameterScope, type PlayRequest } from './play-request';
import { RunSaver } from './run-saver';

export interface FinishedRun extends SavedResult {
  recordingText: string;
}

interface FreePlaySnapshot {
  /** Rule changes that apply from the next run. */
  pendingRules: ParameterValues;
  /** The values that the URL set, with the player's later changes to them. */
  linkValues: ParameterValues;
  /** The result of the last ranked run. */
  result: FinishedRun | null;
}

/** Runs a `PlayRequest`, and stores its parameter values, unfinished run, score and replay. */
export class FreePlayController {
  readonly session: Session;
  readonly saver: RunSaver;
  readonly store: StoreApi<FreePlaySnapshot>;
  private readonly loadedGame: LoadedGame;
  private request: PlayRequest;
  private ruleValues: ParameterValues;
  /** The keys of the pending rules that are already among the saved parameters. */
  private savedPendingKeys: string[] = [];

  constructor(loadedGame: LoadedGame, request: PlayRequest) {
    this.loadedGame = loadedGame;
    this.request = request;
    this.ruleValues = request.values;
    this.store = createStore<FreePlaySnapshot>(() => ({
      pendingRules: {},
      linkValues: request.linkValues,
      result: null,
    }));
    this.session = new Session(loadedGame.module.game, this.createSessionOptions());
    this.saver = new RunSaver(loadedGame.manifest.id, this.session, () => this.store.getState().pendingRules);
    this.session.closing.subscribe(this.savePendingRules);
    this.session.abandoned.subscribe(() => this.commitPendingRules());
    this.session.finished.subscribe((simulation) => {
      this.commitPendingRules();
      this.store.setState({ result: this.session.options.isRanked ? this.recordResult(simulation) : null });
    });
    this.session.player.aim.changed.subscribe(({ byPlayer, changedValues }) => {
      if (byPlayer) this.savePlayerValues(changedValues);
    });
  }

  openRequest(request: PlayRequest, startsImmediately: boolean): void {
    this.request = request;
    this.ruleValues = request.values;
    this.savedPendingKeys = [];
    this.store.setState({ pendingRules: {}, linkValues: request.linkValues, result: null });
    const sessionOptions = this.createSessionOptions();
    const { resumedRun, rival } = request;
    const startOptions: SessionStartOptions = {
      phase: request.isDemo || startsImmediately ? 'playing' : 'ready',
      aim: request.values,
    };
    if (resumedRun) {
      startOptions.phase = 'paused';
      startOptions.aim = { ...request.values, ...resumedRun.savedRun.aim };
      startOptions.simulation = resumedRun.timeline.createSimulationAtTick(Infinity);
      startOptions.ghost =
        sessionOptions.ghost && rival?.createSimulationAtTick(startOptions.simulation.tick);
      startOptions.isAssisted = resumedRun.savedRun.isAssisted;
    }
    this.session.open(sessionOptions, startOptions);
    this.saver.setOrigin(rival && encodeRecording(rival.recording), resumedRun);
    const pendingRules = resumedRun?.savedRun.pendingRules ?? {};
    this.savedPendingKeys = Object.keys(pendingRules);
    this.store.setState({ pendingRules });
  }

  /** Restarts with `values` if that loses no progress. Otherwise they apply from the next run. */
  readonly changeRules = (values: ParameterValues): void => {
    const { simulation, snapshot, isAutomated } = this.session;
    const requested = Object.entries({ ...this.store.getState().pendingRules, ...values });
    const changes = requested.filter(([key, value]) => value !== (this.ruleValues[key] ?? NaN));
    this.setPendingRules(Object.fromEntries(changes));
    const hasProgress =
      !isAutomated && !simulation.isOver && (simulation.commandLog.length > 0 || simulation.status.score > 0);
    if (changes.length > 0 && !hasProgress)
      this.session.restart(isAutomated || snapshot.phase === 'playing' ? 'playing' : 'ready');
  };

  readonly discardPendingRules = (): void => this.setPendingRules({});

  /** Call before the page closes, so that the pending rules also apply to a run in a later visit. */
  readonly savePendingRules = (): void => {
    const { pendingRules } = this.store.getState();
    this.savedPendingKeys = Object.keys(pendingRules);
    this.savePlayerValues(pendingRules);
  };

  /** Prevents erased data from being written back. */
  readonly handleErase = (): void => {
    this.saver.markCheckpoint();
    this.savedPendingKeys = [];
    this.store.setState({ pendingRules: {} });
  };

  private setPendingRules(pendingRules: ParameterValues): void {
    const revertedRules = Object.entries(this.ruleValues).filter(
      ([key]) => this.savedPendingKeys.includes(key) && !(key in pendingRules),
    );
    this.savePlayerValues(Object.fromEntries(revertedRules));
    this.savedPendingKeys = this.savedPendingKeys.filter((key) => key in pendingRules);
    this.store.setState({ pendingRules });
    this.saver.saveProgress();
  }

  private commitPendingRules(): void {
    const { pendingRules } = this.store.getState();
    this.ruleValues = { ...this.ruleValues, ...pendingRules };
    this.savePlayerValues(pendingRules);
    this.savedPendingKeys = [];
    this.store.setState({ pendingRules: {} });
  }

  /** Only the player's changes are saved. A value from the URL applies to this request only. */
  private savePlayerValues(values: ParameterValues): void {
    if (Object.keys(values).length === 0) return;
    saveParameterValues(
      getParameterScope(this.loadedGame, this.request.mode.id),
      this.request.parameters,
      values,
    );
    const { linkValues } = this.store.getState();
    const overrides = Object.entries(values).filter(([key]) => key in linkValues);
    if (overrides.length > 0)
      this.store.setState({ linkValues: { ...linkValues, ...Object.fromEntries(overrides) } });
  }

  private createSessionOptions(): SessionOptions {
    const { game } = this.loadedGame.module;
    const { mode, level, seed, parameters, isDemo, rival } = this.request;
    return {
      createSimulation: () =>
        new Simulation(game, {
          mode: mode.id,
          level,
          seed: seed ?? Math.floor(Math.random() * MAX_SEED),
          parameters: resolveValues(filterRuleParameters(parameters), this.ruleValues),
        }),
      commandSource: isDemo ? (simulation) => game.getAutoplayCommands(simulation.state) : undefined,
      ghost:
        rival && game.drawGhost
          ? { createSimulation: () => rival.createSimulationAtTick(0), commandSource: rival.commandSource }
          : undefined,
      isRanked: !isDemo,
      hasResumeCountdown: !this.loadedGame.manifest.isTurnBased && !isDemo,
    };
  }

  private recordResult(simulation: Simulation): FinishedRun {
    const gameId = this.loadedGame.manifest.id;
    const savedResult = saveResult(this.loadedGame, simulation, this.session.isAssisted);
    const recordingText = encodeRecording(createRecording(gameId, simulation));
    const replay = {
      version: 1,
      run: recordingText,
      score: simulation.status.score,
      date: Date.now(),
    } as const;
    const replayNames = savedResult.isPersonalBest
      ? [getBestReplayName(simulation.config.mode, simulation.config.level), 'last']
      : ['last'];
    for (const name of replayNames) void saveReplay(getReplayId(gameId, name), replay);
    return { ...savedResult, recordingText };
  }
}
