import { fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { clickButton, enterValue, fireShot, getField } from '../support/lab-page';
import { renderApp } from '../support/render-app';

const getButton = (name) => screen.getByRole('button', { name });
const getResultText = (name) => screen.getByRole('status', { name }).textContent;
const getReadoutText = () => screen.getByRole('group', { name: 'At this moment' }).textContent;
const getDrawnTexts = () => document.querySelector('canvas').context.texts;

describe('inputs and results', () => {
  test('initially shows only the speed and angle sliders, and requests no frames while idle', async () => {
    const { run, clock } = await renderApp('/lab');
    expect(screen.getAllByRole('slider').map((slider) => slider.getAttribute('aria-label'))).toEqual([
      'Speed',
      'Angle',
    ]);
    expect(screen.queryByText('Range')).toBeNull();
    run(1);
    expect(clock.pendingRequestCount).toBe(0);
  });

  test.each([
    ['speed=100&angle=45', { Range: '1020.41 m' }],
    ['speed=20&angle=5', { Range: '7.09 m' }],
    ['speed=20&angle=0&height=1.2', { Range: '9.90 m', 'Flight time': '0.495 s' }],
    ['speed=20&angle=90', { Range: '0.00 m', 'Max height': '20.41 m' }],
    ['speed=0', { Range: '0.00 m', 'Flight time': '0.00 s' }],
    ['speed=100&air=1&cd=0', { Range: '1020.41 m', 'Impact speed': '100.00 m/s' }],
    ['speed=30.48&angle=45&gravity=9.7536&units=ft', { Range: '312.50 ft' }],
  ])('%s shows its results on firing', async (query, expected) => {
    const { run } = await fireShot(query);
    for (const [name, text] of Object.entries(expected)) expect(getResultText(name)).toBe(text);
    run(0.2);
  });

  test.each(['gravity=0&angle=30', 'landing=50'])('%s reports that the shot never lands', async (query) => {
    const { run } = await fireShot(query);
    run(0.2);
    expect(screen.getByRole('region', { name: 'Results' })).toHaveTextContent('never lands');
  });

  test('an invalid value shows the valid range, and the last valid value is kept', async () => {
    await renderApp('/lab?speed=100&mass=2');
    for (const [name, text] of [
      ['Speed', '-10'],
      ['Speed', 'abc'],
      ['Speed', ''],
      ['Mass', '0'],
    ]) {
      enterValue(name, text);
      expect(getField(name)).toHaveAccessibleDescription(/must be a number from 0.* to (2000 m\/s|10000 kg)/);
      fireEvent.keyDown(getField(name), { key: 'Escape' });
    }
    clickButton('Fire');
    expect(getResultText('Range')).toBe('1020.41 m');
  });

  test.each([
    ['de', 'Geschwindigkeit', '12,5'],
    ['en', 'Speed', ' 12.5 '],
  ])('a decimal entered in %s is written to the URL', async (language, name, text) => {
    await renderApp(`/lab?lang=${language}`);
    enterValue(name, text);
    await waitFor(() => expect(location.hash).toBe(`#/lab?speed=12.5&angle=45&lang=${language}`));
  });

  test('velocity components set the speed and angle', async () => {
    await renderApp('/lab?height=1');
    fireEvent.click(screen.getByRole('switch', { name: 'Launch by components' }));
    enterValue('Horizontal velocity', '3');
    enterValue('Vertical velocity', '-4');
    fireEvent.click(screen.getByRole('switch', { name: 'Launch by components' }));
    expect([getField('Speed').value, getField('Angle').value]).toEqual(['5', '-53.1301023542']);
  });
});

describe('time', () => {
  test('an entered time updates the readout and the table', async () => {
    await fireShot('speed=20&angle=30');
    clickButton('Table');
    enterValue('Time', '1.5');
    expect(getReadoutText()).toContain('vx 17.32 m/svy -4.70 m/s');
    expect(document.querySelector('tr[aria-current] th')).toHaveTextContent('1.5');
  });

  test('pausing and stepping do not change the landing', async () => {
    const { run } = await fireShot('');
    run(4);
    const landingReadout = getReadoutText();
    clickButton('Fire');
    run(0.55);
    clickButton('Pause');
    for (const name of ['Step forward', 'Step forward', 'Step forward', 'Step back']) clickButton(name);
    expect(getField('Time')).toHaveValue('0.7');
    clickButton('Play');
    run(3);
    expect(getReadoutText()).toBe(landingReadout);
  });

  test('at 0.1× time advances uniformly through the apex, and the landing is unchanged', async () => {
    const { run } = await fireShot('speed=9.8&angle=30');
    fireEvent.change(screen.getByRole('combobox', { name: 'Playback rate' }), { target: { value: '0.1' } });
    run(4.7);
    for (const expected of [0.48, 0.49, 0.5, 0.51, 0.52]) {
      run(0.1);
      clickButton('Pause');
      expect(Number(getField('Time').value)).toBeCloseTo(expected, 4);
      clickButton('Play');
    }
    run(5);
    expect(getReadoutText()).toContain('x 8.49 m');
  });

  test('after rapid slider input, the results, readout and table show the last value', async () => {
    await fireShot('');
    clickButton('Table');
    const slider = screen.getByRole('slider', { name: 'Speed' });
    for (const value of [30, 50, 100]) fireEvent.change(slider, { target: { value } });
    expect(getField('Speed')).toHaveValue('100');
    await waitFor(() => {
      expect(getResultText('Range')).toBe('1020.41 m');
      expect(getReadoutText()).toContain('v 100.00 m/s');
      expect(document.querySelector('tbody')).toHaveTextContent('1020.41');
    });
  });

  test('a shot fired while paused stays at time 0 and shows its velocity components', async () => {
    const { run } = await fireShot('speed=20&angle=30');
    clickButton('Pause');
    clickButton('Fire');
    run(1);
    expect(getField('Time')).toHaveValue('0');
    expect(getDrawnTexts()).toEqual(expect.arrayContaining(['vx 17.32 m/s', 'vy 10.00 m/s']));
  });

  test('a long flight plays at a higher automatic rate, which is displayed', async () => {
    const { run } = await fireShot('speed=560');
    expect(screen.getByRole('combobox', { name: 'Playback rate' })).toHaveTextContent('Auto (20×)');
    run(5);
    expect(getReadoutText()).toContain('x 32000.00 m');
  });
});

describe('tools', () => {
  test('the solver offers two angles, and the applied one hits', async () => {
    await renderApp('/lab?speed=20&targetx=30&targety=5');
    clickButton('Fire');
    expect(screen.getByText(/^Shot 1\. It misses the target by .* too high/)).toBeInTheDocument();
    clickButton('Find the angles');
    expect(screen.getAllByRole('button', { name: /^Use \d/ })).toHaveLength(2);
    clickButton(/^Use 6/);
    clickButton('Fire');
    expect(await screen.findByText(/^Shot 2\. It hits the target!/)).toBeInTheDocument();
  });

  test('a miss of a ground target is measured from the landing point', async () => {
    await fireShot('targetx=30');
    expect(screen.getByText(/^Shot 1\. It misses the target by 10\.82 m: too far/)).toBeInTheDocument();
  });

  test('arrow keys move the barrel and the target, and Space fires', async () => {
    const { run } = await renderApp('/lab?targetx=30');
    run(1);
    fireEvent.keyDown(getButton(/^Barrel/), { key: 'ArrowUp', shiftKey: true });
    fireEvent.keyDown(getButton(/^Target:/), { key: 'ArrowUp' });
    fireEvent.keyDown(getButton(/^Barrel/), { code: 'Space' });
    expect(getField('Angle')).toHaveValue('55');
    expect(Number(getField('Target height').value)).toBeGreaterThan(0);
    expect(getResultText('Range')).toBe('38.35 m');
  });

  test('the equations substitute the configured values', async () => {
    await renderApp('/lab?speed=25&angle=35&height=20');
    clickButton('Equations');
    expect(screen.getByRole('region', { name: 'Equations' })).toHaveTextContent(
      'R = v0x T = 20.4788 · 3.95772 = 81.05 m',
    );
  });

  test('Reset all clears the config, shots and pause, and keeps the notebook', async () => {
    const { run } = await fireShot('speed=25&height=20');
    clickButton('Pause');
    clickButton('Reset all');
    expect(getField('Speed')).toHaveValue('20');
    expect(screen.queryByRole('region', { name: 'Results' })).toBeNull();
    clickButton('Fire');
    run(4);
    expect(getReadoutText()).toContain('x 40.82 m');
    expect(screen.queryByRole('button', { name: 'Clear trails' })).toBeNull();
    clickButton('Notebook');
    expect(await screen.findByText('2 shots')).toBeInTheDocument();
  });

  test('Escape exits presentation mode, except in a text field', async () => {
    await renderApp('/lab?present=1');
    fireEvent.keyDown(getField('Speed'), { key: 'Escape' });
    expect(getButton('Present')).toBePressed();
    fireEvent.keyDown(getButton('Fire'), { key: 'Escape' });
    expect(getButton('Present')).not.toBePressed();
  });
});
