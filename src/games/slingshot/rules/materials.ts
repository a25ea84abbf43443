export type SlingshotAmmo = 'potato' | 'peas' | 'carrot' | 'pumpkin';
export type ChickenKind = 'hen' | 'rooster' | 'giant';
export type SlingshotBlockKind =
  | 'wood'
  | 'glass'
  | 'stone'
  | 'boulder'
  | 'brick'
  | 'crate'
  | 'iron'
  | 'balloon'
  | 'spring';
export type SlingshotPieceKind = SlingshotAmmo | ChickenKind | SlingshotBlockKind | 'pea';

interface Material {
  /** Mass per square meter. */
  density: number;
  friction: number;
  restitution: number;
  /** The impulse that destroys a piece 0.5 m thick. Undefined means indestructible. */
  toughness?: number;
  points?: number;
  /** Scales damage from anything but a projectile or boulder, so that debris accumulates. Defaults to 1. */
  passiveDamageMultiplier?: number;
  isStatic?: boolean;
  /** The kind to which this projectile deals `EFFECTIVE_DAMAGE_MULTIPLIER` times its damage. */
  effectiveAgainst?: SlingshotPieceKind;
}

export const MATERIALS: Readonly<Record<SlingshotPieceKind, Material>> = {
  wood: {
    density: 1.6,
    friction: 0.7,
    restitution: 0.05,
    toughness: 26,
    passiveDamageMultiplier: 0.35,
    points: 50,
  },
  glass: { density: 1.3, friction: 0.45, restitution: 0.05, toughness: 7, points: 30 },
  stone: {
    density: 5,
    friction: 0.8,
    restitution: 0.02,
    toughness: 210,
    passiveDamageMultiplier: 0.4,
    points: 100,
  },
  boulder: { density: 3.6, friction: 0.8, restitution: 0.05 },
  brick: { density: 1.2, friction: 0.6, restitution: 0, toughness: 12, points: 10 },
  crate: { density: 0.9, friction: 0.6, restitution: 0.05, toughness: 4, points: 150 },
  iron: { density: 2, friction: 0.8, restitution: 0.02 },
  balloon: { density: 1, friction: 0, restitution: 0, toughness: 0.1, points: 50, isStatic: true },
  spring: { density: 1, friction: 0, restitution: 1, isStatic: true },
  hen: { density: 0.6, friction: 0.7, restitution: 0.15, toughness: 3, points: 500 },
  rooster: { density: 0.6, friction: 0.7, restitution: 0.15, toughness: 7, points: 1000 },
  giant: { density: 0.6, friction: 0.7, restitution: 0.15, toughness: 0.01, points: 1000, isStatic: true },
  potato: { density: 3.6, friction: 0.6, restitution: 0.25 },
  peas: { density: 3.2, friction: 0.6, restitution: 0.25, effectiveAgainst: 'glass' },
  pea: { density: 3.2, friction: 0.6, restitution: 0.3, effectiveAgainst: 'glass' },
  carrot: { density: 3.2, friction: 0.6, restitution: 0.1, effectiveAgainst: 'wood' },
  pumpkin: { density: 3.4, friction: 0.6, restitution: 0.1, effectiveAgainst: 'stone' },
};

export const PROJECTILE_RADII: Readonly<Record<SlingshotAmmo | 'pea', number>> = {
  potato: 0.55,
  peas: 0.5,
  pea: 0.36,
  carrot: 0.45,
  pumpkin: 0.68,
};

export function isChicken(kind: SlingshotPieceKind): kind is ChickenKind {
  return kind === 'hen' || kind === 'rooster' || kind === 'giant';
}

export function isProjectile(kind: SlingshotPieceKind): kind is SlingshotAmmo | 'pea' {
  return kind in PROJECTILE_RADII;
}
