import { useRef, type ReactElement } from 'react';
import type { Theme } from '@/engine/presentation';
import { useTheme } from '@/hooks/use-appearance';
import { useCanvasLoop, type CanvasHost, type CanvasRenderer } from '@/hooks/use-canvas-loop';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import type { Size } from '@/math/vector';
import { collisionMessages } from '../messages/collision';
import { WORLD_SIZE, type CollisionRun } from './simulation';
import { drawCollisionFrame, type CollisionFrame } from './draw-collision';

const PSEUDOCODE = {
  overlap: 'x += v * dt\nif (overlaps(wall))\n  v = -v * bounce',
  swept: 'moveUntil(wall, dt)\nif (touched)\n  v = -v * bounce\nx += v * timeLeft',
};

export function describeTick({ samples }: CollisionRun, tick: number, language: string): string {
  const { x, hasCollided } = getRequiredItem(samples, Math.min(tick, samples.length - 1));
  return collisionMessages(language)(hasCollided ? 'collision' : 'noCollision', {
    x: formatFixed(x, language, 1),
  });
}

type CollisionRendererProps = CollisionFrame & { theme: Theme };

function createCollisionRenderer(
  { surface }: CanvasHost,
  initialProps: CollisionRendererProps,
): CanvasRenderer<CollisionRendererProps> {
  let props = initialProps;
  let pixelSize: Size = WORLD_SIZE;
  return {
    setProps: (nextProps) => (props = nextProps),
    resize: (nextSize) => (pixelSize = nextSize),
    renderFrame() {
      surface.beginFrame(WORLD_SIZE, pixelSize, props.theme);
      drawCollisionFrame(surface, props);
      return false;
    },
  };
}

/** Shows one collision test: its canvas, a text description of `tick`, and its pseudocode. */
export function CollisionPanel({ run, wall, tick, lastTick, isSwept }: CollisionFrame): ReactElement {
  const [t, language, theme] = [useTranslator(collisionMessages), useLanguage(), useTheme()];
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useCanvasLoop(canvasRef, createCollisionRenderer, { run, wall, tick, lastTick, isSwept, theme });

  const testName = isSwept ? 'swept' : 'overlap';
  return (
    <section className="collision-panel card" aria-label={t(testName)}>
      <h2>{t(testName)}</h2>
      <div
        className="collision-canvas"
        role="img"
        aria-label={t('canvasLabel', { from: wall.x, to: wall.x + wall.width })}
      >
        <canvas ref={canvasRef} />
      </div>
      <p className="text-muted">
        {describeTick(run, tick, language)}
        {tick >= run.samples.length - 1 && <strong data-outcome={run.outcome}>{t(run.outcome)}</strong>}
      </p>
      <pre>{PSEUDOCODE[testName]}</pre>
    </section>
  );
}
