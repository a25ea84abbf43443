import { drawText } from '@/rendering/text';
import { PALETTES } from '@/rendering/palette';
import { fillAndStroke, drawAtPlacements, traceBox } from '@/rendering/shapes';
import { drawStarIcon } from '@/rendering/hud-shapes';
import type { FrameContext, Sprite, Theme } from '@/engine/presentation';
import { GRAVITY } from '../rules/parameters';
import { computeStars } from '../rules/rules';
import { getChickens, getRemainingAmmo, type SlingshotState } from '../rules/state';
import { getChickenSprite } from './chickens';
import { drawUncached, type ZoomableSprite } from './zoomable-sprite';
import { isAiming } from './aim-overlays';
import { VEGETABLE_SPRITES } from './vegetables';

export const STATUS_PANEL_WIDTH = 318;
const PANEL_CENTER_Y = 35;

const PANEL_BACKGROUND: Sprite = {
  bounds: { x: -2, y: -26, width: STATUS_PANEL_WIDTH + 4, height: 52 },
  draw(context, theme) {
    traceBox(context, { x: 0, y: -24, width: STATUS_PANEL_WIDTH, height: 48 }, 14);
    fillAndStroke(context, PALETTES[theme].cardColor, PALETTES[theme].strokeColor, 2);
  },
};

function getCellSprite(
  frame: FrameContext,
  key: string,
  draw: (context: CanvasRenderingContext2D, theme: Theme) => void,
): Sprite {
  return frame.getOrCreateSprite(key, () => ({ bounds: { x: 0, y: -24, width: 100, height: 48 }, draw }));
}

function getCounterSprite(frame: FrameContext, name: string, icon: ZoomableSprite, count: number): Sprite {
  return getCellSprite(frame, `${name} ${count}`, (context, theme) => {
    drawUncached(context, theme, icon, { x: 26, y: 1 }, 0.9);
    drawText(
      context,
      `×${count}`,
      { x: 52, y: 1 },
      { size: 26, color: PALETTES[theme].strokeColor, align: 'left' },
    );
  });
}

function getStarsSprite(frame: FrameContext, starCount: number): Sprite {
  return getCellSprite(frame, `stars ${starCount}`, (context, theme) => {
    const { yellow, cardColor, strokeColor, mutedStrokeColor } = PALETTES[theme];
    for (let starIndex = 0; starIndex < 3; starIndex++) {
      const isEarned = starIndex < starCount;
      drawAtPlacements(context, [[18 + 31 * starIndex, 0, isEarned ? 1.3 : 0.9]], () =>
        drawStarIcon(context, isEarned ? yellow : cardColor, isEarned ? strokeColor : mutedStrokeColor),
      );
    }
  });
}

/** Draws the remaining shot and chicken counts, and the stars that a win with this shot would earn. */
export function drawStatusPanel(state: SlingshotState, frame: FrameContext): void {
  const ammo = getRemainingAmmo(state);
  const nextAmmo = ammo[0] ?? 'potato';
  frame.drawSprite(PANEL_BACKGROUND, 12, PANEL_CENTER_Y);
  frame.drawSprite(
    getCounterSprite(frame, nextAmmo, VEGETABLE_SPRITES[nextAmmo], ammo.length),
    20,
    PANEL_CENTER_Y,
  );
  frame.drawSprite(
    getCounterSprite(frame, 'hen', getChickenSprite('hen', 0.7, 'idle'), getChickens(state).length),
    116,
    PANEL_CENTER_Y,
  );
  const canEarnStars = state.outcome !== 'lost' && state.gravity === GRAVITY.default;
  const starCount = canEarnStars ? computeStars(state, state.shotCount + Number(isAiming(state))) : 0;
  frame.drawSprite(getStarsSprite(frame, starCount), 220, PANEL_CENTER_Y);
}
