import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { serveDirectory } from '../../../bin/serve.js';

const server = await serveDirectory('public');
const { port } = server.address();
afterAll(() => server.close());

async function sendRawRequest(target, header) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.write(`GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n${header}\r\n\r\n`);
  const [response] = await once(socket, 'data');
  socket.destroy();
  return Number(String(response).split(' ')[1]);
}

test.each([
  ['/icon-192.png', 'Range: bytes=10-5', 200],
  ['/icon-192.png', 'Range: bytes=-', 200],
  ['/icon-192.png', 'Range: bytes=99999999-', 200],
  ['/icon-192.png', 'Content-Length: many', 400],
  ['/%', 'Accept: */*', 404],
  ['/%00', 'Accept: */*', 404],
  ['/../package.json', 'Accept: */*', 404],
  [`/${'a'.repeat(5000)}`, 'Accept: */*', 404],
  ['*', 'Accept: */*', 404],
])('malformed request %# gets a response, and the server keeps serving', async (target, header, status) => {
  expect(await sendRawRequest(target, header)).toBe(status);
  expect((await fetch(`http://127.0.0.1:${port}/icon-192.png`)).status).toBe(200);
});
