import type { Launch } from '@/physics/projectile';

type ObjectProperties = Pick<Launch, 'mass' | 'diameter' | 'cd'>;

/** Typical values. Links store only an object's id, so these must never change. */
export const OBJECTS = {
  cannonball: { mass: 5.4, diameter: 0.114, cd: 0.47 },
  baseball: { mass: 0.145, diameter: 0.073, cd: 0.33 },
  basketball: { mass: 0.62, diameter: 0.24, cd: 0.54 },
  football: { mass: 0.43, diameter: 0.22, cd: 0.25 },
  tennis: { mass: 0.058, diameter: 0.067, cd: 0.55 },
  golf: { mass: 0.046, diameter: 0.043, cd: 0.25 },
  bowling: { mass: 7.2, diameter: 0.217, cd: 0.47 },
  shuttlecock: { mass: 0.005, diameter: 0.065, cd: 0.6 },
  balloon: { mass: 0.012, diameter: 0.25, cd: 0.5 },
  pumpkin: { mass: 5, diameter: 0.3, cd: 0.6 },
  piano: { mass: 250, diameter: 1.5, cd: 1.2 },
} as const satisfies Record<string, ObjectProperties>;

export type ObjectId = keyof typeof OBJECTS;

export const OBJECT_IDS = Object.keys(OBJECTS) as ObjectId[];
