import 'uplot/dist/uPlot.min.css';
import UPlot from 'uplot';
import { getNumberFormatter } from '@/i18n/numbers';
import type { Palette } from '@/rendering/palette';
import { getCanvasFont } from '@/rendering/text';
import { LINE_DASHES, LINE_COLORS } from './line-styles';

interface PlotOptions {
  seriesCount: number;
  palette: Palette;
  language: string;
  /** CSS pixels per view unit. */
  scale: number;
}

/**
 * Creates an empty uPlot chart in the colors of `palette`. This module is loaded when the first chart opens.
 */
export function createPlot(
  parent: HTMLElement,
  { seriesCount, palette, language, scale }: PlotOptions,
): UPlot {
  const decimalFormat = getNumberFormatter(language, { maximumSignificantDigits: 6, useGrouping: false });
  const scientificFormat = getNumberFormatter(language, {
    maximumSignificantDigits: 3,
    notation: 'scientific',
  });
  const formatTick = (value: number): string =>
    (value !== 0 && Math.abs(Math.log10(Math.abs(value)) - 1) >= 4 ? scientificFormat : decimalFormat).format(
      value,
    );
  const axis: UPlot.Axis = {
    stroke: palette.mutedStrokeColor,
    font: getCanvasFont(Math.round(11 * scale)),
    gap: 3,
    grid: { stroke: palette.grid, width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map(formatTick),
  };
  const series = LINE_COLORS.slice(0, seriesCount).map((color, index) => ({
    stroke: palette[color],
    width: 2.5 * scale,
    dash: LINE_DASHES[index]?.map((length) => length * scale * devicePixelRatio),
    points: { show: false },
  }));
  const options: UPlot.Options = {
    width: parent.clientWidth,
    height: parent.clientHeight,
    padding: [8, 12 * scale, 0, 0],
    pxAlign: false,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: (_, from, to) => [from, to > from ? to : from + 1] } },
    axes: [
      { ...axis, size: 20 * scale, space: 44 * scale },
      { ...axis, size: 46 * scale, space: 16 * scale },
    ],
    series: [{}, ...series],
  };
  return new UPlot(options, [[], ...series.map(() => [])], parent);
}
