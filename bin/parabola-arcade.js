#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatListenError, formatStartupMessage } from './messages.js';
import { HELP_TEXT, parseOptions } from './options.js';
import { serveDirectory } from './serve.js';

const SITE_DIRECTORY = fileURLToPath(new URL('../dist', import.meta.url));

async function main(args) {
  const options = parseOptions(args);
  if (options.help) return HELP_TEXT;
  if (!existsSync(join(SITE_DIRECTORY, 'index.html')))
    throw new Error('The arcade is not built. Run: npm run build');
  const server = await serveDirectory(SITE_DIRECTORY, options).catch((error) => {
    throw new Error(formatListenError(error, options));
  });
  const startupMessage = formatStartupMessage(
    server.address(),
    options.host !== undefined,
    networkInterfaces(),
  );
  return `${startupMessage}\nPress Ctrl+C to stop.`;
}

try {
  console.log(await main(process.argv.slice(2)));
} catch (error) {
  console.error(`parabola-arcade: ${error.message}\nSee parabola-arcade --help.`);
  process.exitCode = 1;
}
