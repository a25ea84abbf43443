import { defineConfig } from '@playwright/test';
import { getChromiumPath } from './tests/support/browser-path';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: 'list',
  forbidOnly: true,
  use: {
    baseURL: process.env.E2E_BASE_URL,
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: getChromiumPath() },
  },
  globalSetup: './tests/support/start-server.ts',
});
