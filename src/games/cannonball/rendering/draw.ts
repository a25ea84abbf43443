import type { FrameContext } from '@/engine/presentation';
import { getActiveGun, type CannonballState } from '../rules/state';
import { drawBlasts } from './blasts';
import { drawGesture } from './gesture';
import { drawShot, drawTargets, drawWind } from './entities';
import { drawTargetLabels } from './target-labels';
import { drawField } from './field';
import { drawGuns } from './guns';
import { drawHud } from './hud';
import { drawShotLog } from './shot-history';
import { createDrawContext } from './view';

export function draw(state: CannonballState, frame: FrameContext): void {
  const drawContext = createDrawContext(frame);
  drawField(state, frame);
  if (!getActiveGun(state).isComputer) drawTargetLabels(state, frame);
  drawShotLog(state, frame);
  drawHud(state, frame);
  drawWind(state, frame);
  drawTargets(state, frame);
  drawShot(drawContext, state, frame);
  drawGuns(drawContext, state, frame);
  drawBlasts(state, frame);
  drawGesture(state, frame);
  frame.drawEffects();
}
