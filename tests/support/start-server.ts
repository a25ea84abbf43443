import { serveDirectory } from '../../bin/serve.js';

/** Serves `dist` on a free port. Workers read `E2E_BASE_URL` when they load the Playwright config. */
export default async function startServer() {
  const server = await serveDirectory('dist');
  process.env.E2E_BASE_URL = `http://127.0.0.1:${server.address().port}/`;
  return () => server.close();
}
