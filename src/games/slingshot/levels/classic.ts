import { createBall, type SlingshotLevel } from './parts';

/** The scene of the original tutorial, converted at 30 pixels per meter. */
export const CLASSIC_LEVEL: SlingshotLevel<'classic'> = {
  id: 'classic',
  ammo: ['potato', 'potato', 'potato'],
  solution: [[22.3, 77]],
  parts: [createBall('giant', 20.8, 0, 2.7)],
};
