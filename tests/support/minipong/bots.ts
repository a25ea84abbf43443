// Bots with human limits: a 250 ms reaction delay, limited speed, no prediction of spin, and a random error
// per ball that scales with the ball's speed.
import { createRandom, nextFloat } from '@/engine/random';
import { TICK_SECONDS, TICKS_PER_SECOND } from '@/engine/rules';
import { MOVE_TO } from '@/games/minipong/rules/commands';
import { computeHoopTarget, findStarIntercept } from '@/games/minipong/rules/hoop-targeting';
import { isApproaching, predictInterceptX, findNextArrivingBall } from '@/games/minipong/rules/prediction';
import { KEYBOARD_SPEED } from '@/games/minipong/rules/paddle';
import { computePaddleTargetX } from '@/games/minipong/rules/autoplay';
import { moveTowards, lerp } from '@/math/vector';
import { getBoxCenterX } from '@/math/box';
import { sampleGaussian, REACTION_SECONDS } from '../human-model';

const REACTION_TICKS = REACTION_SECONDS * TICKS_PER_SECOND;

/**
 * `errorStdDev` is in cm at serve speed. `aimWeight` interpolates from centering the ball (0) to the best
 * aim (1). The expert moves at mouse speed, and the others at keyboard speed.
 */
export const SKILLS = {
  beginner: { errorStdDev: 34, aimWeight: 0.2, speed: KEYBOARD_SPEED },
  regular: { errorStdDev: 20, aimWeight: 0.6, speed: KEYBOARD_SPEED },
  expert: { errorStdDev: 10, aimWeight: 0.9, speed: 1300 },
};

function createDelayLine() {
  const queue = [];
  return (value) => (queue.push(value) > REACTION_TICKS ? queue.shift() : undefined);
}

function computeBotTargetX(state, { aimWeight }) {
  const [paddle] = state.paddles;
  const ball = findNextArrivingBall(state, paddle);
  const bestX = computePaddleTargetX(state, 0);
  const interceptX = predictInterceptX(ball, paddle, state.court);
  const isTargetAwayFromBall = Math.abs(bestX - interceptX) > paddle.width / 2;
  return isTargetAwayFromBall
    ? bestX
    : isApproaching(ball, paddle) || state.mode !== 'versus'
      ? lerp(interceptX, bestX, aimWeight)
      : bestX;
}

export function createPaddleBot(skill, seed) {
  const [random, delayValue] = [createRandom(seed), createDelayLine()];
  let [errorSample, pointerX] = [sampleGaussian(random), undefined];
  return (state) => {
    const [paddle] = state.paddles;
    if (paddle.ticksSinceReturn === 1 || state.balls[0].vy === 0) errorSample = sampleGaussian(random);
    const requestedX = delayValue(
      computeBotTargetX(state, skill) + errorSample * skill.errorStdDev * state.speedMultiplier,
    );
    pointerX = moveTowards(
      pointerX ?? getBoxCenterX(paddle),
      requestedX ?? getBoxCenterX(paddle),
      skill.speed * TICK_SECONDS,
    );
    return [[MOVE_TO, 0, pointerX]];
  };
}

/**
 * Retargets every `REACTION_TICKS`, restarting that delay after a catch. Avoids burrs with probability
 * `aimWeight`.
 */
export function createHoopBot(skill, seed) {
  const random = createRandom(seed);
  let [lastCatchCount, nextDecisionTick] = [0, REACTION_TICKS];
  return (state) => {
    if (state.catchCount !== lastCatchCount)
      [lastCatchCount, nextDecisionTick] = [state.catchCount, state.tick + REACTION_TICKS];
    if (state.tick < nextDecisionTick) return [];
    nextDecisionTick += REACTION_TICKS;
    const { x, y } =
      nextFloat(random) < skill.aimWeight ? computeHoopTarget(state) : findStarIntercept(state);
    return [
      [
        MOVE_TO,
        0,
        x + 1.5 * skill.errorStdDev * sampleGaussian(random),
        y + 1.5 * skill.errorStdDev * sampleGaussian(random),
      ],
    ];
  };
}
