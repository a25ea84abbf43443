import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BenchmarkHarness } from './harness/harness';
import { printReport, summarizeCase } from './harness/report';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' }, cpu: { type: 'boolean', default: false } },
});
const roundCount = Number(values.rounds);
if (!Number.isInteger(roundCount) || roundCount < 1) throw new Error('--rounds takes a whole number from 1.');

const isSelected = (name) =>
  positionals.length === 0 || positionals.some((word) => name.toLowerCase().includes(word.toLowerCase()));
const files = await Array.fromAsync(readdirSync(new URL('cases', import.meta.url)), async (name) => [
  name,
  (await import(`./cases/${name}`)).default,
]);
const cases = files.flatMap(([path, fileCases]) =>
  fileCases.filter(({ name }) => isSelected(`${path} ${name}`)),
);
if (cases.length === 0) throw new Error(`No case's file or name contains "${positionals.join('" or "')}".`);

const harness = await BenchmarkHarness.start(values.cpu);
const results = cases.map(({ name }) => ({ name, runs: [], failure: null }));

// Rounds are interleaved, so that a temporary slowdown affects at most one sample of each case.
for (let roundIndex = 0; roundIndex < roundCount; roundIndex++) {
  harness.beginRound();
  for (const [index, { name, run, once }] of cases.entries()) {
    const result = results[index];
    if (result.failure || (once && roundIndex > 0)) continue;
    console.error(`${Math.round(process.uptime())} s, round ${roundIndex + 1} of ${roundCount}: ${name}`);
    try {
      result.runs.push(await run(harness));
    } catch (error) {
      result.failure = error;
    }
    await harness.closePages();
  }
}

const rows = results.flatMap(summarizeCase);
printReport(rows, { rounds: roundCount, cpu: values.cpu, browser: harness.browser.version() });
await harness.stop();
for (const { name, failure } of results) if (failure) console.error(`\n${name}:`, failure);
process.exitCode = rows.some(({ status }) => status === 'missed' || status === 'failed') ? 1 : 0;
