import { spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const projectDirectory = mkdtempSync(join(tmpdir(), 'lint-rules-'));
for (const path of ['.oxlintrc.json', ...globSync('tools/lint-*.js')])
  cpSync(path, join(projectDirectory, path));
afterAll(() => rmSync(projectDirectory, { recursive: true }));

/** Lints `source` as the file `src/<path>` under the project's config, and returns the violated rules. */
function lintSource(path, source) {
  const file = join(projectDirectory, 'src', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, source);
  const args = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json', file];
  const { stdout } = spawnSync(process.execPath, args, { cwd: projectDirectory, encoding: 'utf8' });
  return JSON.parse(stdout).diagnostics.map(({ code }) => code);
}

const NONDETERMINISTIC = ['determinism(exact-arithmetic)'];

test.each([
  ['games/new/rules/step.ts', 'Math.sin(1)', NONDETERMINISTIC],
  ['games/new/levels/first.ts', 'Math.random()', NONDETERMINISTIC],
  ['physics/motion.ts', '2 ** 0.5', NONDETERMINISTIC],
  ['math/power.ts', 'Math.pow(2, 0.5)', NONDETERMINISTIC],
  ['engine/time.ts', 'Date.now()', ['eslint(no-restricted-globals)']],
  ['games/new/rules/step.ts', 'Math.sqrt(Math.round(2.5))', []],
  ['games/new/rendering/draw.ts', 'Math.sin(1)', []],
])('in %s, %s violates %j', (path, expression, expected) => {
  expect(lintSource(path, `export const value = ${expression};`)).toEqual(expected);
});

test.each([
  ['engine/a.ts', '@/math/vector', true],
  ['math/a.ts', '@/engine/random', false],
  ['audio/a.ts', '@/input/keyboard', false],
  ['features/lab/a.ts', '@/features/lessons/model', false],
  ['features/lab/a.ts', '../lessons/model', false],
  ['games/new/a.ts', '@/games/playfield', true],
  ['games/new/a.ts', '@/games/dino/game', false],
  ['games/playfield.ts', './dino/game', false],
  ['games/new/rules/a.ts', '../levels/first', true],
  ['games/new/rules/a.ts', '../rendering/draw', false],
  ['games/new/rules/a.ts', '@/platform/clock', false],
  ['engine/a.ts', 'zustand', false],
  ['unlisted/a.ts', '@/math/vector', false],
])('%s may import %s: %s', (path, specifier, isAllowed) => {
  expect(lintSource(path, `import '${specifier}';`)).toEqual(isAllowed ? [] : ['layers(imports)']);
});

test('no exported type name is declared twice', () => {
  const names = globSync('src/**/*.{ts,tsx}').flatMap(
    (path) => readFileSync(path, 'utf8').match(/(?<=^export (?:interface|type|class) )\w+/gm) ?? [],
  );
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
