import { describe, expect, test } from 'vitest';
import { DEFAULT_EXPERIMENT_CONFIG } from '@/experiment/model/config';
import { runExperiment } from '@/experiment/model/experiment';
import { ExperimentCamera } from '@/experiment/rendering/experiment-camera';
import { getFramingPoints } from '@/experiment/rendering/framing';
import type { Size, Vector } from '@/math/vector';
import { viewToWorldCoordinates, worldToViewCoordinates } from '@/rendering/measurements';

const VIEW_SIZE = { width: 800, height: 500 };
const NEAR_POINTS = [{ x: 40, y: 10 }];
const FAR_POINTS = [{ x: 400, y: 100 }];

function createFittedCamera(points: Vector[] = NEAR_POINTS, viewSize: Size = VIEW_SIZE): ExperimentCamera {
  const camera = new ExperimentCamera();
  camera.followPoints(points, viewSize, 0);
  return camera;
}

function isInView({ projection, viewSize }: ExperimentCamera, point: Vector): boolean {
  const { x, y } = worldToViewCoordinates(projection, point);
  return x >= 0 && x <= viewSize.width && y >= 0 && y <= viewSize.height;
}

describe('fitting', () => {
  describe.each([VIEW_SIZE, { width: 360, height: 240 }])('a view of $width × $height', (viewSize) => {
    test.each([
      { x: 0.02, y: 0.01 },
      { x: 40, y: 10 },
      { x: 400_000, y: 100_000 },
      { x: 0, y: 500 },
      { x: -60, y: 5 },
    ])('contains the origin and ($x, $y)', (point) => {
      const camera = createFittedCamera([point], viewSize);
      expect(isInView(camera, { x: 0, y: 0 })).toBe(true);
      expect(isInView(camera, point)).toBe(true);
      expect(isInView(camera, { x: 4 * point.x, y: 4 * point.y })).toBe(false);
    });
  });

  test('a small change of the points does not move the camera', () => {
    const camera = createFittedCamera();
    const { projection } = camera;
    expect(camera.followPoints([{ x: 40.5, y: 10 }], VIEW_SIZE, 0.01)).toBe(false);
    expect(camera.projection).toBe(projection);
  });
});

describe('getFramingPoints', () => {
  const createExperiment = (speed: number) => runExperiment({ ...DEFAULT_EXPERIMENT_CONFIG, speed });

  function getFramedDistance(overrides: object): number {
    const scene = { config: DEFAULT_EXPERIMENT_CONFIG, displayedExperiment: null, trails: [], ...overrides };
    return Math.max(...getFramingPoints(scene as never).map(({ x }) => x));
  }

  test('is independent of the launch speed while no experiment is displayed', () => {
    const config = { ...DEFAULT_EXPERIMENT_CONFIG, speed: 500 };
    expect(getFramedDistance({ config })).toBe(getFramedDistance({}));
  });

  test('includes the landing point and a more distant target', () => {
    const displayedExperiment = createExperiment(20);
    const config = { ...DEFAULT_EXPERIMENT_CONFIG, target: { x: 300, y: 0, falls: false } };
    expect(getFramedDistance({ displayedExperiment })).toBeCloseTo(20 ** 2 / 9.8);
    expect(getFramedDistance({ displayedExperiment, config })).toBe(300);
  });

  test('includes a trail only up to three times the extent of the displayed shot', () => {
    const trails = [34, 35].map((speed) => ({ experiment: createExperiment(speed) }));
    expect(getFramedDistance({ displayedExperiment: createExperiment(20), trails })).toBeCloseTo(
      34 ** 2 / 9.8,
    );
  });
});

describe('following', () => {
  const farProjection = createFittedCamera(FAR_POINTS).projection;

  test('animates to new points within 0.3 s, and exposes the final projection from the start', () => {
    const camera = createFittedCamera();
    const initialZoom = camera.projection.zoom;
    expect(camera.followPoints(FAR_POINTS, VIEW_SIZE, 0.1)).toBe(true);
    expect(camera.projection.zoom).toBeLessThan(initialZoom);
    expect(camera.projection.zoom).toBeGreaterThan(farProjection.zoom);
    expect(camera.finalProjection).toEqual(farProjection);
    expect(camera.followPoints(FAR_POINTS, VIEW_SIZE, 0.21)).toBe(false);
    expect(camera.projection).toEqual(farProjection);
  });

  test('a resize applies without animation', () => {
    const camera = createFittedCamera();
    const viewSize = { width: 400, height: 300 };
    expect(camera.followPoints(NEAR_POINTS, viewSize, 0)).toBe(false);
    expect(camera.projection).toEqual(createFittedCamera(NEAR_POINTS, viewSize).projection);
  });

  test('a locked camera does not move until it is unlocked', () => {
    const camera = createFittedCamera();
    const { projection } = camera;
    camera.setLocked(true);
    camera.followPoints(FAR_POINTS, VIEW_SIZE, 1);
    expect(camera.projection).toBe(projection);
    camera.setLocked(false);
    camera.followPoints(FAR_POINTS, VIEW_SIZE, 1);
    expect(camera.projection).toEqual(farProjection);
  });
});

describe('zooming and panning', () => {
  test.each([
    ['an explicit anchor', { x: 600, y: 120 }],
    ['the center of the view by default', undefined],
  ])('zoomBy keeps the world point under %s', (_, anchor) => {
    const camera = createFittedCamera();
    const getAnchorPoint = (): Vector =>
      viewToWorldCoordinates(camera.projection, anchor ?? { x: 400, y: 250 });
    const [{ x, y }, initialZoom] = [getAnchorPoint(), camera.projection.zoom];
    camera.zoomBy(2, anchor);
    expect(camera.projection.zoom).toBe(2 * initialZoom);
    expect(getAnchorPoint()).toEqual({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
  });

  test.each([
    [1e9, 200],
    [1e-9, 1 / 200],
  ])('zoomBy(%s) is limited to %s times the fitted zoom', (factor, expectedRatio) => {
    const camera = createFittedCamera();
    const fittedZoom = camera.projection.zoom;
    camera.zoomBy(factor);
    expect(camera.projection.zoom / fittedZoom).toBeCloseTo(expectedRatio, 9);
  });

  test('pan translates the origin and keeps the zoom', () => {
    const camera = createFittedCamera();
    const { origin, zoom } = camera.projection;
    camera.pan({ x: 30, y: -20 });
    expect(camera.projection).toEqual({ origin: { x: origin.x + 30, y: origin.y - 20 }, zoom });
  });

  test.each([
    ['pan', (camera: ExperimentCamera) => camera.pan({ x: 30, y: 0 })],
    ['zoomBy', (camera: ExperimentCamera) => camera.zoomBy(2)],
  ])('%s stops following until refit', (_, moveCamera) => {
    const camera = createFittedCamera();
    const fittedProjection = camera.projection;
    moveCamera(camera);
    const manualProjection = camera.projection;
    camera.followPoints(FAR_POINTS, VIEW_SIZE, 1);
    expect(camera.projection).toBe(manualProjection);
    camera.refit();
    camera.followPoints(NEAR_POINTS, VIEW_SIZE, 1);
    expect(camera.projection).toEqual(fittedProjection);
  });
});
