import { drawBricks } from './bricks';
import { drawRally } from './rally';
import { drawSwarm } from './swarm';
import { drawVersus } from './versus';
import type { MinipongState } from '../rules/state';
import type { FrameContext } from '@/engine/presentation';

export function draw(state: MinipongState, frame: FrameContext): void {
  if (state.mode === 'rally') drawRally(state, frame);
  else if (state.mode === 'versus') drawVersus(state, frame);
  else if (state.mode === 'bricks') drawBricks(state, frame);
  else drawSwarm(state, frame);
}
