// Each brick type has its own pattern or icon, so that color is never the only distinction.
import { PALETTES, FIXED_DARK_COLOR, type PaletteColorName, type Palette } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, drawDots, traceBox, traceCircle } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import {
  isPowerUp,
  BRICK_TYPES_BY_SYMBOL,
  POWER_UPS,
  getHitPoints,
  type BrickType,
  type BricksPowerUp,
} from '../levels/brick-types';
import { BRICK_SIZE } from '../rules/brick-grid';
import { GIFT_RADIUS } from '../rules/power-ups';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';

const PLANE_PATH = 'M0-12 10 10 0 5-10 10zM0-12V5';

/** SVG path data, about 24 units wide. */
const POWER_UP_ICONS: Readonly<Record<BricksPowerUp, { path: string; color: PaletteColorName }>> = {
  multiball: {
    path: 'M0-10.5a5 5 0 1 0 .1 0zM-7 0a5 5 0 1 0 .1 0zM7 0a5 5 0 1 0 .1 0z',
    color: 'orange',
  },
  wide: { path: 'M-14 0l8-8v5h12v-5l8 8-8 8v-5h-12v5z', color: 'blue' },
  slow: { path: 'M-8-10h16l-6 10 6 10h-16l6-10z', color: 'teal' },
  fireball: { path: 'M1-12c1 7 9 8 8 15a9 8 0 0 1-18 0c0-4 2-6 4-8l2 4c3-3 2-7 4-11z', color: 'red' },
  planes: { path: PLANE_PATH, color: 'purple' },
  net: { path: 'M-12-7h24c0 21-24 21-24 0zM-5-7v14M5-7v14M-11 0h22', color: 'green' },
};

const MATERIAL_COLORS = { wood: 'wood', stone: 'stone', steel: 'iron', glass: 'cloud', bomb: 'red' } as const;
const CRACK_PATHS = ['M-6-13l5 8-6 5 7 6-2 7M-7 0l-9-2', 'M14-13l-4 9 8 5-5 12M18 1l9-3M-28 6l9-3 5 9'];

export function getBrickColor(brickType: BrickType): PaletteColorName {
  if (isPowerUp(brickType)) return POWER_UP_ICONS[brickType].color;
  return brickType in MATERIAL_COLORS
    ? MATERIAL_COLORS[brickType as keyof typeof MATERIAL_COLORS]
    : (brickType as PaletteColorName);
}

function drawPowerUpIcon(context: CanvasRenderingContext2D, palette: Palette, powerUp: BricksPowerUp): void {
  drawSvgPath(
    context,
    POWER_UP_ICONS[powerUp].path,
    palette[POWER_UP_ICONS[powerUp].color],
    palette.strokeColor,
    1.6,
  );
}

function drawBrickPattern(context: CanvasRenderingContext2D, palette: Palette, brickType: BrickType): void {
  const { white } = PALETTES.light;
  if (isPowerUp(brickType)) return drawPowerUpIcon(context, palette, brickType);
  if (brickType === 'wood')
    return drawSvgPath(context, 'M-23-5h24m7 0h15M-23 5h10m7 0h29', null, palette.deepSoil, 2);
  if (brickType === 'stone')
    return drawSvgPath(
      context,
      'M-27 0h54M-10-12v12M12-12v12M1 0v12M-20 0v12M21 0v12',
      null,
      palette.iron,
      1.5,
    );
  if (brickType === 'glass')
    return drawSvgPath(context, 'M-18 7l10-14M-9 7l5-7M12 7l10-14', null, palette.teal, 2);
  if (brickType === 'steel') {
    const rivets = [-21, 21].flatMap((x) => [-6, 6].map((y) => ({ x, y })));
    drawSvgPath(context, 'M-12-7 12 7M12-7-12 7', null, PALETTES.light.stone, 2.5);
    return drawDots(context, rivets, 2.2, PALETTES.light.stone);
  }
  if (brickType === 'bomb') {
    traceCircle(context, -2, 1, 9);
    fillAndStroke(context, FIXED_DARK_COLOR, white, 1.5);
    drawSvgPath(context, 'M4-5q5-6 10-1', null, white, 2);
    return drawDots(context, [{ x: 16, y: -5 }], 3.5, palette.yellow);
  }
  context.globalAlpha = 0.5;
  drawSvgPath(context, 'M-22-7h22m6 0h3', null, white, 3);
}

function createBrickSprite(brickType: BrickType, damage: number): Sprite {
  const [halfWidth, halfHeight] = [BRICK_SIZE.width / 2, BRICK_SIZE.height / 2];
  return createSprite(createCenteredBounds(halfWidth, halfHeight), (context, palette) => {
    traceBox(
      context,
      { x: 1.5 - halfWidth, y: 1.5 - halfHeight, width: BRICK_SIZE.width - 3, height: BRICK_SIZE.height - 3 },
      5,
    );
    fillAndStroke(
      context,
      isPowerUp(brickType) ? palette.cardColor : palette[getBrickColor(brickType)],
      brickType === 'glass' ? palette.teal : palette.strokeColor,
      2,
    );
    drawBrickPattern(context, palette, brickType);
    for (const crackPath of CRACK_PATHS.slice(0, damage))
      drawSvgPath(context, crackPath, null, FIXED_DARK_COLOR, 2.2);
  });
}

/** Indexed by brick type, then by damage. */
export const BRICK_SPRITES = Object.fromEntries(
  Object.values(BRICK_TYPES_BY_SYMBOL).map((brickType) => [
    brickType,
    Array.from({ length: getHitPoints(brickType) }, (_, damage) => createBrickSprite(brickType, damage)),
  ]),
) as Record<BrickType, Sprite[]>;

function createGiftSprite(powerUp: BricksPowerUp): Sprite {
  return createSprite(createCenteredBounds(GIFT_RADIUS + 2), (context, palette) => {
    traceBox(
      context,
      { x: -GIFT_RADIUS, y: -GIFT_RADIUS, width: 2 * GIFT_RADIUS, height: 2 * GIFT_RADIUS },
      11,
    );
    fillAndStroke(context, palette.cardColor, palette.strokeColor);
    context.scale(1.12, 1.12);
    drawPowerUpIcon(context, palette, powerUp);
  });
}

export const GIFT_SPRITES = Object.fromEntries(
  POWER_UPS.map((powerUp) => [powerUp, createGiftSprite(powerUp)]),
) as Record<BricksPowerUp, Sprite>;

export const PLANE_SPRITE: Sprite = createSprite(createCenteredBounds(18, 19), (context, palette) => {
  context.scale(1.4, 1.4);
  drawSvgPath(context, PLANE_PATH, palette.cardColor, palette.strokeColor, 1.5);
});
