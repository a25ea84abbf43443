import { launch } from 'puppeteer-core';
import { getFirefoxPath } from './browser-path';

/** Calls `callback` with a Puppeteer page in Firefox and the live list of its uncaught errors. */
export async function runInFirefox(callback) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: getFirefoxPath(),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => errors.push(error.message));
    return await callback(page, errors);
  } finally {
    await browser.close();
  }
}
