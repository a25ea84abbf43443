// The six cities. Each has houses and a landmark with an animated face.
import { FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  drawMirrored,
  traceCircle,
  traceEllipse,
} from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { areCitiesSheltered } from '../rules/cities';
import { CITY_X_POSITIONS, GROUND_Y, ROOF_Y } from '../rules/field';
import { computeSecondsToY } from '../rules/motion';
import { getActiveItems } from '../rules/pool';
import type { MissileState } from '../rules/state';
import {
  getAnimationFrame,
  createAnimationFrames,
  createSprite,
  type DrawSpriteFrame,
} from '@/rendering/sprites';
import { drawCartoonEyes } from '@/rendering/faces';

const [CALM, BLINKING, SCARED, CHEERING] = [0, 1, 2, 3];
const CITY_BOUNDS = { x: -56, y: -78, width: 112, height: 82 };
/** A city shows `SCARED` from this long before an enemy's impact. */
const SCARED_LEAD_SECONDS = 2.5;

const drawLighthouse: DrawSpriteFrame = (context, { white, red, yellow, strokeColor }) => {
  drawSvgPath(context, 'M-8-50V-62H8V-50z', yellow, strokeColor, 2);
  drawSvgPath(context, 'M-12-62L0-73L12-62z', red, strokeColor, 2);
  drawSvgPath(context, 'M-19 0L-12-50H12L19 0z', white, strokeColor, 2);
  drawSvgPath(context, 'M-13.5-39L-12-50H12L13.5-39zM-19 0L-18-7H18L19 0z', red, strokeColor, 2);
};

const drawWindmill: DrawSpriteFrame = (context, { wood, red, white, strokeColor }) => {
  drawSvgPath(context, 'M-20 0L-14-44H14L20 0z', wood, strokeColor, 2);
  drawSvgPath(context, 'M-16-43Q0-68 16-43z', red, strokeColor, 2);
  drawMirrored(context, () =>
    drawSvgPath(context, 'M0-53L21-75L27-67L6-55L28-42L23-35z', white, strokeColor, 1.8),
  );
  traceCircle(context, 0, -53, 3.5);
  fillAndStroke(context, red, strokeColor, 1.5);
};

const drawClockTower: DrawSpriteFrame = (context, { yellow, teal, white, strokeColor }) => {
  drawSvgPath(context, 'M-17 0V-56H17V0z', yellow, strokeColor, 2);
  drawSvgPath(context, 'M-21-56L0-76L21-56z', teal, strokeColor, 2);
  traceCircle(context, 0, -47, 9.5);
  fillAndStroke(context, white, FIXED_DARK_COLOR, 2);
  drawSvgPath(context, 'M0-53V-47L4-45', null, FIXED_DARK_COLOR, 1.8);
};

const drawCastle: DrawSpriteFrame = (context, { pink, purple, yellow, strokeColor }) => {
  drawSvgPath(context, 'M0-62V-76L14-72L0-68', yellow, strokeColor, 1.8);
  drawSvgPath(context, 'M-11-44L0-65L11-44z', purple, strokeColor, 2);
  drawSvgPath(
    context,
    'M-18 0V-34L-22-38V-50H-13V-44H-5V-50H5V-44H13V-50H22V-38L18-34V0z',
    pink,
    strokeColor,
    2,
  );
};

const drawObservatory: DrawSpriteFrame = (context, { white, blue, yellow, strokeColor }) => {
  drawSvgPath(context, 'M3-55L20-73L28-65L10-48z', yellow, strokeColor, 2);
  drawSvgPath(context, 'M-22-38C-22-68 22-68 22-38z', blue, strokeColor, 2);
  drawSvgPath(context, 'M-7-39Q-7-54 0-60Q7-54 7-39', null, strokeColor, 1.4);
  drawSvgPath(context, 'M-21 0V-38H21V0z', white, strokeColor, 2);
};

const drawFactory: DrawSpriteFrame = (context, { orange, red, white, strokeColor }) => {
  drawSvgPath(context, 'M8-66a5 5 0 0 1-4-8a6 5 0 0 0-9 0a4 4 0 0 0 1 8z', white, strokeColor, 1.5);
  drawSvgPath(context, 'M9-38L11-64H19L21-38z', red, strokeColor, 2);
  drawSvgPath(context, 'M-22 0V-38L-9-50V-38L5-50V-38H22V0z', orange, strokeColor, 2);
};

const LANDMARK_DRAW_FUNCTIONS = [
  drawLighthouse,
  drawWindmill,
  drawClockTower,
  drawCastle,
  drawObservatory,
  drawFactory,
];

