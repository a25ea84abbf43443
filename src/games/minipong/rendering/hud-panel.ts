import { drawText } from '@/rendering/text';
import { PALETTES, FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import { fillAndStroke, traceBox } from '@/rendering/shapes';
import { drawCachedSprite } from '@/rendering/sprites';
import type { FrameContext } from '@/engine/presentation';
import { minipongMessages } from '../messages';
import type { LayerPatch } from '@/rendering/patched-layer';

/** The horizontal extent of a panel in the HUD row at the top of the world. */
interface PanelBounds {
  x: number;
  width: number;
}

export interface HudPanelContent {
  text?: string;
  /** The filled fraction of the progress bar, from 0 to 1. */
  progress?: number;
  fillColor?: string;
  textColor?: string;
  /** Called after the background and text are drawn. */
  drawDecoration?(context: CanvasRenderingContext2D): void;
}

export const PANEL_CENTER_Y = 28;

function drawPanel(
  context: CanvasRenderingContext2D,
  palette: Palette,
  { x, width }: PanelBounds,
  content: HudPanelContent,
): void {
  const { text, progress, fillColor = palette.cardColor, textColor = palette.strokeColor } = content;
  traceBox(context, { x, y: 7, width, height: 42 }, 9);
  fillAndStroke(context, fillColor, palette.strokeColor);
  if (progress !== undefined) {
    context.fillStyle = palette.grid;
    context.fillRect(x + 9, 41, width - 18, 4);
    context.fillStyle = palette.blue;
    context.fillRect(x + 9, 41, (width - 18) * progress, 4);
  }
  const textPosition = {
    x: x + width / 2,
    y: progress === undefined ? PANEL_CENTER_Y + 1 : PANEL_CENTER_Y - 2,
  };
  if (text) drawText(context, text, textPosition, { size: 24, color: textColor, maxWidth: width - 16 });
  content.drawDecoration?.(context);
}

export function createComboContent(combo: number, palette: Palette, language: string): HudPanelContent {
  const highlight: HudPanelContent =
    combo > 1 ? { fillColor: palette.yellow, textColor: FIXED_DARK_COLOR } : {};
  return { text: minipongMessages(language)('combo', { combo: Math.max(1, combo) }), ...highlight };
}

/**
 * Creates a panel as a patch of the cached background. `getContent` is called only when `version` changes.
 */
export function createPanelPatch(
  { theme }: FrameContext,
  { x, width }: PanelBounds,
  version: string | number,
  getContent: (palette: Palette) => HudPanelContent,
): LayerPatch {
  const palette = PALETTES[theme];
  return {
    box: { x: x - 3, y: 0, width: width + 6, height: 53 },
    version,
    draw: (context) => drawPanel(context, palette, { x, width }, getContent(palette)),
  };
}

/** Draws a panel as a cached sprite, for a mode whose background is redrawn on every frame. */
export function drawCachedPanel(
  frame: FrameContext,
  bounds: PanelBounds,
  version: number,
  getContent: (palette: Palette) => HudPanelContent,
): void {
  const { box, draw } = createPanelPatch(frame, bounds, version, getContent);
  drawCachedSprite(frame, `hud-panel ${bounds.x} ${version}`, box, (context) => draw(context, box));
}
