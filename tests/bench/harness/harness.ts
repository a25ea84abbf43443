import { chromium } from '@playwright/test';
import { serveDirectory } from '../../../bin/serve.js';
import { getChromiumPath } from '../../support/browser-path';
import { installFrameProbe } from './probe';
import { MeasuredTab } from './measured-tab';

function addBlankPage(server) {
  const [serveFile] = server.listeners('request');
  return server.removeAllListeners('request').on('request', (request, response) => {
    if (request.url === '/blank.html') response.setHeader('Content-Type', 'text/html').end();
    else serveFile(request, response);
  });
}

/** The browser and the servers that every case shares. */
export class BenchmarkHarness {
  private readonly servers = new Map();
  private readonly baselines = new Map();

  static async start(cpu) {
    return new BenchmarkHarness(
      await chromium.launch({ executablePath: getChromiumPath(), args: ['--disable-gpu'] }),
      cpu,
    );
  }

  constructor(browser, cpu) {
    this.browser = browser;
    this.cpu = cpu;
  }

  beginRound() {
    this.baselines.clear();
  }

  /** Returns the result of `measure`, cached for the current round. */
  async getBaseline(measure) {
    if (!this.baselines.has(measure)) {
      this.baselines.set(measure, await measure(this));
      await this.closePages();
    }
    return this.baselines.get(measure);
  }

  async getOrigin(directory) {
    if (!this.servers.has(directory))
      this.servers.set(directory, addBlankPage(await serveDirectory(directory)));
    return `http://127.0.0.1:${this.servers.get(directory).address().port}`;
  }

  /** Opens `url` under `directory` with an empty cache. `storage` is the initial content of localStorage. */
  async open(url, { directory = 'dist', pixelRatio = 1, storage = {} } = {}) {
    const origin = await this.getOrigin(directory);
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const page = await this.browser.newPage({
      baseURL: origin,
      locale: 'en-GB',
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor: pixelRatio,
      serviceWorkers: 'block',
      storageState:
        localStorage.length > 0 ? { cookies: [], origins: [{ origin, localStorage }] } : undefined,
    });
    page.setDefaultTimeout(60_000);
    await page.addInitScript(installFrameProbe);
    const cdp = await page.context().newCDPSession(page);
    await page.goto(`/${url}`);
    await cdp.send('Performance.enable', { timeDomain: this.cpu ? 'threadTicks' : 'timeTicks' });
    return new MeasuredTab(page, cdp, this.cpu);
  }

  /** CPU or wall-clock time in milliseconds, for timing calculations. */
  now() {
    if (!this.cpu) return performance.now();
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }

  async closePages() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  async stop() {
    await this.browser.close();
    for (const server of this.servers.values()) server.close();
  }
}
