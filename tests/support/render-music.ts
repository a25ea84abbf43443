// Runs in a browser page: renders the music offline and measures the samples.
import { arrangeFanfare, arrangeLoopBar } from '@/audio/music/arrangement';
import { Sequencer } from '@/audio/music/sequencer';
import { MUSIC_CASES } from './music-cases';

const SAMPLE_RATE = 22_050;
const SCHEDULE_INTERVAL_SECONDS = 1;

const sumDurations = (bars) => bars.reduce((sum, bar) => sum + bar.durationSeconds, 0);
const getPeak = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const getRms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
const getMaxDelta = (samples) => getPeak(samples.subarray(1).map((sample, index) => sample - samples[index]));

/** Renders `bars` at full volume, followed by one second for the last release. */
export async function renderBars(bars) {
  const durationSeconds = sumDurations(bars) + 1;
  const context = new OfflineAudioContext(1, Math.ceil(durationSeconds * SAMPLE_RATE), SAMPLE_RATE);
  const remainingBars = [...bars];
  const sequencer = new Sequencer(context, () => remainingBars.shift());
  sequencer.output.connect(context.destination);
  // Scheduling every note in advance would keep thousands of idle nodes in the graph.
  const scheduleNotes = () => sequencer.scheduleUntil(context.currentTime + 1.1 * SCHEDULE_INTERVAL_SECONDS);
  for (let time = SCHEDULE_INTERVAL_SECONDS; time < durationSeconds - 0.1; time += SCHEDULE_INTERVAL_SECONDS)
    void context.suspend(time).then(() => {
      scheduleNotes();
      return context.resume();
    });
  scheduleNotes();
  return (await context.startRendering()).getChannelData(0);
}

async function measureCase({ name, theme, selection, barCount }) {
  const bars = Array.from({ length: barCount + 1 }, (_, index) => arrangeLoopBar(theme, selection, index));
  const [loop, fanfare] = await Promise.all([renderBars(bars), renderBars(arrangeFanfare(theme, selection))]);
  const startIndex = loop.findIndex((sample) => sample !== 0);
  const loopSeconds = sumDurations(bars.slice(0, barCount));
  const seamIndex = startIndex + Math.round(loopSeconds * SAMPLE_RATE);
  const getWindow = (index, fromSeconds, toSeconds) =>
    loop.subarray(index + fromSeconds * SAMPLE_RATE, index + toSeconds * SAMPLE_RATE);
  const rms = getRms(loop.subarray(startIndex, seamIndex));
  return {
    name,
    loopSeconds,
    rms,
    peak: getPeak(loop),
    seamLevelRatio: getRms(getWindow(seamIndex, -0.5, 0.5)) / rms,
    repeatLevelRatio: getRms(getWindow(seamIndex, 0, 0.2)) / getRms(getWindow(startIndex, 0, 0.2)),
    seamDeltaRatio:
      getMaxDelta(getWindow(seamIndex, -0.01, 0.01)) / getMaxDelta(loop.subarray(0, seamIndex - SAMPLE_RATE)),
    fanfareRms: getRms(fanfare),
    fanfarePeak: getPeak(fanfare),
    fanfareTailPeak: getPeak(fanfare.subarray(-SAMPLE_RATE / 2)),
  };
}

export const measureAllMusic = () => Promise.all(MUSIC_CASES.map(measureCase));
