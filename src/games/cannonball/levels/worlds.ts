import { CELESTIAL_BODIES } from '@/physics/celestial-bodies';
import type { Launch } from '@/physics/projectile';

/** The `Launch` fields that are independent of the initial position and velocity. */
export type FlightConditions = Omit<Launch, 'speed' | 'angle' | 'height' | 'landing'>;

export type CannonballWorldId = 'earth' | 'moon' | 'venus' | 'classic';

interface WorldDefinition {
  gravity: number;
  density: number;
  /** In kilograms. */
  shellMass: number;
  speedRange: { min: number; max: number; default: number };
  /** Simulated seconds per real second. Shortens the wait for slow flights, as on the Moon. */
  timeScale: number;
  /** Field width in meters. */
  width: number;
}

export const WORLDS: Readonly<Record<CannonballWorldId, WorldDefinition>> = {
  earth: {
    ...CELESTIAL_BODIES.earth,
    shellMass: 1.5,
    speedRange: { min: 10, max: 50, default: 21 },
    timeScale: 1.5,
    width: 120,
  },
  moon: {
    ...CELESTIAL_BODIES.moon,
    shellMass: 1.5,
    speedRange: { min: 4, max: 20, default: 10 },
    timeScale: 4,
    width: 120,
  },
  venus: {
    ...CELESTIAL_BODIES.venus,
    shellMass: 30,
    speedRange: { min: 10, max: 110, default: 40 },
    timeScale: 1.8,
    width: 120,
  },
  classic: {
    gravity: 20,
    density: 0,
    shellMass: 1.5,
    speedRange: { min: 0, max: 100, default: 20 },
    timeScale: 1,
    width: 60,
  },
};

/** Drag is disabled if `level.wind` is undefined, so that the vacuum formulas hold exactly. */
export function getFlightConditions(
  level: { world: CannonballWorldId; wind?: number; shellMass?: number },
  gravity: number,
): FlightConditions {
  const { density, shellMass: defaultMass } = WORLDS[level.world];
  const { wind = 0, shellMass = defaultMass } = level;
  return {
    gravity,
    air: level.wind === undefined ? 0 : 1,
    mass: shellMass,
    diameter: 0.2,
    cd: 0.47,
    density,
    wind,
  };
}