function drawHouses(context: CanvasRenderingContext2D, colors: Palette, cityIndex: number): void {
  const { cardColor, strokeColor, yellow, red, blue, teal, green } = colors;
  const roofColors = [red, blue, teal];
  context.save();
  context.scale(cityIndex % 2 ? -1 : 1, 1);
  drawSvgPath(context, 'M48 0V-12', null, strokeColor, 2.5);
  drawSvgPath(context, 'M48-10C36-10 44-32 48-32S60-10 48-10z', green, strokeColor, 1.8);
  drawSvgPath(context, 'M-46 0V-20H-16V0zM16 0V-30H38V0z', cardColor, strokeColor, 2);
  drawSvgPath(context, 'M-50-20L-41-32H-14V-20z', getRequiredItem(roofColors, cityIndex % 3), strokeColor, 2);
  drawSvgPath(
    context,
    'M13-30L27-42L41-30z',
    getRequiredItem(roofColors, (cityIndex + 1) % 3),
    strokeColor,
    2,
  );
  drawSvgPath(
    context,
    'M-41-14h6v7h-6zM-31-14h6v7h-6zM26-24h7v6h-7zM26-13h7v6h-7z',
    yellow,
    strokeColor,
    1.2,
  );
  context.restore();
}

function drawFace(context: CanvasRenderingContext2D, expression: number): void {
  if (expression === SCARED) {
    drawCartoonEyes(context, { x: 7, y: -27, radius: 6, pupilOffsetY: -1, browSlope: -0.35 });
    traceEllipse(context, { x: 0, y: -13 }, 4, 5.5);
    return fillWithColor(context, FIXED_DARK_COLOR);
  }
  if (expression === CALM) drawCartoonEyes(context, { x: 6.5, y: -26, radius: 4.6, pupilOffsetY: -0.7 });
  else
    drawMirrored(context, () =>
      drawSvgPath(
        context,
        expression === BLINKING ? 'M3-26H10' : 'M3-24Q7-31 11-24',
        null,
        FIXED_DARK_COLOR,
        2,
      ),
    );
  if (expression === CHEERING)
    drawSvgPath(context, 'M-7-18H7Q0-4-7-18z', FIXED_DARK_COLOR, FIXED_DARK_COLOR, 1.5);
  else drawSvgPath(context, 'M-4-16Q0-12 4-16', null, FIXED_DARK_COLOR, 1.8);
}

const CITY_SPRITES = LANDMARK_DRAW_FUNCTIONS.map((drawLandmark, cityIndex) =>
  createAnimationFrames(4, CITY_BOUNDS, (context, colors, expression) => {
    drawHouses(context, colors, cityIndex);
    drawLandmark(context, colors, expression);
    drawFace(context, expression);
  }),
);

const RUIN = createAnimationFrames(
  2,
  CITY_BOUNDS,
  (context, { stone, iron, white, strokeColor }, frameIndex) => {
    drawSvgPath(
      context,
      'M-44 0V-14L-37-9L-32-17L-26-6V0zM20 0V-12L27-20L31-11L38-14V0z',
      iron,
      strokeColor,
      2,
    );
    drawSvgPath(context, 'M4-16L9-44', null, strokeColor, 2);
    drawSvgPath(
      context,
      frameIndex ? 'M9-44q8-5 18 1l-2 11q-9-5-18-1z' : 'M9-44q9 5 19-1l-2 11q-10 5-19 1z',
      white,
      strokeColor,
      1.6,
    );
    drawSvgPath(context, 'M-30 0L-19-12L-13-10L-8-23L1-17L8-20L14-9L26 0z', stone, strokeColor, 2);
    drawMirrored(context, () => drawSvgPath(context, 'M3-12l5 5m0-5l-5 5', null, FIXED_DARK_COLOR, 1.6));
  },
);

const DOME = createSprite({ x: -62, y: -86, width: 124, height: 90 }, (context, { blue, white }) => {
  const archPath = 'M-58 0C-66-108 66-108 58 0';
  context.globalAlpha = 0.18;
  drawSvgPath(context, archPath, blue, null);
  context.globalAlpha = 1;
  drawSvgPath(context, archPath, null, blue, 3);
  drawSvgPath(context, 'M-47-36Q-42-56-28-66', null, white, 3.5);
});

export function drawCities(state: MissileState, frame: FrameContext): void {
  const { time } = frame;
  const imminentEnemies = getActiveItems(state.enemies).filter(
    (enemy) => computeSecondsToY(enemy, ROOF_Y) < SCARED_LEAD_SECONDS,
  );
  const isCheering = state.phase === 'tally' || state.phase === 'upgradeSelection' || state.streak >= 6;
  state.cities.forEach(({ isStanding, hasDome }, cityIndex) => {
    const x = getRequiredItem(CITY_X_POSITIONS, cityIndex);
    if (!isStanding) return frame.drawSprite(getAnimationFrame(RUIN, time * 2 + cityIndex), x, GROUND_Y);
    const isBlinking = (time + cityIndex * 1.7 + 0.5) % 4.3 < 0.14;
    const isScared = imminentEnemies.some((enemy) => enemy.cityIndex === cityIndex);
    const expression = isCheering ? CHEERING : isScared ? SCARED : isBlinking ? BLINKING : CALM;
    frame.drawSprite(getAnimationFrame(getRequiredItem(CITY_SPRITES, cityIndex), expression), x, GROUND_Y);
    if (hasDome || (areCitiesSheltered(state) && state.phase === 'wave')) frame.drawSprite(DOME, x, GROUND_Y);
  });
}
