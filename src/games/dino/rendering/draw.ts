import type { FrameContext } from '@/engine/presentation';
import type { DinoState } from '../rules/state';
import { drawDino } from './dino';
import { drawHud } from './hud';
import { drawLandscape } from './landscape';
import { drawObstacles } from './obstacles';
import { interpolateRunnerPosition } from './layout';

export function draw(state: DinoState, frame: FrameContext): void {
  const { x } = interpolateRunnerPosition(state, frame);
  const isInWater = state.crash?.hazard === 'water';
  drawLandscape(frame, state.track, x);
  if (isInWater) drawDino(frame, state);
  drawObstacles(frame, state.track, x);
  if (!isInWater) drawDino(frame, state);
  frame.drawEffects();
  drawHud(frame, state);
}
