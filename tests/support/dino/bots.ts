import { createRandom, nextFloat } from '@/engine/random';
import { TICK_SECONDS } from '@/engine/rules';
import { DINO_X, WORLD_SIZE, UNITS_PER_METER } from '@/games/dino/rendering/layout';
import { handleEvent } from '@/games/dino/event-handler';
import { getHazardPosition } from '@/games/dino/rules/obstacle';
import { CUE_SOUNDS, LAST_BEAT_PLAYBACK_RATE } from '@/games/dino/sounds';
import { toTicks } from './simulation';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from '@/games/dino/rules/commands';
import { REACTION_SECONDS } from '../human-model';

const VIEW_DISTANCE_METERS = (WORLD_SIZE.width - DINO_X) / UNITS_PER_METER;
const HOLD_SECONDS = { hop: 0.08, leap: 0.35 };

/**
 * `timingErrorSeconds` is the standard deviation of a press at the initial speed; it grows with the square
 * root of the speed. `wrongJumpRate` is the fraction of jumps held for the wrong duration, and
 * `amberAttemptRate` the fraction of high amber attempted.
 */
export const SKILL_PROFILES = {
  beginner: { timingErrorSeconds: 0.07, wrongJumpRate: 0.08, amberAttemptRate: 0 },
  regular: { timingErrorSeconds: 0.052, wrongJumpRate: 0.03, amberAttemptRate: 0.5 },
  expert: { timingErrorSeconds: 0.04, wrongJumpRate: 0.01, amberAttemptRate: 1 },
};

function sampleGaussian(random) {
  return Math.sqrt(-2 * Math.log(1 - nextFloat(random))) * Math.cos(2 * Math.PI * nextFloat(random));
}

function createCommandQueue() {
  let pending = [];
  return {
    schedule: (tick, command) => pending.push([tick, command]),
    takeDueCommands(currentTick) {
      if (!pending.some(([tick]) => tick <= currentTick)) return [];
      const commands = pending.filter(([tick]) => tick <= currentTick).map(([, command]) => command);
      pending = pending.filter(([tick]) => tick > currentTick);
      return commands;
    },
  };
}

/**
 * Plans each obstacle once it is on screen, with a 250 ms reaction time and Gaussian error on every press.
 */
export function createVisualBot({ timingErrorSeconds, wrongJumpRate, amberAttemptRate }, seed) {
  const [random, queue] = [createRandom(seed), createCommandQueue()];
  let lastSeenX = 0;
  function scheduleMove({ move, x, moveStartX, moveEndX, speed }, { runner, tick, track }) {
    const standardDeviation = timingErrorSeconds * Math.sqrt(speed / track.parameters.runSpeed);
    const sampleTick = (targetX) =>
      tick +
      toTicks(
        Math.max(REACTION_SECONDS, (targetX - runner.x) / speed + standardDeviation * sampleGaussian(random)),
      );
    if (move === 'duck') {
      queue.schedule(sampleTick(moveStartX), DUCK);
      queue.schedule(sampleTick(moveEndX), RELEASE_DUCK);
    } else if (move !== 'stay') {
      const attemptsAmber =
        move === 'hop' && track.ambers.some((amber) => amber.x === x) && nextFloat(random) < amberAttemptRate;
      const isWrongJump = nextFloat(random) < wrongJumpRate;
      const takeoffTick = sampleTick(attemptsAmber ? x - speed / 3 : moveStartX);
      queue.schedule(takeoffTick, JUMP);
      queue.schedule(
        takeoffTick +
          toTicks(HOLD_SECONDS[(attemptsAmber || move === 'leap') === isWrongJump ? 'hop' : 'leap']),
        RELEASE_JUMP,
      );
    }
  }
  return {
    getCommands(state) {
      const { x } = state.runner;
      const nextObstacle = state.track.obstacles.find((obstacle) => obstacle.x > lastSeenX);
      const firstHazard = nextObstacle?.hazards[0];
      if (
        firstHazard &&
        getHazardPosition(firstHazard, nextObstacle.speed, x).x - firstHazard.width / 2 <
          x + VIEW_DISTANCE_METERS
      ) {
        lastSeenX = nextObstacle.x;
        scheduleMove(nextObstacle, state);
      }
      return queue.takeDueCommands(state.tick);
    },
  };
}

/** Plays without reading the state, from its own tick counter and the sounds that `handleEvent` plays. */
export function createAudioBot(timingErrorSeconds, seed, audioCues = true) {
  const [random, queue] = [createRandom(seed), createCommandQueue()];
  let currentTick = 0;
  function handleSound(sound, rate) {
    const pressTick = currentTick + toTicks(REACTION_SECONDS + timingErrorSeconds * sampleGaussian(random));
    if (sound === CUE_SOUNDS.standUp) queue.schedule(pressTick, RELEASE_DUCK);
    if (rate !== LAST_BEAT_PLAYBACK_RATE) return;
    if (sound === CUE_SOUNDS.duck) queue.schedule(pressTick, DUCK);
    for (const move of ['hop', 'leap']) {
      if (sound !== CUE_SOUNDS[move]) continue;
      queue.schedule(pressTick, JUMP);
      queue.schedule(pressTick + toTicks(HOLD_SECONDS[move]), RELEASE_JUMP);
    }
  }
  const noop = () => {};
  const effects = {
    theme: 'light',
    language: 'en',
    audioCues,
    playSound: handleSound,
    emitParticles: noop,
    showFloatingText: noop,
    shakeScreen: noop,
    announce: noop,
  };
  return {
    getCommands: () => queue.takeDueCommands(currentTick++),
    onEvent: (event, state) => handleEvent(state, event, effects),
  };
}

/** Jumps every `periodTicks`, regardless of obstacles. */
export function createPeriodicBot(periodTicks, phaseTicks, holdTicks) {
  return {
    getCommands: ({ tick }) =>
      tick % periodTicks === phaseTicks
        ? [JUMP]
        : tick % periodTicks === (phaseTicks + holdTicks) % periodTicks
          ? [RELEASE_JUMP]
          : [],
  };
}

export const getElapsedSeconds = (simulation) => simulation.tick * TICK_SECONDS;
