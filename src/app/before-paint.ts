// The build inlines this script in the page, to run before the application bundle loads. Keep it small.
import { matchLanguage } from '@/i18n/language';
import { getQueryValue } from '@/platform/url';
import { preloadScripts } from '@/platform/deployment';
import { FALLBACK_KEY_SUFFIX } from '@/storage/keys';
import { parseJson, readItem } from '@/storage/local-storage';

/** The script URLs of each route, by its first path segment. Injected by the build. */
declare const ROUTE_SCRIPTS: Readonly<Record<string, readonly string[]>>;

const [, route = '', query] = /^#?\/*([^/?]*)[^?]*(.*)/.exec(location.hash) ?? [];
// The application reads these again, with validation, and reports any problem.
const readSetting = (key: string, suffix: string): unknown =>
  Object(Object(parseJson(readItem(`settings/${key}${suffix}`))).value)[key];
const getStoredSetting = (key: string): string =>
  String(readSetting(key, FALLBACK_KEY_SUFFIX) ?? readSetting(key, ''));
const queryLanguage = getQueryValue(new URLSearchParams(query), 'lang') ?? '';

const htmlElement = document.documentElement;
htmlElement.lang =
  matchLanguage([queryLanguage, getStoredSetting('language'), ...navigator.languages]) ?? 'en';
htmlElement.dataset.theme = getStoredSetting('theme');

const root = document.getElementById('root');
const hubTemplate = document.querySelector<HTMLTemplateElement>(`template[lang="${htmlElement.lang}"]`);
if (route === '' && root && hubTemplate) {
  root.append(hubTemplate.content);
  root.dataset.prerendered = location.hash;
}
preloadScripts(Object.entries(ROUTE_SCRIPTS).find(([name]) => name === route.toLowerCase())?.[1] ?? []);

// A page with an opaque origin (a file: URL or a sandboxed frame) may load modules only from a host that
// sends CORS headers. The single-file build loads none, so it is the fallback.
document.querySelector('script[type="module"]')?.addEventListener('error', () => {
  if (origin === 'null') location.replace(`parabola-arcade.html${location.hash}`);
});

// Warms up locale data, fonts and the canvas API in the idle time between first paint and script loading.
setTimeout(() => {
  Intl.NumberFormat.supportedLocalesOf(htmlElement.lang);
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return;
  context.font = '800 1em system-ui';
  context.fillText((0.5).toLocaleString(htmlElement.lang), 0, 0);
}, 300);
