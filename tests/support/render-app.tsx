import { act, render, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, vi } from 'vitest';
import { createFakeClock } from './fake-clock';

/** Renders the app at `route` like a new page load: modules are reset, so stores read from storage. */
export async function renderApp(route = '/') {
  vi.resetModules();
  const [{ App }, { ClockContext }] = await Promise.all([import('@/app/app'), import('@/hooks/use-clock')]);
  const clock = createFakeClock();
  history.replaceState(null, '', `#${route}`);
  const renderResult = await act(async () =>
    render(
      <StrictMode>
        <ClockContext value={clock}>
          <App />
        </ClockContext>
      </StrictMode>,
    ),
  );
  await waitFor(
    () => {
      expect(document.querySelector('h1')).not.toBeNull();
      expect(document.querySelector('.play-panel:empty')).toBeNull();
    },
    { timeout: 60_000 },
  );
  return {
    ...renderResult,
    clock,
    user: userEvent.setup(),
    /** Advances the fake clock. */
    run: (seconds) => act(() => clock.run(seconds)),
    phase: () => document.querySelector('[data-phase]').dataset.phase,
  };
}
