import { drawSvgPath } from '@/rendering/shapes';

/** About 150 view units tall, with its base at the origin. */
export function drawPalm(context: CanvasRenderingContext2D, trunkColor: string, leafColor: string): void {
  drawSvgPath(context, 'M-6 0Q-4-70 16-122L22-120Q6-66 7 0Z', trunkColor, null);
  const crownPath =
    'M19-122Q-20-150-48-108Q-16-126 19-122Q-18-124-26-84Q-6-112 19-122Q8-160-26-158Q4-146 19-122' +
    'Q34-164 68-152Q38-146 19-122Q62-142 84-102Q54-122 19-122Q56-118 58-80Q44-108 19-122Z';
  drawSvgPath(context, crownPath, leafColor, leafColor, 4);
}

/** About 60 view units tall. */
export function drawFern(context: CanvasRenderingContext2D, color: string): void {
  const frondsPath =
    'M0 0Q-24-40-56-26Q-26-24 0 0Q-12-52-38-56Q-18-36 0 0Q-10-44 2-68Q12-40 0 0' +
    'Q14-52 42-52Q20-34 0 0Q26-36 58-22Q28-22 0 0Z';
  drawSvgPath(context, frondsPath, color, color, 3);
}

/** About 100 view units tall. */
export function drawConifer(context: CanvasRenderingContext2D, color: string): void {
  drawSvgPath(context, 'M0-100L16-68H9L25-38H16L33-8H4V4H-4V-8H-33L-16-38H-25L-9-68H-16Z', color, color, 3);
}
