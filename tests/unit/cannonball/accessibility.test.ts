import { describe, expect, test } from 'vitest';
import { Session } from '@/engine/session';
import { cannonballGame } from '@/games/cannonball/game';
import { CAMPAIGN_LEVELS } from '@/games/cannonball/levels/catalog';
import { LANGUAGES } from '@/i18n/language';
import { createSimulation, runAutoplay, playShot } from '../../support/cannonball/simulation';

const noop = () => {};

/** Records the announcements and the flight tone pitches that the events of `simulation` produce. */
function createAudioRecorder(simulation, { audioCues = false, language = 'en' } = {}) {
  const recorded = { sentences: [], pitches: [] };
  const noopEffects = {
    emitParticles: noop,
    showFloatingText: noop,
    shakeScreen: noop,
    startSlowMotion: noop,
    setAim: noop,
  };
  const emit = (event) =>
    cannonballGame.handleEvent(simulation.state, event, {
      ...noopEffects,
      theme: 'light',
      language,
      audioCues,
      announce: (sentence) => recorded.sentences.push(sentence),
      playSound: (_, rate) => event.type === 'flying' && recorded.pitches.push(rate),
    });
  return { recorded, emit };
}

describe('with a screen reader', () => {
  const levelNames = [
    'firstShot',
    'runaway',
    'highGround',
    'wall',
    'tailwind',
    'smallStep',
    'thickAir',
    'chimney',
  ];

  test.each(levelNames)('%s can be won by bisection on the announced misses', (name) => {
    const level = CAMPAIGN_LEVELS.findIndex((definition) => definition.name === name) + 1;
    const simulation = createSimulation('campaign', level);
    const { recorded, emit } = createAudioRecorder(simulation);
    let { min, max } = cannonballGame.getParameters('campaign', level)[0];
    while (!simulation.isOver) {
      const speed = (min + max) / 2;
      playShot(simulation, ['plain', speed, 58], emit);
      if (recorded.sentences.splice(0).join(' ').includes('short')) min = speed;
      else max = speed;
    }
    expect(simulation.status.outcome).toBe('won');
  });

  test('describeState lists the target, ridge, wind, gravity, shell and shots left', () => {
    expect(cannonballGame.describeState(createSimulation('campaign', 6).state, 'en')).toBe(
      'Target: 76 m ahead, 1 m down. Hilltop: 38 m ahead, 9.6 m up. Tailwind 12 m/s. ' +
        'Gravity 9.8 m/s². Loaded: Plain. 8 shots left.',
    );
  });

  test('with audio cues, the pitch follows the height of the shell', () => {
    const recordPitches = (audioCues) => {
      const simulation = createSimulation('campaign', 1);
      const { recorded, emit } = createAudioRecorder(simulation, { audioCues });
      playShot(simulation, ['plain', 20, 60], emit);
      return recorded.pitches;
    };
    const pitches = recordPitches(true);
    const peakIndex = pitches.indexOf(Math.max(...pitches));
    expect(peakIndex / pitches.length).toBeCloseTo(0.47, 1);
    expect(pitches[peakIndex] / pitches[0]).toBeGreaterThan(1.4);
    expect(recordPitches(false)).toEqual([]);
  });

  test.each(LANGUAGES)('announcements in %s contain no placeholders or invalid values', (language) => {
    const simulations = [
      ...CAMPAIGN_LEVELS.map((_, index) => createSimulation('campaign', index + 1)),
      createSimulation('duel', 1),
      createSimulation('duel', 4),
    ];
    for (const simulation of simulations) {
      const { recorded, emit } = createAudioRecorder(simulation, { language });
      const initialDescription = cannonballGame.describeState(simulation.state, language);
      const finalDescription = cannonballGame.describeState(runAutoplay(simulation, emit).state, language);
      expect([initialDescription, ...recorded.sentences, finalDescription].join(' ')).not.toMatch(
        /[{}]|undefined|NaN|∞/,
      );
    }
  });
});

describe('input', () => {
  function startSession(mode, level) {
    const session = new Session(cannonballGame, { createSimulation: () => createSimulation(mode, level) });
    session.play();
    const advanceUntil = (predicate) => {
      for (let frame = 0; frame < 5000 && !predicate(); frame++) session.advance(1 / 120);
    };
    return { session, advanceUntil, ...session.player, gun: session.simulation.state.guns[0] };
  }

  function dragPointer({ session, input }, first, ...rest) {
    input.handlePointerDown(1, first, false);
    for (const point of rest) {
      input.handlePointerMove(1, point);
      session.advance(1 / 60);
    }
    input.handlePointerUp(1);
    session.advance(1 / 60);
  }

  test('a drag aims the barrel at the pointer and fires on release', () => {
    const game = startSession('campaign', 1);
    // The pivot is at (80, 408.8).
    dragPointer(game, { x: 100, y: 390 }, { x: 80 + 150, y: 408.8 - 150 });
    expect(game.session.simulation.state.shot).toMatchObject({ angle: 45, speed: 27.9 });
  });

  test('a click does not fire, and a drag back to the gun restores the aim', () => {
    const game = startSession('campaign', 1);
    dragPointer(game, { x: 300, y: 200 });
    dragPointer(game, { x: 300, y: 200 }, { x: 400, y: 100 }, { x: 85, y: 400 });
    expect([game.gun.shotCount, game.aim.values]).toEqual([0, { speed: 21, angle: 45 }]);
  });

  test('one-switch input can load a shell, aim and win', () => {
    const level = CAMPAIGN_LEVELS.findIndex(({ name }) => name === 'downhill') + 1;
    const { session, advanceUntil, input, aim, gun } = startSession('campaign', level);
    session.player.oneSwitch = true;
    const pressSwitch = () => {
      input.tap('fire');
      session.advance(1 / 60);
    };
    const fireWithSwitch = (speed, angle) => {
      advanceUntil(() => session.simulation.status.isIdle);
      advanceUntil(() => Math.abs(aim.values.speed - speed) < 0.2);
      pressSwitch();
      advanceUntil(() => aim.values.angle === angle);
      pressSwitch();
    };
    fireWithSwitch(14, 45);
    pressSwitch();
    expect(gun.loadedShell).toBe('plain');
    pressSwitch();
    fireWithSwitch(30, 42);
    advanceUntil(() => session.simulation.isOver);
    expect(session.snapshot.phase).toBe('won');
  });
});
