import type { ParticleBurst } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { RADIANS_PER_DEGREE } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import type { Palette } from './palette';
import { fillWithColor, FULL_TURN, strokeWithColor, traceCircle, traceEllipse } from './shapes';

interface Particle extends Vector {
  vx: number;
  vy: number;
  ageSeconds: number;
  lifetimeSeconds: number;
  size: number;
  phase: number;
  gravity: number;
  color: string;
  shape: NonNullable<ParticleBurst['shape']>;
}

/** Bounds the cost of a frame. */
const MAX_PARTICLES = 240;
const AIR_DRAG: Record<Particle['shape'], number> = { dot: 1.2, chip: 0.6, feather: 3, puff: 3.5 };

function randomizeValue(mean: number, spreadFraction: number): number {
  return mean * (1 + spreadFraction * (2 * Math.random() - 1));
}

/** A pool of particles. The first `activeCount` are alive, and expired ones are reused. */
export class ParticleSystem {
  private readonly pool: Particle[] = [];
  private activeCount = 0;

  get isActive(): boolean {
    return this.activeCount > 0;
  }

  emit(emit: ParticleBurst): void {
    const { x, y, colors, direction = 0, spread = 360, gravity = 0, shape = 'dot' } = emit;
    for (
      let emittedCount = 0;
      emittedCount < emit.count && this.activeCount < MAX_PARTICLES;
      emittedCount++
    ) {
      const heading = (direction + spread * (Math.random() - 0.5)) * RADIANS_PER_DEGREE;
      const speed = randomizeValue(emit.speed * 0.65, 0.55);
      this.pool[this.activeCount] = Object.assign(this.pool[this.activeCount] ?? {}, {
        x,
        y,
        vx: speed * Math.cos(heading),
        vy: -speed * Math.sin(heading),
        ageSeconds: 0,
        lifetimeSeconds: randomizeValue(emit.lifetimeSeconds, 0.3),
        size: randomizeValue(emit.size, 0.35),
        phase: Math.random() * FULL_TURN,
        gravity,
        color: colors[emittedCount % colors.length] ?? '',
        shape,
      });
      this.activeCount++;
    }
  }

  advance(elapsedSeconds: number): void {
    for (let index = this.activeCount - 1; index >= 0; index--) {
      const particle = getRequiredItem(this.pool, index);
      integrateParticle(particle, elapsedSeconds);
      if (particle.ageSeconds < particle.lifetimeSeconds) continue;
      this.activeCount--;
      this.pool[index] = getRequiredItem(this.pool, this.activeCount);
      this.pool[this.activeCount] = particle;
    }
  }

  clear(): void {
    this.activeCount = 0;
  }

  draw(context: CanvasRenderingContext2D, palette: Palette): void {
    for (let index = 0; index < this.activeCount; index++)
      drawParticle(context, getRequiredItem(this.pool, index), palette);
  }
}

function integrateParticle(particle: Particle, elapsedSeconds: number): void {
  const damping = Math.exp(-AIR_DRAG[particle.shape] * elapsedSeconds);
  particle.ageSeconds += elapsedSeconds;
  particle.vx *= damping;
  particle.vy = particle.vy * damping + particle.gravity * elapsedSeconds;
  particle.x += particle.vx * elapsedSeconds;
  particle.y += particle.vy * elapsedSeconds;
}

function drawParticle(context: CanvasRenderingContext2D, particle: Particle, palette: Palette): void {
  const { x, y, ageSeconds, lifetimeSeconds, color, shape } = particle;
  const size = particle.size * Math.min(1, 3 * (1 - ageSeconds / lifetimeSeconds));
  if (shape === 'feather') {
    const sway = Math.sin(particle.phase + ageSeconds * 6);
    traceEllipse(context, { x: x + sway * size, y }, size, size * 0.38, sway * 0.7);
    fillWithColor(context, color);
    strokeWithColor(context, palette.strokeColor, 1);
  } else if (shape === 'chip') {
    // An axis-aligned rectangle of oscillating height suggests rotation, and is cheap to rasterize.
    const height = size * (0.3 + Math.abs(Math.sin(particle.phase + ageSeconds * 9)));
    context.fillStyle = color;
    context.fillRect(x - size * 0.7, y - height / 2, size * 1.4, height);
  } else {
    traceCircle(context, x, y, shape === 'puff' ? size * (0.6 + ageSeconds / lifetimeSeconds) : size);
    fillWithColor(context, color);
  }
}
