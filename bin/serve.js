import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

function setHeaders(response, path) {
  // File names under assets/ contain a content hash.
  const isImmutable = path.includes('/assets/');
  response.setHeader('Cache-Control', isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  // A frame sandboxed without allow-same-origin has an opaque origin, so even its own scripts need CORS.
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/**
 * Serves `directory`, using precompressed .gz files where they exist. Resolves once the server is listening.
 */
export async function serveDirectory(directory, { host = '127.0.0.1', port = 0 } = {}) {
  // `dev` looks up files per request, so that a new build needs no restart.
  const serveFile = sirv(directory, { dev: true, etag: true, gzip: true, setHeaders });
  const server = createServer((request, response) => {
    // No file is large enough to need ranges, and sirv throws on a reversed one and misreads a suffix.
    delete request.headers.range;
    try {
      serveFile(request, response);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
