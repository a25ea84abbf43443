// Installs the package outside the checkout. It needs the registry, so it has its own npm script.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'parabola-arcade-'));
process.on('exit', () => rmSync(temporaryDirectory, { recursive: true }));

const runNpm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: 'pipe' });

function installPackage(name, source) {
  const directory = join(temporaryDirectory, name);
  mkdirSync(directory);
  writeFileSync(join(directory, 'package.json'), '{}');
  runNpm(directory, 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  return join(directory, 'node_modules/.bin/parabola-arcade');
}

async function startCommand(context, command, ...args) {
  const child = spawn(command, ['--port', '0', ...args], {
    cwd: temporaryDirectory,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.after(() => child.kill());
  const output = String((await once(child.stdout, 'data'))[0]);
  return { printed: output, url: new URL(/http:\S+/.exec(output)[0]) };
}

async function checkCommand(context, command) {
  assert.match(execFileSync(command, ['--help'], { encoding: 'utf8' }), /--host.*--port/s);

  const { url } = await startCommand(context, command);
  assert.equal(url.hostname, '127.0.0.1');
  const page = await (await fetch(url)).text();
  assert.match(page, /href="#\/cannonball"/);
  const script = await fetch(new URL(/type="module"[^>]* src="(.*?)"/.exec(page)[1], url));
  assert.equal(script.headers.get('content-encoding'), 'gzip');
  assert.match(script.headers.get('content-type'), /javascript/);
  assert.match(script.headers.get('cache-control'), /immutable/);
  assert.equal((await fetch(new URL('package.json', url))).status, 404);

  const duplicateServer = spawnSync(command, ['--port', url.port], { encoding: 'utf8' });
  assert.equal(duplicateServer.status, 1);
  assert.match(duplicateServer.stderr, new RegExp(`Port ${url.port} is already in use`));

  const sharedServer = await startCommand(context, command, '--host', '127.0.0.1');
  assert.ok(sharedServer.printed.includes(`For the class: ${sharedServer.url.href}`));
}

await test('the command runs from a packed tarball', async (context) => {
  runNpm('.', 'pack', '--pack-destination', temporaryDirectory);
  const tarball = readdirSync(temporaryDirectory).find((name) => name.endsWith('.tgz'));
  await checkCommand(context, installPackage('from-tarball', join(temporaryDirectory, tarball)));
});

await test('the command runs from a git URL, built from the last commit', async (context) => {
  await checkCommand(context, installPackage('from-git', `git+${pathToFileURL('.').href}`));
});
