import { renderToStaticMarkup } from 'react-dom/server';
import { Router, createPath, type To } from 'react-router-dom';
import { LANGUAGES, LanguageContext } from '@/i18n/language';
import { AppShell } from './app-shell';

const staticNavigator = {
  createHref: (to: To): string => `#${typeof to === 'string' ? to : createPath(to)}`,
  go(): void {},
  push(): void {},
  replace(): void {},
};

/** Returns the hub's markup by language. The build calls this in Node. */
export function renderHubs(): Record<string, string> {
  const hubs = LANGUAGES.map((language) => [
    language,
    renderToStaticMarkup(
      <Router location="/" navigator={staticNavigator} static>
        <LanguageContext value={language}>
          <AppShell />
        </LanguageContext>
      </Router>,
    ),
  ]);
  return Object.fromEntries(hubs);
}
