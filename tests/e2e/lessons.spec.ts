import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from '../support/site/static-host';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

/** Computes the range from the values in the displayed question. */
async function computeRange(page, { forgetHeight: ignoresHeight }) {
  const question = await page.getByText(/^A ball leaves/).innerText();
  const [speed, angle, cliffHeight] = question.match(/[\d.]*\d/g).map(Number);
  const [vx, vy] = [Math.cos, Math.sin].map((trigFunction) => speed * trigFunction((angle * Math.PI) / 180));
  const height = ignoresHeight ? 0 : cliffHeight;
  return ((vx * (vy + Math.sqrt(vy * vy + 2 * 9.8 * height))) / 9.8).toFixed(2);
}

test('a teacher creates a lesson, three students answer, and the results table grades them', async ({
  page,
  browser,
}) => {
  await page.goto('#/lab?speed=25&angle=35&height=20');
  await page.getByRole('link', { name: 'Set as a task' }).click();
  await page.getByLabel('Title').fill('Off the cliff');
  await page
    .getByRole('textbox', { name: 'Question' })
    .fill('A ball leaves at 25 m/s and 35° from a 20 m cliff. Where does it land?');
  await expect(page.getByText('the answer is 81.05 m')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Share' }).click();
  await expect(page.getByRole('img', { name: 'QR code that opens Off the cliff' })).toBeVisible();
  await expect(page.getByText(/works only on this computer/)).toHaveCount(2);
  const link = await page.getByLabel('Link for students').inputValue();

  const codes = [];
  const answers = new Set();
  for (const studentNumber of [1, 2, 3]) {
    const studentPage = await (await browser.newContext()).newPage();
    await studentPage.goto(link);
    await studentPage.getByLabel('Class number').fill(String(studentNumber));
    await studentPage.keyboard.press('Enter');
    const answer = await computeRange(studentPage, { forgetHeight: studentNumber === 2 });
    answers.add(answer);
    await studentPage.getByLabel('Your prediction').fill(answer);
    if (studentNumber === 1) {
      await studentPage.reload();
      await expect(studentPage.getByLabel('Your prediction')).toHaveValue(answer);
    }
    await studentPage.getByLabel('Your prediction').press('Enter');
    // After a reload, the feedback is shown without waiting for the flight.
    if (studentNumber !== 2) await studentPage.reload();
    await expect(
      studentPage.getByRole('heading', { name: studentNumber === 2 ? 'Launch height ignored' : 'Right' }),
    ).toBeVisible();
    if (studentNumber === 2) await expectAccessible(studentPage);
    await studentPage.getByRole('button', { name: 'Get my code' }).click();
    codes.push(await studentPage.getByText(/^PA\d/).innerText());
    await studentPage.context().close();
  }
  expect(answers.size).toBe(3);

  await page.getByRole('link', { name: 'Results' }).click();
  const [firstCode, secondCode, thirdCode] = codes;
  await page
    .getByLabel('Result codes')
    .fill(`Ada: ${firstCode}\n\n${secondCode.toLowerCase()} Ben\n${firstCode}\n${thirdCode}\nPA4-0ABC-DE`);
  await expect(page.getByText('3 students marked. 1 repeat merged. 1 code not counted:')).toBeVisible();
  await expect(page.getByText('Line 6 is damaged or cut off: PA4-0ABC-DE')).toBeVisible();
  await expect(page.locator('tbody tr')).toHaveText([
    /^1 Ada1\/1.*Right/,
    /^2 Ben0\/1.*Launch height ignored/,
    /^3 1\/1.*Right/,
  ]);
  await expect(page.getByText('Launch height ignored once, in step 1')).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv.split('\r\n')[2]).toMatch(/^2,Ben,0,[\d.]+,[\d.]+,Launch height ignored,1,0,0$/);
});

