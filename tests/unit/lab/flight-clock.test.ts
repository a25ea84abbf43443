import { describe, expect, test, vi } from 'vitest';
import { FlightClock } from '@/experiment/model/flight-clock';

/** A clock whose shot has just been fired. */
function createRunningClock(duration = 4): FlightClock {
  const clock = new FlightClock();
  clock.setDuration(duration);
  clock.rewind();
  return clock;
}

function spyOnEvents(clock: FlightClock) {
  const spies = { launched: vi.fn(), advanced: vi.fn(), timeChanged: vi.fn(), landed: vi.fn() };
  for (const [name, spy] of Object.entries(spies)) clock[name].subscribe(spy);
  return spies;
}

describe('playing', () => {
  test('a new clock does not advance', () => {
    const clock = new FlightClock();
    clock.setDuration(4);
    expect(clock.advance(1)).toBe(false);
    expect(clock.time).toBe(0);
  });

  test('emits one launch, contiguous time spans and one landing', () => {
    const clock = createRunningClock();
    const { launched, advanced, landed } = spyOnEvents(clock);
    expect([1, 2, 5, 1].map((seconds) => clock.advance(seconds))).toEqual([true, true, false, false]);
    expect(advanced.mock.calls.flat()).toEqual([
      { from: 0, to: 1 },
      { from: 1, to: 3 },
      { from: 3, to: 4 },
    ]);
    expect(launched).toHaveBeenCalledOnce();
    expect(landed).toHaveBeenCalledOnce();
  });

  test('play restarts an ended flight', () => {
    const clock = createRunningClock();
    clock.advance(10);
    clock.play();
    expect(clock).toMatchObject({ time: 0, hasEnded: false, state: 'running' });
  });

  test('an ended flight stays at its end when the duration changes', () => {
    const clock = createRunningClock();
    clock.advance(10);
    clock.setDuration(9);
    expect(clock).toMatchObject({ time: 9, hasEnded: true });
  });

  test('the readout time is quantized while running, and exact while paused', () => {
    const clock = createRunningClock();
    clock.advance(0.537);
    expect(clock.getReadoutTime(4)).toBe(0.5);
    clock.pause();
    expect(clock.getReadoutTime(4)).toBe(0.537);
    expect(clock.getReadoutTime(0.2)).toBe(0.2);
  });
});

describe('pausing', () => {
  test('stops time until play resumes from the same time', () => {
    const clock = createRunningClock();
    clock.advance(1);
    clock.pause();
    expect(clock.advance(1)).toBe(false);
    expect(clock.time).toBe(1);
    clock.play();
    clock.advance(0.5);
    expect(clock.time).toBe(1.5);
  });

  test('a shot fired while paused stays at time 0, and launches on play', () => {
    const clock = createRunningClock();
    clock.advance(1);
    clock.pause();
    const { launched } = spyOnEvents(clock);
    clock.rewind();
    clock.advance(1);
    expect(clock).toMatchObject({ time: 0, state: 'paused' });
    expect(launched).not.toHaveBeenCalled();
    clock.play();
    clock.advance(1);
    expect(launched).toHaveBeenCalledOnce();
  });

  test('reset clears the pause and the selected rate', () => {
    const clock = createRunningClock();
    clock.setRate(0.1);
    clock.pause();
    clock.reset();
    clock.rewind();
    clock.advance(1);
    expect(clock.time).toBe(1);
  });
});

describe('seeking', () => {
  test('stops playing, and emits a time change but no played span', () => {
    const clock = createRunningClock();
    const { advanced, timeChanged } = spyOnEvents(clock);
    clock.seek(2.5);
    expect(clock.advance(1)).toBe(false);
    expect(clock.time).toBe(2.5);
    expect(timeChanged).toHaveBeenCalledOnce();
    expect(advanced).not.toHaveBeenCalled();
  });

  test('clamps to the flight, and emits one landing at the end', () => {
    const clock = createRunningClock();
    const { landed } = spyOnEvents(clock);
    clock.seek(-1);
    expect(clock.time).toBe(0);
    clock.seek(4);
    clock.seek(99);
    expect(clock).toMatchObject({ time: 4, hasEnded: true });
    expect(landed).toHaveBeenCalledOnce();
  });

  test.each([
    [false, 'running'],
    [true, 'paused'],
  ])('with isPaused=%s before the seek, the next shot is %s', (isPaused, expectedState) => {
    const clock = createRunningClock();
    if (isPaused) clock.pause();
    clock.seek(2);
    clock.rewind();
    expect(clock).toMatchObject({ time: 0, state: expectedState });
  });
});

describe('stepping', () => {
  test.each([
    [0.55, 1, 0.6],
    [0.55, -1, 0.5],
    [0.3, 1, 0.4],
    [0.7, -1, 0.6],
    [0, -1, 0],
    [1.2, 1, 1.25],
    [1.25, -1, 1.2],
  ])('from %s s in direction %s reaches %s s', (startTime, direction, expectedTime) => {
    const clock = createRunningClock(1.25);
    clock.seek(startTime);
    clock.step(direction, 0.1);
    expect(clock.time).toBe(expectedTime);
  });

  test('repeated steps accumulate no rounding error', () => {
    const clock = createRunningClock();
    for (let index = 0; index < 33; index++) clock.step(1, 0.1);
    expect(clock.time).toBe(3.3);
  });
});

describe('rate', () => {
  test.each([
    [0.5, 1],
    [6, 1],
    [7, 2],
    [80, 20],
  ])('a flight of %s s plays automatically at %s×', (duration, expectedRate) => {
    const clock = createRunningClock(duration);
    clock.advance(0.25);
    expect(clock.time).toBe(0.25 * expectedRate);
  });

  test('a selected rate applies until it is set to null', () => {
    const clock = createRunningClock(80);
    clock.setRate(0.5);
    clock.advance(1);
    expect(clock.time).toBe(0.5);
    clock.setRate(null);
    clock.advance(1);
    expect(clock.time).toBe(20.5);
  });
});
