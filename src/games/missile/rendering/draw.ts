import type { FrameContext } from '@/engine/presentation';
import type { MissileState } from '../rules/state';
import { drawBackground } from './background';
import { drawBriefing, drawTally } from './banners';
import { drawBoss } from './bosses';
import { drawCities } from './cities';
import { drawBlasts, drawGun, drawShots } from './gun';
import { drawHud } from './hud';
import { drawEnemies } from './enemies';

export function draw(state: MissileState, frame: FrameContext): void {
  drawBackground(state, frame);
  drawCities(state, frame);
  drawBriefing(state, frame);
  // Blasts are drawn before enemies, so that they never hide a surviving enemy.
  drawBlasts(state, frame);
  if (state.boss) drawBoss(state.boss, frame);
  drawEnemies(state, frame);
  drawShots(state, frame);
  drawGun(state, frame);
  frame.drawEffects();
  drawHud(state, frame);
  drawTally(state, frame);
}
