import { cpus, loadavg, release, totalmem, type } from 'node:os';
import { getMedian } from './statistics';

const formatNumber = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });

function compareWithTarget(value, { maxValue, minValue }) {
  if (maxValue !== undefined) return [`≤ ${formatNumber(maxValue)}`, value <= maxValue ? 'met' : 'missed'];
  if (minValue !== undefined) return [`≥ ${formatNumber(minValue)}`, value >= minValue ? 'met' : 'missed'];
  return ['', ''];
}

/** Returns one row for each metric of a case: its median over the rounds, compared with its target. */
export function summarizeCase({ name, runs, failure }) {
  if (failure) return [{ name, label: '', value: '', range: '', target: '', status: 'failed' }];
  return runs[0].map((metric, index) => {
    const samples = runs.map((metrics) => metrics[index].value);
    const [target, status] = compareWithTarget(getMedian(samples), metric);
    return {
      name: index === 0 ? name : '',
      label: metric.label,
      value: `${formatNumber(getMedian(samples))} ${metric.unit}`,
      range:
        runs.length > 1
          ? `${formatNumber(Math.min(...samples))} to ${formatNumber(Math.max(...samples))}`
          : '',
      target,
      status,
    };
  });
}

export function printReport(rows, { rounds, cpu, browser }) {
  const table = [['Case', 'Figure', 'Median', 'Range', 'Target', 'Result'], ...rows.map(Object.values)];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  table.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const lines = table.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`,
  );
  console.log(`
${lines.join('\n')}

Method: medians of ${rounds} interleaved round(s), on the built site in headless Chromium ${browser} with no GPU,
at 1280×720 and pixel ratio 1 unless a case says otherwise. Work is timed by ${cpu ? 'CPU time' : 'the wall clock'}. A frame's cost
is main-thread time (CDP TaskDuration) for each frame drawn. The baseline is the cost, in the same round, of clearing
an 800×600 canvas and filling and stroking 1,000 circles of radius 8. Cold loads have an empty cache, gzip,
1.6 Mbit/s, 150 ms of latency and the CPU slowed 4×. Calculations run in Node ${process.versions.node}. A figure with no
range was measured once.
Machine: ${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${release()}, load ${formatNumber(loadavg()[1])}.
The run took ${Math.round(process.uptime())} s.`);
}
