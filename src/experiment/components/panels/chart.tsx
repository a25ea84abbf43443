import { useEffect, useRef, useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type UPlot from 'uplot';
import { useTheme } from '@/hooks/use-appearance';
import { useLanguage } from '@/i18n/language';
import { clamp } from '@/math/vector';
import { watchCanvasInvalidation } from '@/platform/canvas-invalidation';
import { observePixelSize } from '@/platform/canvas-size';
import { releaseCanvas } from '@/rendering/canvas-memory';
import { PALETTES } from '@/rendering/palette';
import { getPixelsPerViewUnit } from '../../rendering/experiment-renderer';
import { LINE_DASHES, LINE_COLORS } from './line-styles';

export interface ChartProps {
  title: string;
  xAxisLabel: string;
  description: string;
  seriesNames: readonly string[];
  /** The x values, followed by the y values of each series. */
  data: [number[], ...(number | null)[][]];
  /** Called on a press or drag, with the pointer's x as a fraction of the plot's width. */
  onSelectX?(this: void, fraction: number): void;
  /** Rendered over the plot area. */
  children?: ReactNode;
}

function LegendItem({ name, index }: { name: string; index: number }): ReactElement {
  const color = PALETTES[useTheme()][LINE_COLORS[index] ?? 'strokeColor'];
  return (
    <span>
      <svg viewBox="0 0 21 4" aria-hidden>
        <path d="M0 2H21" stroke={color} strokeWidth="3" strokeDasharray={LINE_DASHES[index]?.join(' ')} />
      </svg>
      {name}
    </span>
  );
}

export function Chart({
  title,
  xAxisLabel,
  description,
  seriesNames,
  data,
  onSelectX,
  children,
}: ChartProps): ReactElement {
  const [theme, language, seriesCount] = [useTheme(), useLanguage(), seriesNames.length];
  const containerRef = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<UPlot | null>(null);
  const [scale, setScale] = useState(1);

  useEffect(() => {
    const parent = containerRef.current;
    if (!parent) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    void import('./plot').then(({ createPlot }) => {
      if (signal.aborted) return;
      const newPlot = createPlot(parent, { seriesCount, palette: PALETTES[theme], language, scale });
      const resizePlot = (): void => {
        setScale(getPixelsPerViewUnit(parent));
        newPlot.setSize({ width: parent.clientWidth, height: parent.clientHeight });
      };
      observePixelSize(parent, resizePlot, signal);
      watchCanvasInvalidation(parent, resizePlot, signal);
      signal.addEventListener('abort', () => {
        newPlot.destroy();
        releaseCanvas(newPlot.ctx.canvas);
      });
      setPlot(newPlot);
    });
    return () => abortController.abort();
  }, [seriesCount, theme, language, scale]);

  useEffect(() => {
    if (plot?.series.length === data.length) plot.setData(data);
  }, [plot, data]);

  function handlePointer(event: PointerEvent<HTMLElement>): void {
    if (!plot || event.buttons !== 1) return;
    const { left, width } = plot.over.getBoundingClientRect();
    onSelectX?.(clamp((event.clientX - left) / width, 0, 1));
  }

  return (
    <figure className="experiment-chart">
      <figcaption>
        <b>{title}</b>
        {seriesCount > 1 &&
          seriesNames.map((name, index) => <LegendItem key={name} name={name} index={index} />)}
      </figcaption>
      <div
        ref={containerRef}
        role="img"
        aria-label={description}
        onPointerDown={handlePointer}
        onPointerMove={handlePointer}
      />
      <small aria-hidden>{xAxisLabel}</small>
      {plot && createPortal(children, plot.over)}
    </figure>
  );
}
