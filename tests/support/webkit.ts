// Playwright cannot drive WebKitGTK, so these tests speak W3C WebDriver to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { getWebKitDriverPath } from './browser-path';

const TIMEOUT_MS = 240_000;
const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

/** WebKitWebDriver does not report the port that it takes for port 0. */
async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function getBrowserPath() {
  const path = process.env.WEBKIT_PATH ?? globSync('/usr/{lib/*,libexec}/webkit2gtk-4.1/MiniBrowser')[0];
  if (!path) throw new Error('Install webkit2gtk-driver, or set WEBKIT_PATH to its MiniBrowser.');
  return path;
}

async function sendCommand(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver ${method} ${url} failed: ${value.error}: ${value.message}`);
  return value;
}

/** The subset of Puppeteer's page interface that the cross-browser tests use. */
function createPage(sessionUrl) {
  const post = (command, body = {}) => sendCommand('POST', `${sessionUrl}/${command}`, body);
  const evaluate = (callback, ...args) =>
    post('execute/sync', { script: `return (${callback})(...arguments)`, args });
  const waitForFunction = (callback, _options, ...args) =>
    expect
      .poll(() => evaluate(callback, ...args), {
        timeout: 60_000,
        message: `${callback} with ${args.join()}`,
      })
      .toBeTruthy();
  return {
    goto: (url) => post('url', { url }),
    evaluate,
    waitForFunction,
    waitForSelector: (selector) => waitForFunction((query) => !!document.querySelector(query), {}, selector),
    async click(selector) {
      const element = await post('element', { using: 'css selector', value: selector });
      await post(`element/${element[ELEMENT_KEY]}/click`);
    },
    keyboard: {
      press(value) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
        return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
    },
    screenshot: async () => Buffer.from(await sendCommand('GET', `${sessionUrl}/screenshot`), 'base64'),
  };
}

/** Calls `callback` with a page in WebKit, which runs under Xvfb. */
export async function runInWebKit(callback) {
  const port = await findFreePort();
  const driverUrl = `http://127.0.0.1:${port}`;
  const driverCommand = [getWebKitDriverPath(), '--host=127.0.0.1', `--port=${port}`];
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x800x24', ...driverCommand], {
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1', LANGUAGE: 'en_GB' },
    stdio: 'ignore',
    detached: true,
  });
  await once(driver, 'spawn');
  try {
    await expect(() => sendCommand('GET', `${driverUrl}/status`)).toPass({ timeout: 60_000 });
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: getBrowserPath(), args: ['--automation'] },
      timeouts: { script: TIMEOUT_MS },
    };
    const { sessionId } = await sendCommand('POST', `${driverUrl}/session`, {
      capabilities: { alwaysMatch },
    });
    const sessionUrl = `${driverUrl}/session/${sessionId}`;
    await sendCommand('POST', `${sessionUrl}/window/rect`, { width: 1280, height: 800 });
    return await callback(createPage(sessionUrl));
  } finally {
    // The process group holds Xvfb, the driver and the browser.
    process.kill(-Number(driver.pid));
  }
}
