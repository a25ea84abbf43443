import type { Theme } from '@/engine/presentation';
import { lerp } from '@/math/vector';
import { RADIANS_PER_DEGREE } from '@/math/trigonometry';

/** Lightness is from 0 to 1. */
export type OklchColor = readonly [lightness: number, chroma: number, hueDegrees: number];

export interface LandLighting {
  isNight: boolean;
  /**
   * Returns the CSS color of the daylight `color` under this lighting, mixed with `mixColor` by
   * `mixFraction`.
   */
  getLitColor(this: void, color: OklchColor, mixColor?: OklchColor, mixFraction?: number): string;
}

/**
 * Land colors are defined for the light theme's day. These Oklab transforms derive the other three variants.
 */
const LIGHTING_PRESETS = {
  light: {
    day: { minLightness: 0, lightnessRange: 1, gamma: 1, chromaScale: 1, offsetA: 0, offsetB: 0 },
    night: {
      minLightness: 0.25,
      lightnessRange: 0.44,
      gamma: 3,
      chromaScale: 0.6,
      offsetA: 0.012,
      offsetB: -0.072,
    },
  },
  dark: {
    day: {
      minLightness: 0.27,
      lightnessRange: 0.42,
      gamma: 4,
      chromaScale: 0.8,
      offsetA: 0.016,
      offsetB: -0.026,
    },
    night: {
      minLightness: 0.19,
      lightnessRange: 0.33,
      gamma: 3.5,
      chromaScale: 0.48,
      offsetA: 0.008,
      offsetB: -0.052,
    },
  },
};

export function createLighting(theme: Theme, isNight: boolean): LandLighting {
  const { minLightness, lightnessRange, gamma, chromaScale, offsetA, offsetB } =
    LIGHTING_PRESETS[theme][isNight ? 'night' : 'day'];
  return {
    isNight,
    getLitColor(color, mixColor = color, mixFraction = 0) {
      const computeAxis = (project: (radians: number) => number): number =>
        chromaScale *
        lerp(
          color[1] * project(getHueRadians(color)),
          mixColor[1] * project(getHueRadians(mixColor)),
          mixFraction,
        );
      const lightness = minLightness + lightnessRange * lerp(color[0], mixColor[0], mixFraction) ** gamma;
      return `oklab(${[lightness, offsetA + computeAxis(Math.cos), offsetB + computeAxis(Math.sin)].map((component) => component.toFixed(3)).join(' ')})`;
    },
  };
}

function getHueRadians(color: OklchColor): number {
  return color[2] * RADIANS_PER_DEGREE;
}
