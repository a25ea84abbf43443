// `npm run pictures`: captures the hub's posters and the README's screenshots from the built site.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { GAMES } from '@/app/games';
import { serveDirectory } from '../bin/serve.js';
import { getChromiumPath } from '../tests/support/browser-path';

const POSTER_FORMAT = { width: 640, height: 360, quality: 0.72 };
const SCREENSHOT_FORMAT = { width: 1280, height: 720, quality: 0.88 };
const server = await serveDirectory('dist');
const browser = await chromium.launch({ executablePath: getChromiumPath() });

/** Posters are shared by all languages, so words and the HUD at the top are not drawn. */
function suppressTextAndHud() {
  const prototype = CanvasRenderingContext2D.prototype;
  const filterCalls = (name, shouldSkip) => {
    const method = prototype[name];
    prototype[name] = function (...args) {
      if (!shouldSkip(args, this.canvas)) method.apply(this, args);
    };
  };
  for (const name of ['fillText', 'strokeText']) filterCalls(name, ([text]) => /\p{L}{3}/u.test(text));
  filterCalls(
    'drawImage',
    ([sprite, , top, width], canvas) =>
      canvas.isConnected && !width && top + sprite.height < canvas.height / 6,
  );
}

/** Opens `route` with a manually advanced clock, so that captures are reproducible. */
async function openPage(route, colorScheme, prepare = () => {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: 'en',
    colorScheme,
    serviceWorkers: 'block',
  });
  await page.addInitScript(prepare);
  await page.addInitScript(() => {
    let pendingCallbacks = new Map();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (callback) => (pendingCallbacks.set(++id, callback), id);
    window.cancelAnimationFrame = (request) => pendingCallbacks.delete(request);
    window.runFrames = (count) => {
      for (let frame = 0; frame < count; frame++) {
        const dueCallbacks = pendingCallbacks;
        [pendingCallbacks, now] = [new Map(), now + 1000 / 30];
        for (const callback of dueCallbacks.values()) callback(now);
      }
    };
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/#${route}`, { waitUntil: 'networkidle' });
  // The network becomes idle before the slingshot's physics engine has compiled.
  await page.waitForTimeout(2000);
  return page;
}

const pressButton = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');
const advanceSeconds = (page, seconds) =>
  page.evaluate((frames) => window.runFrames(frames), Math.round(seconds * 30));

async function saveImage(page, file, { width, height, quality }, png) {
  const dataUrl = await page.evaluate(
    async (image) => {
      const bytes = image.png && Uint8Array.from(atob(image.png), (character) => character.charCodeAt(0));
      const source = bytes
        ? await createImageBitmap(new Blob([bytes]))
        : document.querySelector('main canvas');
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      const prototype = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' });
      // Full width and bottom-aligned, to match the demo that a card draws over the poster.
      const scaledHeight = Math.max(image.height, (source.height * image.width) / source.width);
      prototype.drawImage(
        source,
        0,
        image.height - scaledHeight,
        (scaledHeight * source.width) / source.height,
        scaledHeight,
      );
      return canvas.toDataURL('image/webp', image.quality);
    },
    { width, height, quality, png: png?.toString('base64') },
  );
  writeFileSync(file, Buffer.from(dataUrl.split(',')[1], 'base64'));
  await page.close();
}

const scenes = [
  ...GAMES.map(
    ({ id, modes, preview: { mode = modes[0].id, level = 1, posterSeconds: seconds = 3 } = {} }) => ({
      id,
      seconds,
      route: `/${id}?demo=1&seed=1&mode=${mode}&level=${level}`,
    }),
  ),
  { id: 'lab', seconds: 1.6, route: '/lab?speed=22&angle=50', fire: true },
];

for (const { id, route, seconds, fire } of scenes) {
  for (const theme of ['light', 'dark']) {
    const page = await openPage(route, theme, suppressTextAndHud);
    if (fire) await pressButton(page, 'Fire');
    await advanceSeconds(page, seconds);
    await saveImage(page, `src/components/posters/${id}-${theme}.webp`, POSTER_FORMAT);
  }
}

// The hub's picture shows the posters of the last build, so after a change to them, run this twice.
const SCREENSHOTS = [
  { name: 'hub', route: '/', theme: 'light' },
  { name: 'slingshot', route: '/slingshot?demo=1&level=10', theme: 'dark', seconds: 2.6 },
  {
    name: 'lab',
    route: '/lab?speed=25&angle=35&height=20',
    theme: 'light',
    seconds: 3,
    fire: true,
    panelName: 'Graphs',
  },
];

for (const { name, route, theme, seconds = 0, fire, panelName } of SCREENSHOTS) {
  const page = await openPage(route, theme);
  if (panelName) await pressButton(page, panelName);
  if (fire) await pressButton(page, 'Fire');
  await page.waitForTimeout(1000);
  await advanceSeconds(page, seconds);
  await page.evaluate(() => document.activeElement.blur());
  await saveImage(page, `docs/pictures/${name}.webp`, SCREENSHOT_FORMAT, await page.screenshot());
}

await browser.close();
server.close();
