import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { waitForRoute, getButton } from '../support/site/navigation';

const BACKUP_PATH = 'tests/fixtures/release-1/backup.json';

async function openRoute(page, route) {
  await page.goto(`#/${route}`);
  await waitForRoute(page);
}

async function importBackup(page) {
  await openRoute(page, 'settings');
  await page.setInputFiles('input[type=file]', BACKUP_PATH);
  await getButton(page, 'Merge').click();
}

async function countExportedRecords(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    getButton(page, 'Export backup').click(),
  ]);
  const { collections, replays } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  return Object.keys(collections).reduce(
    (sum, name) => sum + collections[name].records.length,
    replays.length,
  );
}

test('an import that exceeds the quota leaves nothing behind', async ({ page, context }) => {
  await openRoute(page, '');
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(page.url()).origin,
    quotaSize: 4000,
  });
  await importBackup(page);
  await expect(page.getByText(/could not be stored.*Nothing was changed/)).toBeVisible();
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin });
  await page.reload();
  expect(await countExportedRecords(page)).toBe(0);
});

test('another tab shows an import, and does not write its paused run back after an erase', async ({
  page,
  context,
}) => {
  const otherPage = await context.newPage();
  await openRoute(otherPage, '');
  await importBackup(page);
  await otherPage.getByRole('link', { name: /Continue.*Missile/ }).click();
  await expect(otherPage.locator('[data-phase]')).toHaveAttribute('data-phase', 'paused');
  await getButton(page, 'Erase everything').click();
  await getButton(page, 'Erase for good').click();
  await expect(page.getByText('Everything was erased.')).toBeVisible();
  await otherPage.goto('about:blank');
  expect(await countExportedRecords(page)).toBe(0);
});
