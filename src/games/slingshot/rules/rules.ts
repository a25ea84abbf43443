import { getParameterValue, type ParameterDefinition } from '@/engine/parameters';
import { NO_COMMANDS } from '@/engine/simulation';
import type { Rules, RunConfig, RunStatus } from '@/engine/rules';
import { getLevel } from '../levels/catalog';
import { createShotCommand, FIRE } from './commands';
import { ANGLE, GRAVITY, SPEED } from './parameters';
import { getAutoplayCommands } from './autoplay';
import { createLevelState, REST_TICKS, type SlingshotEvent, type SlingshotState } from './state';
import { stepTurn } from './turn';
import { PhysicsWorld, type RapierModule } from './world';

const PARAMETERS = [SPEED, ANGLE, GRAVITY];
/** Level 30 has the most kinds of piece and collision, and this shot reaches them early. */
const WARM_UP_SHOT = { level: 30, aim: { speed: SPEED.max, angle: 6 }, tickCount: 110 };

function getParameters(): readonly ParameterDefinition[] {
  return PARAMETERS;
}

function createInitialState({ mode, level, parameters }: RunConfig): SlingshotState {
  return createLevelState(getLevel(mode, level), getParameterValue(parameters, GRAVITY.key));
}

/** Returns 3 stars if `shotCount` is within par, 2 for one shot over par, and otherwise 1. */
export function computeStars({ level }: SlingshotState, shotCount: number): number {
  return Math.max(1, 3 - Math.max(0, shotCount - level.solution.length));
}

function getStatus(state: SlingshotState): RunStatus {
  const { outcome, score, phase, elapsedTicks } = state;
  if (outcome === 'won') return { outcome, score, stars: computeStars(state, state.shotCount) };
  const isAwaitingShot = phase === 'aiming' && elapsedTicks.sinceCleared === 0;
  return {
    outcome,
    score,
    isIdle: isAwaitingShot && elapsedTicks.atRest >= REST_TICKS,
    canFastForward: !isAwaitingShot,
  };
}

/** Browsers compile WebAssembly lazily. A hidden shot prevents dropped frames on the first real one. */
function warmUpEngine(rapier: RapierModule): void {
  const state = createLevelState(getLevel('campaign', WARM_UP_SHOT.level), GRAVITY.default);
  const stepContext = { state, world: PhysicsWorld.create(rapier, state), emit: (): void => {} };
  stepTurn(stepContext, [createShotCommand(FIRE, WARM_UP_SHOT.aim)]);
  for (let tick = 0; tick < WARM_UP_SHOT.tickCount; tick++) stepTurn(stepContext, NO_COMMANDS);
  stepContext.world.dispose();
}

function createRules(): Rules<SlingshotState, SlingshotEvent> {
  let rapier: RapierModule | undefined;
  return {
    rulesVersion: 1,
    getParameters,
    createInitialState,
    step(state, commands, emit) {
      if (!rapier) throw new Error('Rapier is not loaded: await resources.load() before calling step()');
      state.world ??= PhysicsWorld.create(rapier, state);
      stepTurn({ state, world: state.world, emit }, commands);
    },
    getStatus,
    getAutoplayCommands,
    resources: {
      async load() {
        const loadedModule = await import('@dimforge/rapier2d-deterministic');
        if (!rapier) warmUpEngine(loadedModule);
        rapier = loadedModule;
      },
      cloneState: (state) => ({
        ...structuredClone({ ...state, world: null }),
        world: state.world?.clone() ?? null,
      }),
      disposeState(state) {
        state.world?.dispose();
        state.world = null;
      },
    },
  };
}

export const slingshotRules: Rules<SlingshotState, SlingshotEvent> = createRules();
