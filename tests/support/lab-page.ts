import { fireEvent, screen } from '@testing-library/react';
import { renderApp } from './render-app';

export const getField = (name: string): HTMLElement => screen.getByRole('textbox', { name });
export const getResults = (): HTMLElement => screen.getByRole('region', { name: 'Results' });

export function clickButton(name: string | RegExp): void {
  fireEvent.click(screen.getByRole('button', { name }));
}

export function enterValue(name: string, text: string): void {
  fireEvent.change(getField(name), { target: { value: text } });
  fireEvent.keyDown(getField(name), { key: 'Enter' });
}

/** Opens the lab at `query` and presses Fire. */
export async function fireShot(query: string): ReturnType<typeof renderApp> {
  const app = await renderApp(`/lab?${query}`);
  clickButton('Fire');
  return app;
}
