import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findBrowser(environmentVariable, names) {
  const directories = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => directories.map((directory) => join(directory, name)));
  const path = process.env[environmentVariable] ?? candidates.find((file) => existsSync(file));
  if (!path)
    throw new Error(`Browser not found: put ${names[0]} on PATH, or set ${environmentVariable} to its path.`);
  return path;
}

export const getChromiumPath = () =>
  findBrowser('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']);
export const getFirefoxPath = () => findBrowser('FIREFOX_PATH', ['firefox-esr', 'firefox']);
export const getWebKitDriverPath = () => findBrowser('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
