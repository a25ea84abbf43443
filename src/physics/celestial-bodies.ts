import type { Launch } from './projectile';

/** Gravity (m/s²) and air density (kg/m³) at the surface, or for a gas giant at a pressure of 1 bar. */
export const CELESTIAL_BODIES = {
  earth: { gravity: 9.8, density: 1.225 },
  moon: { gravity: 1.62, density: 0 },
  mercury: { gravity: 3.7, density: 0 },
  venus: { gravity: 8.87, density: 65 },
  mars: { gravity: 3.71, density: 0.02 },
  jupiter: { gravity: 24.79, density: 0.16 },
  saturn: { gravity: 10.44, density: 0.19 },
  pluto: { gravity: 0.62, density: 0 },
  sun: { gravity: 274, density: 0.0002 },
} as const satisfies Record<string, Pick<Launch, 'gravity' | 'density'>>;
