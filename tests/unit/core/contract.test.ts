// The contract that every mode of every game must meet. Games are read from the registry.
import { describe, expect, test } from 'vitest';
import { CanvasSurface } from '@/rendering/canvas-surface';
import { ACTIONS } from '@/engine/input';
import { isInRange, filterRuleParameters } from '@/engine/parameters';
import {
  nextFloatInRange,
  createRandom,
  nextFloat,
  pickRandomItem,
  nextIntegerInRange,
} from '@/engine/random';
import { createRecording } from '@/engine/recording';
import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { Session } from '@/engine/session';
import { GameRenderer } from '@/rendering/game-renderer';
import { LANGUAGES } from '@/i18n/language';
import { listLevelNumbers, loadGames } from '../../support/load-games';
import { createMockCanvas } from '../../support/mock-canvas';
import { runAutoplay, validateRecording, hashState, getPlainState } from '../../support/simulations';

const games = await loadGames();
const modes = games.flatMap((loaded) => loaded.manifest.modes.map((mode) => ({ ...loaded, mode })));

function findNonFinitePaths(value, path = 'state') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite) ? [] : [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => findNonFinitePaths(child, `${path}.${key}`));
}

async function startSession(game, options) {
  const session = new Session(game, options);
  await session.load();
  session.restart();
  return session;
}

function createRenderer(session, presentation) {
  const canvas = createMockCanvas();
  const renderer = new GameRenderer(new CanvasSurface(canvas), session, {
    theme: 'light',
    language: 'en',
    volume: 0,
    ...presentation,
  });
  renderer.resize({ width: 480, height: 270 }, 960);
  session.events.subscribe((event) =>
    session.game.handleEvent(session.simulation.state, event, renderer.effects),
  );
  return { renderer, context: canvas.getContext() };
}

/** Applies one random action of any device. */
function sendRandomInput({ game, simulation, player: { input } }, random) {
  const worldSize = game.getWorldSize(simulation.config);
  const position = {
    x: nextFloatInRange(random, -50, worldSize.width + 50),
    y: nextFloatInRange(random, -50, worldSize.height + 50),
  };
  const pointerId = nextIntegerInRange(random, 0, 1);
  pickRandomItem(random, [
    () => input.press(`key ${pointerId}`, pickRandomItem(random, ACTIONS), pointerId),
    () => input.release(`key ${pointerId}`),
    () => input.tap('fire'),
    () =>
      input.setStickAxes(pointerId, {
        x: nextFloatInRange(random, -1, 1),
        y: nextFloatInRange(random, -1, 1),
      }),
    () => input.handlePointerDown(pointerId, position, pointerId === 1),
    () => input.handlePointerMove(pointerId, position),
    () => input.handlePointerUp(pointerId),
    () => input.releaseAll(),
  ])();
}

