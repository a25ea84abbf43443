// Cold loads use raw CDP. Playwright and Puppeteer pages attach a script debugger, under which V8 parses
// react-dom twice.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { getChromiumPath } from '../../support/browser-path';
import { installFrameProbe } from './probe';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const VIEWPORT = { width: 1280, height: 720, deviceScaleFactor: 1, mobile: false };
/** A new window starts processes of its own, which would compete with a timed load. */
const PROCESS_STARTUP_MS = 600;
const TIMEOUT_MS = 30_000;

async function loadCold(browser, url, readResult) {
  const browserSession = await browser.target().createCDPSession();
  const { browserContextId } = await browserSession.send('Target.createBrowserContext');
  // Opening an empty page first starts the site's renderer process, which excludes its launch from the
  // measurement.
  const blankUrl = new URL('/blank.html', url).href;
  const { targetId } = await browserSession.send('Target.createTarget', { url: blankUrl, browserContextId });
  const cdp = await browserSession.connection().createSession({ targetId });
  await cdp.send('Emulation.setDeviceMetricsOverride', VIEWPORT);
  await cdp.send('Page.enable');
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: `(${installFrameProbe.toString()})()` });
  await sleep(PROCESS_STARTUP_MS);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await cdp.send('Page.navigate', { url });
  try {
    const deadline = Date.now() + TIMEOUT_MS;
    while (Date.now() < deadline) {
      await sleep(50);
      const expression = `(${readResult.toString()})()`;
      const { result } = await cdp.send('Runtime.evaluate', { expression, returnByValue: true });
      if (result.value) return result.value;
    }
    throw new Error(`Load timed out after ${TIMEOUT_MS} ms: url=${url}`);
  } finally {
    await browserSession.send('Target.disposeBrowserContext', { browserContextId });
  }
}

/**
 * Passes `callback` a function that loads a URL with an empty cache and returns the first truthy
 * `readResult()`.
 */
export async function runColdLoads(callback) {
  const args = ['--disable-gpu', '--no-sandbox'];
  const targetFilter = (target) => target.type() === 'browser';
  const browser = await launch({
    executablePath: getChromiumPath(),
    args,
    targetFilter,
    waitForInitialPage: false,
  });
  try {
    return await callback((url, readResult) => loadCold(browser, url, readResult));
  } finally {
    await browser.close();
  }
}
