import { describe, expect, it } from 'vitest';
import { CanvasSurface } from '@/rendering/canvas-surface';
import { DINO_X, GROUND_Y, WORLD_SIZE } from '@/games/dino/rendering/layout';
import { dinoGame } from '@/games/dino/game';
import { LANGUAGES } from '@/i18n/language';
import {
  AUTOPLAY_PLAYER,
  IDLE_PLAYER,
  runSimulation,
  createScriptedPlayer,
  createSimulation,
} from '../../support/dino/simulation';
import { createMockCanvas } from '../../support/mock-canvas';
import { JUMP } from '@/games/dino/rules/commands';

/** Creates a frame that records each drawn sprite and its position in `drawnSprites`. */
function createMockFrame(theme = 'light', language = 'en') {
  const surface = new CanvasSurface(createMockCanvas());
  surface.beginFrame(WORLD_SIZE, WORLD_SIZE, theme);
  const drawnSprites = [];
  const drawSprite = (sprite, x, y) => {
    drawnSprites.push({ sprite, x, y });
    surface.drawSprite(sprite, x, y);
  };
  return {
    context: surface.context,
    viewSize: WORLD_SIZE,
    scale: 1,
    theme,
    language,
    interpolationAlpha: 1,
    time: 0,
    drawSprite,
    getOrCreateSprite: surface.getOrCreateSprite,
    drawnSprites,
    drawEffects() {},
  };
}

it.each([
  ['light', 'ko'],
  ['dark', 'de'],
])('creates each of the ten backdrops once per cycle of lands in the %s theme', (theme, language) => {
  const [simulation, frame] = [createSimulation(), createMockFrame(theme, language)];
  while (simulation.state.track.segments.at(-1).index < 5)
    dinoGame.draw(runSimulation(simulation, AUTOPLAY_PLAYER, 0.1).state, frame);
  const skySprites = frame.drawnSprites.filter(
    ({ sprite: { bounds } }) => bounds.width === WORLD_SIZE.width && bounds.y === 0,
  );
  expect(new Set(skySprites.map(({ sprite }) => sprite)).size).toBe(10);
});

describe('drawGhost', () => {
  function getDrawnGhost(state, ghost) {
    const frame = createMockFrame();
    dinoGame.drawGhost(state, ghost, frame);
    return frame.drawnSprites[0];
  }

  it("draws the ghost at the player's x and at its own height", () => {
    const ghost = runSimulation(createSimulation(), createScriptedPlayer([[80, JUMP]]), 1);
    const { x, y } = getDrawnGhost(runSimulation(createSimulation(), IDLE_PLAYER, 1).state, ghost.state);
    expect(x).toBe(DINO_X);
    expect(GROUND_Y - y).toBeCloseTo(167, 0);
  });

  it('draws a crashed ghost at its crash position until that is off screen', () => {
    const ghost = runSimulation(createSimulation(), IDLE_PLAYER, 10);
    const player = runSimulation(createSimulation(), AUTOPLAY_PLAYER, ghost.tick / 120 + 0.2);
    expect(getDrawnGhost(player.state, ghost.state).x).toBeCloseTo(DINO_X - 110, 0);
    expect(getDrawnGhost(runSimulation(player, AUTOPLAY_PLAYER, 1).state, ghost.state)).toBeUndefined();
  });
});

it('describes the land, distance and next move in each language', () => {
  const { state } = runSimulation(createSimulation(), AUTOPLAY_PLAYER, 4.5);
  expect(dinoGame.describeState(state, 'en')).toBe('Red Desert, 24 m. Next: a long jump.');
  expect(new Set(LANGUAGES.map((language) => dinoGame.describeState(state, language))).size).toBe(
    LANGUAGES.length,
  );
});