describe.each(modes)('$manifest.id $mode.id', ({ manifest, module, game, mode }) => {
  const selection = { mode: mode.id, level: 1, seed: 7 };
  const config = createDefaultConfig(game, selection);

  test('autoplay scores', () => {
    const simulation = runAutoplay(game, selection, 60, ({ status }) => status.score > 0);
    expect(simulation.status.score).toBeGreaterThan(0);
  });

  test('equal commands give equal state at any refresh rate and game speed', async () => {
    const live = runAutoplay(game, selection, 8);
    const { timeline } = validateRecording(game, createRecording(manifest.id, live));
    for (const [frameRate, speed] of [
      [30, 1],
      [60, 0.5],
      [144, 1],
      [360, 1],
    ]) {
      const session = await startSession(game, {
        createSimulation: () => new Simulation(game, config),
        commandSource: timeline.commandSource,
        lastTick: live.tick,
      });
      session.setAssists(speed);
      let frameCount = 0;
      for (; session.snapshot.phase === 'playing'; frameCount++) session.advance(1 / frameRate);
      expect(hashState(session.simulation)).toBe(hashState(live));
      expect((frameCount / frameRate) * speed).toBeCloseTo(live.tick / TICKS_PER_SECOND, 1);
    }
  });

  test('seeking a replay reproduces the state at that tick', () => {
    const live = runAutoplay(game, selection, 8);
    const { timeline, validationResult } = validateRecording(game, createRecording(manifest.id, live));
    expect(validationResult).toBe('valid');
    for (const tick of [0.9, 0.2, 0.55].map((fraction) => Math.floor(fraction * live.tick))) {
      const expected = runAutoplay(game, selection, 8, (simulation) => simulation.tick === tick);
      expect(hashState(timeline.createSimulationAtTick(tick))).toBe(hashState(expected));
    }
  });

  test.each(['min', 'max', 'default'])(
    'random input keeps numbers finite and replays exactly, with every slider at %s',
    async (limitName) => {
      const random = createRandom(1);
      const level = limitName === 'default' ? mode.levelCount : 1;
      const parameters = Object.fromEntries(
        filterRuleParameters(game.getParameters(mode.id, level)).map((parameter) => [
          parameter.key,
          parameter[limitName],
        ]),
      );
      const session = await startSession(game, {
        createSimulation: () => new Simulation(game, { ...selection, level, parameters }),
      });
      for (let frame = 0; frame < 400 && !session.simulation.isOver; frame++) {
        session.setAssists(1, frame > 300);
        if (nextFloat(random) < 0.5) sendRandomInput(session, random);
        session.advance(1 / 30);
      }
      expect(findNonFinitePaths([getPlainState(session.simulation), session.simulation.status])).toEqual([]);
      const { timeline } = validateRecording(game, createRecording(manifest.id, session.simulation));
      expect(hashState(timeline.createSimulationAtTick(Infinity))).toBe(hashState(session.simulation));
    },
  );

  test('out-of-range commands leave every number finite', () => {
    const random = createRandom(2);
    const pickExtremeValue = () =>
      pickRandomItem(random, [0, 1, 2, -1, 0.5, 4500, -4500, 1e9, -1e300, 1e300]);
    for (let attempt = 0; attempt < 4; attempt++) {
      const simulation = new Simulation(game, config);
      for (let tick = 0; tick < 1200; tick++) {
        const values = Array.from({ length: nextIntegerInRange(random, 0, 4) }, pickExtremeValue);
        simulation.advance(tick % 10 === 0 ? [[nextIntegerInRange(random, -1, 6), ...values]] : []);
      }
      expect(findNonFinitePaths([getPlainState(simulation), simulation.status])).toEqual([]);
      simulation.dispose();
    }
  });

  test('drawing, event handling and describing do not mutate the state', async () => {
    const undrawn = runAutoplay(game, selection, 6);
    const options = {
      createSimulation: () => new Simulation(game, config),
      commandSource: (simulation) => game.getAutoplayCommands(simulation.state),
      lastTick: undrawn.tick,
    };
    const session = await startSession(game, { ...options, ghost: options });
    const { renderer, context } = createRenderer(session, {
      showMeasurements: true,
      audioCues: true,
    });
    while (session.snapshot.phase === 'playing') {
      session.advance(0.1);
      renderer.advanceEffects(0.1);
      renderer.draw();
      game.describeState(session.simulation.state, 'en');
    }
    expect(context.callCount).toBeGreaterThan(0);
    expect(hashState(session.simulation)).toBe(hashState(undrawn));
  });

  test('every level draws in both themes, before and during play', async () => {
    for (const level of listLevelNumbers(mode)) {
      const session = await startSession(game, {
        createSimulation: () => new Simulation(game, createDefaultConfig(game, { ...selection, level })),
        commandSource: ({ state }) => game.getAutoplayCommands(state),
      });
      for (const theme of ['light', 'dark']) {
        const { renderer, context } = createRenderer(session, { theme, showMeasurements: theme === 'dark' });
        renderer.renderFrame(theme === 'light' ? 0 : 2);
        expect(context.callCount, `level ${level}, ${theme}`).toBeGreaterThan(0);
      }
      session.close();
    }
  });

  test('every level has in-range defaults, and distinct text in every language', () => {
    for (const level of listLevelNumbers(mode)) {
      const simulation = new Simulation(game, createDefaultConfig(game, { ...selection, level }));
      const parameters = game.getParameters(mode.id, level);
      expect(parameters.filter((parameter) => !isInRange(parameter, parameter.default))).toEqual([]);
      const texts = LANGUAGES.map((language) => {
        const { goal, getParameterName } = module.getInstructions(simulation.config, language);
        return [
          goal,
          game.describeState(simulation.state, language),
          parameters.map(({ key }) => getParameterName(key)).join(),
        ];
      });
      const textsPerLanguage = parameters.length > 0 ? 3 : 2;
      expect(new Set(texts.flat().filter(Boolean)).size).toBe(textsPerLanguage * LANGUAGES.length);
    }
  });

  test('medals rise from bronze to gold', () => {
    const [bronze, silver, gold] = mode.medalThresholds;
    expect([bronze > 0, silver > bronze, gold > silver]).toEqual([true, true, true]);
  });
});

test.each(games)(
  'autoplay reaches the goal of each daily challenge of $manifest.id',
  ({ manifest: { daily }, game }) => {
    for (const level of daily.levels) {
      const simulation = runAutoplay(game, { mode: daily.mode, level, seed: level }, daily.seconds);
      expect(simulation.status.score, `level ${level}`).toBeGreaterThanOrEqual(daily.goal);
    }
  },
);
