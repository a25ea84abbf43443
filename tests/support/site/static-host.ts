import { test as base } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const BASE_PATH = '/school/arcade';

/**
 * Starts a static host with no CORS or caching headers, on its own origin. It serves the arcade under
 * `BASE_PATH`, and each of `pages` at its path.
 */
async function startHost() {
  const pages = {};
  let serveFile = sirv('dist', { dev: true });
  const server = createServer((request, response) => {
    const page = pages[request.url];
    if (page) {
      response.setHeader('Content-Type', request.url.endsWith('.js') ? 'text/javascript' : 'text/html');
      return response.end(page);
    }
    if (!request.url.startsWith(`${BASE_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE_PATH.length);
    serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    url: `${origin}${BASE_PATH}/`,
    pages,
    deploy: (directory) => (serveFile = sirv(directory, { dev: true })),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
async function provideHost({}, provide) {
  const host = await startHost();
  await provide(host);
  host.stop();
}

export const test = base.extend({ host: provideHost, otherHost: provideHost });
