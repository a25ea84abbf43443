import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { renderApp } from '../support/render-app';

const GAME_IDS = ['cannonball', 'slingshot', 'minipong', 'dino', 'missile'];
const WAIT_OPTIONS = { timeout: 30_000 };
const getLink = (name) => screen.getByRole('link', { name });
const getButton = (name) => screen.getByRole('button', { name });
const getField = (name) => screen.getByRole('textbox', { name });
const getScore = () => Number(screen.getByRole('group', { name: 'Score' }).textContent.replaceAll(',', ''));
const readStoredValues = (collectionName) =>
  Object.keys(localStorage)
    .filter((key) => key.includes(`/${collectionName}/`))
    .map((key) => JSON.parse(localStorage.getItem(key)).value);

async function enterValue(user, name, text) {
  await user.clear(getField(name));
  await user.type(getField(name), `${text}{Enter}`);
}

async function startDino(query = '') {
  const app = await renderApp(`/dino?mode=classic&seed=1${query}`);
  await app.user.click(getButton('Start'));
  app.run(1);
  return app;
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each(GAME_IDS)('%s draws, runs one frame loop, and stops it on pause and unmount', async (id) => {
  const { user, run, phase, clock, unmount } = await renderApp(`/${id}`);
  run(0.1);
  expect([phase(), clock.pendingRequestCount]).toEqual(['ready', 0]);
  expect(document.querySelector('.game-viewport canvas').context.callCount).toBeGreaterThan(0);
  await user.click(getButton('Start'));
  expect([phase(), clock.pendingRequestCount]).toEqual(['playing', 1]);
  await user.click(getButton('Pause'));
  run(0.1);
  expect([phase(), clock.pendingRequestCount]).toEqual(['paused', 0]);
  await user.click(getButton('Resume'));
  unmount();
  expect(clock.pendingRequestCount).toBe(0);
});

describe('sliders', () => {
  test('a rule value persists, marks the run as custom, and can be reset', async () => {
    const firstApp = await renderApp('/minipong');
    fireEvent.change(screen.getByRole('slider', { name: 'Paddle width' }), { target: { value: '200' } });
    firstApp.unmount();
    const { user } = await renderApp('/minipong');
    expect(getField('Paddle width')).toHaveValue('200');
    expect(screen.getByText('Custom rules')).toBeVisible();
    await user.click(getButton('Reset Paddle width'));
    expect(screen.queryByText('Custom rules')).toBeNull();
  });

  test('an aim value does not mark the run as custom', async () => {
    const { user } = await renderApp('/cannonball');
    await enterValue(user, 'Angle', '33,5');
    expect(getField('Angle')).toHaveValue('33.5');
    expect(screen.queryByText('Custom rules')).toBeNull();
  });

  test('an invalid value shows the allowed range, and Escape restores the last valid value', async () => {
    const { user } = await renderApp('/minipong?mode=swarm&balls=50');
    await enterValue(user, 'Balls', 'abc');
    expect(screen.getByRole('alert')).toHaveTextContent('Balls must be a whole number from 1 to 20000');
    await user.keyboard('{Escape}');
    expect(getField('Balls')).toHaveValue('50');
  });

  test('Copy link includes the values, and opening it does not change the saved values', async () => {
    const firstApp = await renderApp('/cannonball?level=7');
    await enterValue(firstApp.user, 'Angle', '61.25');
    await firstApp.user.click(getButton('Copy link'));
    const copiedLink = await navigator.clipboard.readText();
    await enterValue(firstApp.user, 'Angle', '20');
    firstApp.unmount();
    await renderApp(copiedLink.split('#')[1]);
    expect(getField('Angle')).toHaveValue('61.25');
    expect(getButton('Level 7 of 30')).toBeVisible();
    expect(readStoredValues('launch')).toEqual([20]);
  });

  test('invalid query values show the allowed values, and the game still opens', async () => {
    const { phase } = await renderApp('/cannonball?mode=golf&LEVEL=99&gravity=-1');
    expect(screen.getByRole('alert')).toHaveTextContent(
      /campaign, duel, classic.*from 1 to 30.*Gravity must be a number from/,
    );
    expect(phase()).toBe('ready');
  });
});

describe('scores', () => {
  test('a finished run is added to the score table with the entered name', async () => {
    const { run, user, phase } = await startDino();
    run(15);
    await user.click(getButton('More'));
    await user.type(getField('Your name'), 'Ada');
    expect(phase()).toBe('lost');
    expect(readStoredValues('scores')).toMatchObject([{ kind: 'standard', name: 'Ada', score: getScore() }]);
  });

  test('a run at reduced speed is saved and labeled as assisted', async () => {
    localStorage.setItem('parabola-arcade/settings/speed', '{"version":1,"value":{"speed":50}}');
    const { run } = await startDino();
    run(30);
    // On the result card, and beside the new best score.
    expect(screen.getAllByText('Assisted')).toHaveLength(2);
    expect(readStoredValues('scores')).toMatchObject([{ kind: 'assisted' }]);
  });

  test('a run with custom rules saves no progress', async () => {
    const { run, user } = await renderApp('/dino?mode=classic');
    const slider = screen.getAllByRole('slider')[0];
    fireEvent.change(slider, { target: { value: slider.max } });
    await user.click(getButton('Start'));
    run(15);
    expect([readStoredValues('scores').map(({ kind }) => kind), readStoredValues('progress')]).toEqual([
      ['custom'],
      [],
    ]);
  });

  test('a demo starts immediately and saves nothing', async () => {
    const { run, phase } = await renderApp('/cannonball?level=1&demo=1');
    run(30);
    expect([phase(), getScore() > 0, Object.keys(localStorage)]).toEqual(['won', true, []]);
  });
});

describe('an unfinished run', () => {
  test('is kept during a demo, and can be resumed from the start card', async () => {
    const { run, user, phase } = await startDino();
    await user.keyboard('[Space]');
    run(1);
    await user.click(getLink('Show me'));
    const [{ score: savedScore }] = readStoredValues('suspended');
    await user.click(getLink('Your turn'));
    await user.click(getLink(/Continue your unfinished run/));
    await screen.findByRole('button', { name: 'Resume' }, WAIT_OPTIONS);
    expect([phase(), getScore(), savedScore > 0]).toEqual(['paused', savedScore, true]);
  });

  test.each([
    ['Classic', 1],
    ['Endless', 1],
  ])('in Classic, followed by a complete run in %s, leaves %i saved run', async (mode, expectedCount) => {
    const { run, user, phase } = await startDino();
    await user.keyboard('[Space]');
    run(1);
    await user.click(getLink(mode));
    await user.click(getButton('Start'));
    run(15);
    expect([phase(), readStoredValues('suspended').length]).toEqual(['lost', expectedCount]);
  });

  test('falls back to the start card if it no longer exists', async () => {
    await renderApp('/dino?resume=1');
    expect(await screen.findByRole('button', { name: 'Start' }, WAIT_OPTIONS)).toBeVisible();
  });
});

describe('the result card of a campaign level', () => {
  async function fireShots(speed, shotCount) {
    const app = await renderApp(`/cannonball?level=1&speed=${speed}&angle=45`);
    for (let shotIndex = 0; shotIndex < shotCount; shotIndex++) {
      await app.user.click(getButton('Fire'));
      app.run(5);
    }
    return { ...app, card: within(document.querySelector('.result-card')) };
  }

  test('offers to replay the level after a win', async () => {
    const { user, card, phase } = await fireShots(24.2, 1);
    await user.click(card.getByRole('button', { name: 'Play again' }));
    expect([phase(), getScore()]).toEqual(['playing', 0]);
    expect(getButton('Level 1 of 30')).toBeVisible();
  });

  test('offers the demo after a loss', async () => {
    const { user, run, card, phase } = await fireShots(12, 8);
    await user.click(card.getByRole('link', { name: 'Show me' }));
    run(15);
    expect(phase()).toBe('won');
  });
});

describe('playing', () => {
  test('window blur pauses without advancing time, and Resume starts a countdown', async () => {
    const { run, user, phase, clock } = await startDino();
    const scoreBeforePause = getScore();
    fireEvent.blur(window);
    act(() => clock.frame(30_000));
    expect(phase()).toBe('paused');
    await user.click(getButton('Resume'));
    run(1.2);
    expect([document.querySelector('.resume-countdown').textContent, getScore()]).toEqual([
      '1',
      scoreBeforePause,
    ]);
    run(1);
    expect(getScore()).toBeGreaterThan(scoreBeforePause);
  });

  test('window blur releases held keys', async () => {
    const { run, user } = await renderApp('/cannonball');
    await user.click(getButton('Start'));
    await user.keyboard('[ArrowUp>]');
    run(0.4);
    fireEvent.blur(window);
    const angle = getField('Angle').value;
    await user.click(getButton('Resume'));
    run(1);
    expect(getField('Angle')).toHaveValue(angle);
  });

  test('game keys are matched by code on any layout; Tab, F5 and shortcuts are not consumed', async () => {
    const { phase } = await startDino();
    const isKeyConsumed = (init) => !fireEvent.keyDown(document.activeElement, init);
    expect([{ code: 'Space' }, { code: 'ArrowDown', repeat: true }].map(isKeyConsumed)).toEqual([true, true]);
    expect([{ code: 'Tab' }, { code: 'F5' }, { code: 'KeyR', ctrlKey: true }].map(isKeyConsumed)).toEqual([
      false,
      false,
      false,
    ]);
    isKeyConsumed({ code: 'KeyP', key: 'Process', keyCode: 229 });
    expect(phase()).toBe('paused');
  });

  test('in one-switch mode, the start card shows the switch hint instead of the key hints', async () => {
    localStorage.setItem('parabola-arcade/settings/oneSwitch', '{"version":1,"value":{"oneSwitch":true}}');
    await renderApp('/cannonball');
    expect(screen.getByText(/Space or a tap alone. Each value sweeps/)).toBeVisible();
    expect(document.querySelector('kbd')).toBeNull();
  });

  test('keys typed in a field do not reach the game', async () => {
    const { user, run, phase } = await renderApp('/cannonball');
    await user.click(getButton('Start'));
    const angle = getField('Angle').value;
    await user.type(getField('Speed'), 'p{ArrowUp}');
    run(0.2);
    expect([phase(), getField('Angle').value]).toEqual(['playing', angle]);
  });

  test('a key held through a loss does not dismiss the result card; a new press does', async () => {
    const { user, run, phase } = await startDino();
    await user.keyboard('[Space>]');
    run(15);
    fireEvent.keyDown(document.activeElement, { code: 'Space', repeat: true });
    run(1);
    expect(phase()).toBe('lost');
    await user.keyboard('[/Space][Space]');
    run(0.1);
    expect(phase()).toBe('playing');
  });

  test.each(GAME_IDS)('a gamepad alone starts and pauses %s', async (id) => {
    const gamepad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [gamepad];
    const { run, phase } = await renderApp(`/${id}`);
    for (const [index, expected] of [
      [0, 'playing'],
      [9, 'paused'],
    ]) {
      for (const pressed of [true, false]) {
        gamepad.buttons[index].pressed = pressed;
        run(0.1);
      }
      expect(phase()).toBe(expected);
    }
    navigator.getGamepads = () => [];
  });

  test('an interrupted audio context resumes on the next user gesture', async () => {
    const { user } = await startDino();
    const { audioContext } = (await import('zzfx')).ZZFX;
    const resume = vi.spyOn(audioContext, 'resume');
    audioContext.state = 'interrupted';
    await user.keyboard('[Space]');
    expect(resume).toHaveBeenCalled();
  });

  test.each([
    ['full', true],
    ['reduced', false],
  ])('with %s motion, a crash shakes the canvas: %s', async (motion, expectedShake) => {
    localStorage.setItem(
      'parabola-arcade/settings/motion',
      JSON.stringify({ version: 1, value: { motion } }),
    );
    const { run } = await startDino();
    const { style } = document.querySelector('.game-viewport canvas');
    let hasShaken = false;
    for (let step = 0; step < 200; step++) {
      run(0.05);
      hasShaken ||= Boolean(style.translate);
    }
    expect(hasShaken).toBe(expectedShake);
  });

  test('a rendering error stops the loop and shows a message and a link to the hub', async () => {
    const { run, user, clock } = await startDino();
    vi.spyOn(console, 'error').mockImplementation(() => {});
    document.querySelector('.game-viewport canvas').context.setTransform = () => {
      throw new Error('Simulated canvas failure');
    };
    run(0.1);
    expect(screen.getByRole('alert')).toHaveTextContent(/Something broke.*Simulated canvas failure/);
    expect(clock.pendingRequestCount).toBe(0);
    await user.click(screen.getByRole('link', { name: 'Back to the games' }));
    expect(screen.getByRole('link', { name: 'MiniPong' })).toBeVisible();
  });
});

test('a touch on Fire commits the number field that has focus', async () => {
  const { user, run } = await renderApp('/cannonball?mode=classic&level=2&speed=5&angle=45');
  await user.clear(getField('Speed'));
  await user.type(getField('Speed'), '25');
  fireEvent.pointerDown(getButton('Fire'), { button: 0, pointerType: 'touch' });
  run(10);
  expect(getScore()).toBeGreaterThan(0);
});

test.each([
  ['a click on Fire', (user) => user.click(getButton('Fire'))],
  [
    'Enter on Fire',
    (user) => {
      act(() => getButton('Fire').focus());
      return user.keyboard('[Enter]');
    },
  ],
  [
    'the fire key',
    (user) => {
      act(() => screen.getByRole('application').focus());
      return user.keyboard('[Space]');
    },
  ],
])('%s focuses a field with invalid text, and fires only after it is corrected', async (_, pressFire) => {
  const { user, run } = await renderApp('/cannonball?mode=classic&level=2&speed=25&angle=45');
  await user.click(getButton('Start'));
  await user.clear(getField('Angle'));
  await user.type(getField('Angle'), '3o');
  await pressFire(user);
  run(10);
  expect([getScore(), getField('Angle').value]).toEqual([0, '3o']);
  expect(getField('Angle')).toHaveFocus();
  await enterValue(user, 'Angle', '45');
  await pressFire(user);
  run(10);
  expect(getScore()).toBeGreaterThan(0);
});

test('the ball count slider is logarithmic', async () => {
  await renderApp('/minipong?mode=swarm&balls=1');
  const ballCounts = [1, 50, 100].map((value) => {
    fireEvent.change(screen.getByRole('slider', { name: 'Balls' }), { target: { value } });
    return getField('Balls').value;
  });
  expect(ballCounts).toEqual(['2', '140', '20000']);
});
