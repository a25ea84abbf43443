import type { Palette } from '@/rendering/palette';
import { drawSvgPath } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import type { ShellKind } from '../levels/level';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';

/** SVG path data centered on the origin, shared by the canvas and the toolbar. */
interface ShellShape {
  color: keyof Palette;
  bodyPath: string;
  /** Drawn over the body in white. */
  markingPath: string;
}

const BALL_PATH = 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z';

export const SHELL_SHAPES: Readonly<Record<ShellKind, ShellShape>> = {
  plain: { color: 'iron', bodyPath: BALL_PATH, markingPath: 'M-4.5-1a5 5 0 0 1 3.5-3.5' },
  cluster: {
    color: 'purple',
    bodyPath: 'M-4.5-2a5 5 0 1 1 9 0a5 5 0 1 1-4.5 8.5a5 5 0 1 1-4.5-8.5z',
    markingPath: 'M0-4v.1M-4 3v.1M4 3v.1',
  },
  bouncer: { color: 'pink', bodyPath: BALL_PATH, markingPath: 'M-5 2l2.5-4l2.5 4l2.5-4l2.5 4' },
  roller: { color: 'teal', bodyPath: BALL_PATH, markingPath: 'M0-5v10M-4.3-2.5l8.6 5M-4.3 2.5l8.6-5' },
  digger: { color: 'orange', bodyPath: 'M-8-7h5L10 0L-3 7h-5z', markingPath: 'M-2-4l-2 8M3-2l-1 4' },
  dirt: {
    color: 'wood',
    bodyPath: 'M-3-5l-2-4h10l-2 4c9 5 8 14-3 14s-12-9-3-14z',
    markingPath: 'M-3-4h6M-2 3v.1M3 4v.1',
  },
};

function createShellSprite({ color, bodyPath, markingPath }: ShellShape, scale: number): Sprite {
  return createSprite(createCenteredBounds(12 * scale), (context, palette) => {
    context.scale(scale, scale);
    drawSvgPath(context, bodyPath, palette[color], palette.strokeColor, 2);
    drawSvgPath(context, markingPath, null, palette.white, 1.8);
  });
}

export const SHELL_SPRITES: Readonly<Record<ShellKind | 'bomblet' | 'classic', Sprite>> = {
  plain: createShellSprite(SHELL_SHAPES.plain, 1),
  cluster: createShellSprite(SHELL_SHAPES.cluster, 1),
  bouncer: createShellSprite(SHELL_SHAPES.bouncer, 1),
  roller: createShellSprite(SHELL_SHAPES.roller, 1),
  digger: createShellSprite(SHELL_SHAPES.digger, 1.1),
  dirt: createShellSprite(SHELL_SHAPES.dirt, 1.1),
  bomblet: createShellSprite({ ...SHELL_SHAPES.plain, color: 'purple' }, 0.7),
  classic: createShellSprite(SHELL_SHAPES.plain, 1.55),
};
