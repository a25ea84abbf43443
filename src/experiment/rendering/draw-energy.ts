import { sampleFlight } from '@/physics/projectile';
import { fillAndStroke, traceBox } from '@/rendering/shapes';
import { drawText } from '@/rendering/text';
import { experimentMessages } from '../messages/experiment';
import { computeEnergy, type MechanicalEnergy } from '../model/quantities';
import { TEXT_SIZE } from './labels';
import type { ExperimentFrame, ReadoutSample } from './scene';

export function drawEnergy(frame: ExperimentFrame, { flight, sample }: ReadoutSample): void {
  const { context, palette, viewSize, formatter } = frame;
  const t = experimentMessages(frame.language);
  const getEnergy = (time: number): MechanicalEnergy =>
    computeEnergy(sampleFlight(flight, time), flight.launch);
  const [initial, current] = [getEnergy(0), computeEnergy(sample, flight.launch)];
  const bars: [string, number, string][] = [
    [t('kinetic'), current.kinetic, palette.blue],
    [t('potential'), current.potential, palette.green],
    flight.drag > 0
      ? [t('dissipated'), initial.total - current.total, palette.orange]
      : [t('total'), current.total, palette.stone],
  ];
  const maxJoules = Math.max(initial.total, current.total, getEnergy(flight.duration).total) || 1;
  const [left, top, width] = [viewSize.width - 190, 58, 164];
  traceBox(context, { x: left - 8, y: top - 4, width: width + 16, height: 94 }, 8);
  fillAndStroke(context, palette.cardColor, palette.strokeColor, 1.5);
  bars.forEach(([name, joules, color], index) => {
    const y = top + 10 + index * 28;
    const textStyle = { size: TEXT_SIZE, color: palette.strokeColor, maxWidth: width / 2 };
    drawText(context, name, { x: left, y }, { ...textStyle, align: 'left' });
    const value = formatter.formatResult(Math.abs(joules) < maxJoules * 1e-9 ? 0 : joules, 'J');
    drawText(context, value, { x: left + width, y }, { ...textStyle, align: 'right' });
    context.fillStyle = palette.grid;
    context.fillRect(left, y + 8, width, 8);
    context.fillStyle = color;
    context.fillRect(left, y + 8, (width * Math.abs(joules)) / maxJoules, 8);
  });
}
