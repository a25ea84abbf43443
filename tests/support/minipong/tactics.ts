// Error-free bots that each use one type of shot, to verify that each rival's weakness is exploitable.
import { MOVE_TO } from '@/games/minipong/rules/commands';
import {
  isApproaching,
  predictInterceptX,
  predictSecondsToPaddle,
  computeAimedPaddleX,
} from '@/games/minipong/rules/prediction';
import { computeHitOffset } from '@/games/minipong/rules/paddle';
import { createSimulation, runSimulation } from './simulation';
import { getBoxCenterX } from '@/math/box';

function createTactic(chooseTargetX) {
  return (state) => {
    const {
      balls: [ball],
      paddles: [paddle, rival],
      court,
    } = state;
    if (!isApproaching(ball, paddle)) return [[MOVE_TO, 0, getBoxCenterX(court)]];
    const interceptX = predictInterceptX(ball, paddle, court);
    const shot = {
      state,
      interceptX,
      rival,
      directionToCenter: interceptX < getBoxCenterX(court) ? 1 : -1,
      secondsToPaddle: predictSecondsToPaddle(ball, paddle, court),
      aimAtAngle: (degrees) => interceptX - computeHitOffset(paddle, degrees),
      aimAtSide: (side) =>
        computeAimedPaddleX(paddle, interceptX, { x: getBoxCenterX(court) + side * 270, y: rival.y }),
    };
    return [[MOVE_TO, 0, chooseTargetX(shot)]];
  };
}

export const TACTICS = {
  straight: createTactic(({ aimAtAngle }) => aimAtAngle(0)),
  wide: createTactic(({ aimAtAngle, directionToCenter }) => aimAtAngle(50 * directionToCenter)),
  banked: createTactic(({ aimAtAngle, directionToCenter }) => aimAtAngle(-45 * directionToCenter)),
  open: createTactic(({ aimAtSide, rival, state }) =>
    aimAtSide(getBoxCenterX(rival) > getBoxCenterX(state.court) ? -1 : 1),
  ),
  curved: createTactic(
    ({ interceptX, directionToCenter, secondsToPaddle }) =>
      interceptX + directionToCenter * Math.min(80, secondsToPaddle * 800),
  ),
  sameSide: createTactic(({ aimAtSide }) => aimAtSide(1)),
};

/** Returns the mean number of returns by player 0 per point won, over `matchCount` matches. */
export function measureShotsPerPoint(level, tactic, matchCount = 3) {
  const events = Array.from({ length: matchCount }, (_, seed) =>
    runSimulation(createSimulation('versus', { level, seed }), 400, tactic),
  ).flat();
  const countEvents = (eventType) =>
    events.filter(({ type, player }) => type === eventType && player === 0).length;
  return countEvents('return') / countEvents('point');
}
