import { EventEmitter } from '@/engine/event-emitter';
import { clamp, getDistance, lerp, type Size, type Vector } from '@/math/vector';
import { viewToWorldCoordinates, type Projection } from '@/rendering/measurements';

/** Space for the cannon, the grid labels and the arrows, in view units. */
const MARGIN = { left: 112, right: 64, top: 72, bottom: 66 };
const NARROW_MARGIN = { ...MARGIN, left: 84, right: 36 };
/** The fitted zoom is quantized, so that most slider changes do not move the camera. */
const ZOOM_LEVELS_PER_DOUBLING = 5;
const TRANSITION_SECONDS = 0.3;
const MAX_ZOOM_FACTOR = 200;

/** Returns the projection that fits `points` and the world origin in `viewSize`. */
function computeFitProjection(points: readonly Vector[], viewSize: Size): Projection {
  const margin = viewSize.width < 600 ? NARROW_MARGIN : MARGIN;
  const xs = points.map(({ x }) => x);
  const [left, right, top] = [
    Math.min(0, ...xs),
    Math.max(0, ...xs),
    Math.max(0, ...points.map(({ y }) => y)),
  ];
  const zoomX = Math.max(40, viewSize.width - margin.left - margin.right) / (right - left);
  const zoomY =
    Math.max(40, viewSize.height - Math.min(margin.top, viewSize.height / 4.5) - margin.bottom) / top;
  const zoom =
    2 **
    (Math.floor(Math.log2(Math.min(zoomX, zoomY, 1e7)) * ZOOM_LEVELS_PER_DOUBLING) /
      ZOOM_LEVELS_PER_DOUBLING);
  const leftOffset = Math.ceil(Math.max(0, -left * zoom - 8) / 32) * 32;
  return { origin: { x: margin.left + leftOffset, y: viewSize.height - margin.bottom }, zoom };
}

/** Animates to the projection that fits the scene, until the user zooms or pans. */
export class ExperimentCamera {
  readonly changed = new EventEmitter();
  viewSize: Size = { width: 1, height: 1 };
  projection: Projection = { origin: { x: 0, y: 0 }, zoom: 1 };
  /** True during a handle drag, when the projection must not change under the pointer. */
  private isLocked = false;
  private isManual = false;
  private startProjection = this.projection;
  private fitProjection = this.projection;
  private progress = 1;

  /** The projection at the end of the current transition. */
  get finalProjection(): Projection {
    return this.isLocked || this.isManual ? this.projection : this.fitProjection;
  }

  /** Advances the transition that fits `points` by `elapsedSeconds`. Returns true until it is complete. */
  followPoints(points: readonly Vector[], viewSize: Size, elapsedSeconds: number): boolean {
    const isResized = viewSize.width !== this.viewSize.width || viewSize.height !== this.viewSize.height;
    this.viewSize = viewSize;
    if (this.isLocked || this.isManual) return false;
    const fitProjection = computeFitProjection(points, viewSize);
    if (
      fitProjection.zoom !== this.fitProjection.zoom ||
      getDistance(fitProjection.origin, this.fitProjection.origin) > 0
    )
      this.startTransition(fitProjection);
    if (this.progress === 1) return false;
    this.progress = isResized ? 1 : Math.min(1, this.progress + elapsedSeconds / TRANSITION_SECONDS);
    this.setProjection(
      this.progress === 1
        ? fitProjection
        : interpolateProjection(this.startProjection, fitProjection, 1 - (1 - this.progress) ** 3),
    );
    return this.progress < 1;
  }

  refit(): void {
    if (this.isManual) this.startTransition(this.fitProjection);
    this.isManual = false;
    this.changed.emit();
  }

  setLocked(isLocked: boolean): void {
    this.isLocked = isLocked;
    this.changed.emit();
  }

  pan(offset: Vector): void {
    const { origin, zoom } = this.projection;
    this.isManual = true;
    this.setProjection({ origin: { x: origin.x + offset.x, y: origin.y + offset.y }, zoom });
  }

  zoomBy(factor: number, anchor: Vector = { x: this.viewSize.width / 2, y: this.viewSize.height / 2 }): void {
    const { x, y } = viewToWorldCoordinates(this.projection, anchor);
    const zoom = clamp(
      this.projection.zoom * factor,
      this.fitProjection.zoom / MAX_ZOOM_FACTOR,
      this.fitProjection.zoom * MAX_ZOOM_FACTOR,
    );
    this.isManual = true;
    this.setProjection({ origin: { x: anchor.x - x * zoom, y: anchor.y + y * zoom }, zoom });
  }

  private startTransition(fitProjection: Projection): void {
    // Zooming out by more than `MAX_ZOOM_FACTOR` is too fast to follow, so it is not animated.
    this.startProjection =
      this.projection.zoom > fitProjection.zoom * MAX_ZOOM_FACTOR ? fitProjection : this.projection;
    this.fitProjection = fitProjection;
    this.progress = 0;
  }

  private setProjection(projection: Projection): void {
    this.projection = projection;
    this.changed.emit();
  }
}

function interpolateProjection(from: Projection, to: Projection, fraction: number): Projection {
  return {
    origin: { x: lerp(from.origin.x, to.origin.x, fraction), y: lerp(from.origin.y, to.origin.y, fraction) },
    zoom: from.zoom * (to.zoom / from.zoom) ** fraction,
  };
}
