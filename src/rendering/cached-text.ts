// Rasterizing text costs several times more than copying a bitmap, so text that lasts several frames is
// cached.
import type { Sprite, Surface } from '@/engine/presentation';
import type { Vector } from '@/math/vector';
import { drawText, type TextStyle } from './text';

/** An upper bound in every supported language. */
const MAX_GLYPH_WIDTH_EM = 1.1;
const ANCHOR_FRACTIONS = { left: 0, center: 0.5, right: 1 };

function createTextSprite(text: string, style: TextStyle): Sprite {
  const { size, align = 'center', maxWidth = Infinity } = style;
  const width = Math.min(maxWidth, MAX_GLYPH_WIDTH_EM * size * text.length);
  const margin = size / 4;
  const x = -width * ANCHOR_FRACTIONS[align] - margin;
  return {
    bounds: { x, y: -0.75 * size, width: width + 2 * margin, height: 1.5 * size },
    draw: (context) => drawText(context, text, { x: 0, y: 0 }, style),
  };
}

/** Draws like `drawText`, from a cached sprite. Use `drawText` for text that changes in every frame. */
export function drawCachedText(surface: Surface, text: string, position: Vector, style: TextStyle): void {
  const key = `${text} ${Object.values(style).join()}`;
  surface.drawSprite(
    surface.getOrCreateSprite(key, () => createTextSprite(text, style)),
    position.x,
    position.y,
  );
}