test('on a narrow phone, a lesson’s five tabs share one row in every language', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const lang of ['en', 'de', 'ko']) {
    for (const route of ['new', 'other-worlds/notes']) {
      await page.goto(`?${lang}-${route}#/lessons/${route}?lang=${lang}`);
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      const tabs = page.locator('.lesson-heading nav a');
      await expect(tabs).toHaveCount(5);
      const countRows = () =>
        tabs.evaluateAll((elements) => new Set(elements.map((tab) => tab.offsetTop)).size);
      await expect.poll(countRows).toBe(1);
    }
  }
});

test('each worksheet and the answer key print on one page', async ({ page }) => {
  const countPages = async () =>
    (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;
  await page.goto('#/lessons/range-and-angle/print?lang=de');
  await page.getByLabel('Anzahl').fill('3');
  await page.keyboard.press('Enter');
  expect(await countPages()).toBe(3);
  await page.getByLabel('Anzahl').fill('30');
  await page.getByRole('button', { name: 'Lösungsblatt' }).click();
  await expect(page.locator('tbody tr')).toHaveCount(30);
  expect(await countPages()).toBe(1);
});

test('the embed code runs a lesson in a sandboxed frame', async ({ page, host }) => {
  await page.goto('#/lessons/why-games-glitch/share');
  const embed = await page.getByRole('textbox', { name: 'Embed code' }).inputValue();
  host.pages['/'] = embed.replace('<iframe', '<iframe sandbox="allow-scripts allow-same-origin"');
  await page.goto(host.origin);
  const frame = page.frameLocator('iframe');
  await frame.getByLabel('Class number').fill('7');
  await page.keyboard.press('Enter');
  await frame.getByRole('button', { name: 'Next step' }).click();
  await frame.getByLabel('Your prediction').fill('1');
  await page.keyboard.press('Enter');
  await expect(frame.getByRole('heading', { name: 'Too low' })).toBeVisible();
  await expect(frame.getByRole('link')).toHaveCount(0);
});

test('a share page in another tab neither reverts edits nor saves them as versions', async ({
  page,
  context,
}) => {
  await page.goto('#/lessons/new?speed=25&angle=35&height=20');
  await expect(page.locator('.lesson-save-status')).toHaveAttribute('data-status', 'saved');
  const sharePage = await context.newPage();
  await sharePage.goto(page.url().replace('/edit', '/share'));
  const linkField = sharePage.getByLabel('Link for students');
  const firstLink = await linkField.inputValue();

  const question = 'How far from the cliff does it land?';
  const questionField = page.getByRole('textbox', { name: 'Question' });
  await page.bringToFront();
  await questionField.pressSequentially(question, { delay: 70 });
  await expect(questionField).toHaveValue(question);
  await expect(page.getByRole('button', { name: 'Restore' })).toHaveCount(1);

  await expect(linkField).toHaveValue(firstLink);
  await sharePage.getByRole('button', { name: 'Show the current version' }).click();
  await expect(linkField).not.toHaveValue(firstLink);
});

test('on a phone, the results of one step fit, and Start is the only primary button', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/lessons/new?speed=25&angle=35&height=20');
  await page.getByRole('link', { name: 'Share' }).click();
  const link = await page.getByLabel('Link for students').inputValue();
  const resultsUrl = page.url().replace('/share', '/results');

  const lines = [];
  for (const [name, answer] of [
    ['Alexandra', '50'],
    ['Ben', '120'],
  ]) {
    await page.goto(resultsUrl);
    await page.goto(link);
    await page.getByText('I have a result code').click();
    await expect(page.locator('main .button.primary')).toHaveText(['Start']);
    await page.getByLabel('Class number').fill('7');
    await page.keyboard.press('Enter');
    if (lines.length > 0) await page.getByRole('button', { name: 'Start afresh' }).click();
    await page.getByLabel('Your prediction').fill(answer);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Hand in' }).click();
    lines.push(`${name} ${await page.getByText(/^PA\d/).innerText()}`);
  }

  await page.goto(resultsUrl);
  await page.getByLabel('Result codes').fill(lines.join('\n'));
  await expect(page.getByText('same number', { exact: true })).toHaveCount(2);
  const scroller = page.locator('.lesson-scrollable-table');
  expect(await scroller.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
