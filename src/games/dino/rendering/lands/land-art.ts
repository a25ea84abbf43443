import type { Vector } from '@/math/vector';
import type { OklchColor, LandLighting } from '../lighting';

type DrawLayer = (context: CanvasRenderingContext2D, lighting: LandLighting) => void;

/** A land's scenery, in view units. Scrolling layers wrap at the view's width. */
export interface LandArt {
  /** The colors of the top of the sky and of the horizon. */
  daySky: readonly [OklchColor, OklchColor];
  /** Replaces `daySky` in the dark theme, because a dimmed blue sky looks gray. */
  eveningSky: readonly [OklchColor, OklchColor];
  nightSky: readonly [OklchColor, OklchColor];
  sun: Vector;
  ground: { surface: OklchColor; soil: OklchColor; subsoil: OklchColor };
  /** Does not scroll. */
  drawHorizon: DrawLayer;
  drawFarLayer: DrawLayer;
  drawNearLayer: DrawLayer;
  /** The minimum y that each scrolling layer draws at. */
  layerTops: { far: number; near: number };
}
