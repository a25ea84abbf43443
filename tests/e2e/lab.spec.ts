import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

const getButton = (page, name) => page.getByRole('button', { name, exact: true });
const getField = (page, name) => page.getByRole('textbox', { name, exact: true });

async function readDownload(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), getButton(page, name).click()]);
  return readFile(await download.path());
}

async function dragHandle(page, handle, offset) {
  await handle.hover();
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + offset.x, y + height / 2 + offset.y, { steps: 3 });
  await page.mouse.up();
}

test('a config is entered, fired, exported and restored from its URL', async ({ page }) => {
  await page.goto('#/lab');
  await page.getByText('Launch and landing').click();
  for (const [name, text] of Object.entries({ Speed: '25', Angle: '35', 'Launch height': '20' })) {
    await getField(page, name).fill(text);
  }
  await getButton(page, 'Fire').click();
  await expect(page.getByLabel('Range', { exact: true })).toHaveText('81.05 m');

  const lines = String(await readDownload(page, 'Download CSV')).split('\r\n');
  expect(lines[0]).toMatch(/^t \(s\),x \(m\),y \(m\),vx \(m\/s\),vy \(m\/s\)/);
  expect(lines.at(-1)).toMatch(/^3\.95771959\d+,81\.0493524\d+,0,/);
  expect(String((await readDownload(page, 'Save PNG')).subarray(1, 4))).toBe('PNG');

  await expect(page).toHaveURL(/#\/lab\?speed=25&angle=35&height=20$/);
  await page.reload();
  await expect(getField(page, 'Launch height')).toHaveValue('20');
  await getButton(page, 'Notebook').click();
  await getField(page, 'Label of shot 1').fill('=volcano');
  expect(String(await readDownload(page, 'Export notebook'))).toContain("1,'=volcano,25,35,20,");
  await getButton(page, 'Sweep').click();
  await expect(page.getByText('Best: 81.35 m at 38.09°')).toBeVisible();
  expect(String(await readDownload(page, 'Export sweep')).split('\r\n')).toHaveLength(92);
});

test('the barrel and target can be dragged, and a long shot stays in view', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/lab?speed=100&targetx=30');
  await dragHandle(page, page.getByRole('button', { name: /^Barrel/ }), { x: -150, y: -100 });
  await expect(getField(page, 'Angle')).toHaveValue('90');
  await dragHandle(page, page.getByRole('button', { name: /^Target:/ }), { x: 0, y: -100 });
  await expect(getField(page, 'Target height')).not.toHaveValue('0');

  await getField(page, 'Angle').fill('45');
  await getButton(page, 'Fire').click();
  await page.getByText('Arrows and tools').click();
  await page.getByRole('switch', { name: 'Probe' }).click();
  const probe = page.getByRole('button', { name: /^Probe/ });
  for (let pressCount = 0; pressCount < 3; pressCount++) await probe.press('Shift+ArrowRight');
  await expect(probe).toHaveText(/x 1020\.41 m/);
  await expect(probe).toBeInViewport({ ratio: 1 });
});

test('the wheel zooms in the lab, and scrolls a scrollable page', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/lab?targetx=30');
  const getTargetX = async () => (await page.getByRole('button', { name: /^Target:/ }).boundingBox()).x;
  await expect.poll(getTargetX).toBeGreaterThan(600);
  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, 400);
  await expect.poll(getTargetX).toBeLessThan(600);

  await page.goto('#/lessons/new');
  await page.locator('.lesson-editor-experiment canvas').hover();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.mouse.wheel(0, -2000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'reduce' });

  test('a pinch zooms the canvas and not the page, and Fit restores the zoom', async ({ page }) => {
    await page.goto('#/lab?targetx=20&wallx=10&wallheight=0');
    const getHandleX = async (name) => (await page.getByRole('button', { name }).boundingBox()).x;
    const getHandleDistance = async () => (await getHandleX(/^Target:/)) - (await getHandleX(/^Wall:/));
    await expect.poll(getHandleDistance).toBeGreaterThan(50);
    const initialDistance = await getHandleDistance();
    const y = (await page.locator('.experiment-canvas').boundingBox()).y + 90;
    const touchscreen = await page.context().newCDPSession(page);
    const dispatchTouch = (type, xs) =>
      touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y, id })) });
    await dispatchTouch('touchStart', [150, 250]);
    await dispatchTouch('touchMove', [100, 300]);
    await dispatchTouch('touchEnd', []);
    await expect.poll(async () => (await getHandleDistance()) / initialDistance).toBeCloseTo(2, 1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await page.locator('.experiment-camera-buttons button').last().tap();
    await expect.poll(getHandleDistance).toBeCloseTo(initialDistance, 0);
  });
});

for (const [colorScheme, width, height, lang] of [
  ['light', 1280, 720, 'en'],
  ['dark', 360, 740, 'de'],
]) {
  test(`with every section open at ${width} px, the lab does not overflow and passes axe`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto(`#/lab?lang=${lang}&speed=9&air=1&height=2&targetx=8&wallx=4&wallheight=1&speed2=0`);
    await page.locator('.experiment-fire').click();
    for (const toggle of await page.locator('.experiment-drawer-bar [aria-pressed]').all())
      await toggle.click();
    await page.locator('summary').last().click();
    await expect(page.locator('.uplot')).toHaveCount(3);
    // Axe reports controls that are scrolled under the sticky canvas as obscured targets.
    await page.locator('.experiment-sidebar input').first().focus();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(
      (
        await new AxeBuilder({ page })
          .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
          .analyze()
      ).violations,
    ).toEqual([]);
  });
}

for (const { name, route, opener: buttonName, count: canvasCount } of [
  { name: 'the lab', route: '#/lab', opener: 'Graphs', count: 3 },
  { name: 'the collision lesson', route: '#/lessons/why-games-glitch/preview', opener: 'Start', count: 2 },
]) {
  test(`the canvases of ${name} are redrawn after context loss`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript(() => {
      const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
      window.contexts = new Set();
      HTMLCanvasElement.prototype.getContext = function (...options) {
        const context = getContext.apply(this, options);
        window.contexts.add(context);
        return context;
      };
    });
    await page.goto(route);
    await getButton(page, buttonName).click();
    const canvases = page.locator('canvas');
    await expect(canvases).toHaveCount(canvasCount);
    const getPaintedFlags = () =>
      canvases.evaluateAll((elements) =>
        elements.map((canvas) => {
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const paintedPixelCount = data.filter((value, index) => index % 4 === 1 && value > 0).length;
          // Charts have a transparent background. The other canvases are opaque.
          return (4 * paintedPixelCount) / data.length > (canvas.closest('.uplot') ? 0.02 : 0.9);
        }),
      );
    await expect.poll(getPaintedFlags).not.toContain(false);
    await page.evaluate(() => document.fonts.ready);
    await page.evaluate(() => {
      for (const context of window.contexts) context.reset();
      for (const { canvas } of window.contexts) canvas.dispatchEvent(new Event('contextrestored'));
    });
    await expect.poll(getPaintedFlags).not.toContain(false);
  });
}
