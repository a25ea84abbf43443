import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { ClockContext } from '@/hooks/use-clock';
import { DEFAULT_EXPERIMENT_CONFIG } from '@/experiment/model/config';
import { ExperimentView, type ExperimentViewHandle } from '@/experiment/components/experiment-view';
import { createFakeClock } from '../support/fake-clock';

function renderView(props = {}) {
  const ref = createRef<ExperimentViewHandle>();
  const clock = createFakeClock();
  const createElement = (overrides) => (
    <ClockContext value={clock}>
      <ExperimentView
        ref={ref}
        config={DEFAULT_EXPERIMENT_CONFIG}
        onChange={() => {}}
        {...props}
        {...overrides}
      />
    </ClockContext>
  );
  const view = render(createElement());
  return {
    ...view,
    fire: () =>
      act(() => {
        ref.current.fire();
      }),
    update: (overrides) => view.rerender(createElement(overrides)),
    run: (seconds) =>
      act(() => {
        clock.run(seconds);
      }),
  };
}

const getReadoutText = () => screen.getByRole('group', { name: 'At this moment' }).textContent;
const findLastDrawnText = (pattern) =>
  document.querySelector('canvas').context.texts.findLast((text) => pattern.test(text));

/** The HTML and the canvas text. The position of the target's handle also reveals the zoom. */
function getVisibleOutput() {
  const html = document.querySelector('.experiment').innerHTML.replaceAll(/_r_\w+?_/g, '');
  return { html, texts: document.querySelector('canvas').context.texts };
}

test('a concealed view renders identical output for different flights', () => {
  const [highGravityOutput, lowGravityOutput] = [9.8, 0.5].map((gravity) => {
    const config = { ...DEFAULT_EXPERIMENT_CONFIG, gravity, target: { x: 30, y: 5, falls: false } };
    const paths = [{ points: [{ x: 400 / gravity, y: 0 }], label: `${gravity}` }];
    const { run, fire, unmount } = renderView({
      config,
      paths,
      isConcealed: true,
      lockedControls: ['gravity'],
    });
    fire();
    run(1);
    expect(screen.queryByRole('button', { name: /Fire|CSV|Graphs|Find/ })).toBeNull();
    const output = getVisibleOutput();
    unmount();
    return output;
  });
  expect(highGravityOutput).toEqual(lowGravityOutput);
});

test('the ref fires a shot, and onLanded is called when it lands', () => {
  const onLanded = vi.fn();
  const { run, fire, update } = renderView({
    onLanded,
    isConcealed: true,
    marker: { kind: 'range', value: 35, label: 'Mine' },
  });
  update({ isConcealed: false });
  fire();
  run(2);
  expect(onLanded).not.toHaveBeenCalled();
  run(2);
  expect(onLanded).toHaveBeenCalledOnce();
  expect(screen.getByRole('status', { name: 'Range' })).toHaveTextContent('40.82 m');
  expect(getVisibleOutput().texts).toContain('Mine');
});

test('locked controls and hidden readouts are absent from the DOM and the canvas', () => {
  const { run, fire } = renderView({ lockedControls: ['angle'], hiddenReadouts: ['maxHeight'] });
  fire();
  run(4);
  expect(screen.queryByRole('slider', { name: 'Angle' })).toBeNull();
  expect(screen.queryByRole('button', { name: /Barrel/ })).toBeNull();
  expect(JSON.stringify(getVisibleOutput())).toContain('40.82');
  expect(JSON.stringify(getVisibleOutput())).not.toContain('10.20');
});

test('the velocity label and the readout show the same speed on every frame', () => {
  const { run, fire } = renderView();
  fire();
  for (let frame = 0; frame < 20; frame++) {
    run(1 / 60);
    expect(getReadoutText()).toContain(findLastDrawnText(/^v /));
  }
});

test('during a slider drag, canvas labels, results and time describe the same flight', () => {
  const { run, fire, update } = renderView();
  fire();
  run(4);
  fireEvent.click(screen.getByRole('button', { name: 'Equations' }));
  const getResultText = (name) => screen.getByRole('status', { name }).textContent;
  for (const speed of [18, 16, 14]) {
    update({ config: { ...DEFAULT_EXPERIMENT_CONFIG, speed } });
    run(1 / 60);
    expect(findLastDrawnText(/^v /)).toBe(`v ${getResultText('Impact speed')}`);
    expect(findLastDrawnText(/^Apex/)).toBe(`Apex ${getResultText('Max height')}`);
    expect(getReadoutText()).toContain(`x ${getResultText('Range')}y 0.00 m`);
    const time = screen.getByRole('textbox', { name: 'Time' }).value;
    expect(time).toBeCloseTo(parseFloat(getResultText('Flight time')), 2);
  }
});

test('onLanded is called on seeking to the end', () => {
  const onLanded = vi.fn();
  const { run, fire } = renderView({ onLanded });
  fire();
  run(1);
  fireEvent.change(screen.getByRole('slider', { name: 'Time' }), { target: { value: 100 } });
  expect(onLanded).toHaveBeenCalledOnce();
});
