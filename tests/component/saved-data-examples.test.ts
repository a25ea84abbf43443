import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packJson } from '@/codecs/packed-json';
import { decodeRecording } from '@/codecs/recording-codec';
import { loadGames } from '../support/load-games';
import { validateRecording } from '../support/simulations';
import { openTab } from '../support/storage-tab';

const examples = [...readFileSync('docs/reference/formats.md', 'utf8').matchAll(/```json\n([^`]*)```/g)];
const findExample = (key) => examples.map(([, text]) => JSON.parse(text)).find((example) => key in example);

test('the documented backup imports', async () => {
  const { importFile } = await openTab();
  expect(await importFile(new Blob([JSON.stringify(findExample('collections'))]))).toBe('merged');
});

test('the documented recording plays', async () => {
  const { recording } = decodeRecording(packJson(findExample('commands')));
  const { game } = (await loadGames()).find(({ manifest }) => manifest.id === recording.game);
  expect(validateRecording(game, recording).validationResult).toBe('valid');
});
