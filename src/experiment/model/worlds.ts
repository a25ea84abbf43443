import { CELESTIAL_BODIES } from '@/physics/celestial-bodies';

export const WORLDS = { ...CELESTIAL_BODIES, space: { gravity: 0, density: 0 } } as const;

export type WorldId = keyof typeof WORLDS;

export const WORLD_IDS = Object.keys(WORLDS) as WorldId[];

/** Relative. Textbooks round differently, so 9.81 must match Earth and 1.6 the Moon. */
const MATCH_TOLERANCE = 0.025;

/** Returns the world that matches `gravity` and, if it is defined, `density`. */
export function findWorld({ gravity, density }: { gravity: number; density?: number }): WorldId | undefined {
  const isClose = (actual: number, expected: number): boolean =>
    Math.abs(actual - expected) <= MATCH_TOLERANCE * actual;
  const getError = (id: WorldId): number => Math.abs(WORLDS[id].gravity - gravity);
  return WORLD_IDS.filter((id) => isClose(gravity, WORLDS[id].gravity))
    .filter((id) => density === undefined || isClose(density, WORLDS[id].density))
    .sort((a, b) => getError(a) - getError(b))[0];
}

// The International Standard Atmosphere: a constant lapse rate up to 11 km, then isothermal up to 20 km.
export const MAX_ALTITUDE = 20_000;
const TROPOPAUSE_ALTITUDE = 11_000;
const ZERO_KELVIN_ALTITUDE = 288.15 / 0.0065;
const DENSITY_EXPONENT = 4.25588;
const SCALE_HEIGHT = 6341.62;

export function computeAirDensity(altitude: number): number {
  const troposphereRatio =
    (1 - Math.min(altitude, TROPOPAUSE_ALTITUDE) / ZERO_KELVIN_ALTITUDE) ** DENSITY_EXPONENT;
  return (
    WORLDS.earth.density *
    troposphereRatio *
    Math.exp(-Math.max(0, altitude - TROPOPAUSE_ALTITUDE) / SCALE_HEIGHT)
  );
}

export function computeAltitude(density: number): number {
  const densityRatio = computeAirDensity(TROPOPAUSE_ALTITUDE) / density;
  if (densityRatio > 1) return TROPOPAUSE_ALTITUDE + SCALE_HEIGHT * Math.log(densityRatio);
  return ZERO_KELVIN_ALTITUDE * (1 - (density / WORLDS.earth.density) ** (1 / DENSITY_EXPONENT));
}
