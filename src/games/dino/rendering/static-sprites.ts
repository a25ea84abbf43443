// The `low` and `tall` hazards of each land. Every sprite is larger than the hit box, which all lands share.
import { PALETTES } from '@/rendering/palette';
import { drawSvgPath } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import type { DinoLand } from '../levels/patterns';

/** SVG path data, filled with `color` and outlined unless `style` is given. */
type SpritePath = readonly [data: string, color: string, style?: 'strokeOnly' | 'fillOnly'];

const LOW_SIZE = { height: 72, scale: 0.94 };
const TALL_SIZE = { height: 120, scale: 0.89 };

function createStaticSprite({ height, scale }: typeof LOW_SIZE, ...paths: SpritePath[]): Sprite {
  return {
    bounds: { x: -42, y: -height, width: 84, height: height + 6 },
    draw(context, theme) {
      context.scale(1, scale);
      for (const [pathData, color, style] of paths) {
        if (style === 'strokeOnly') drawSvgPath(context, pathData, null, color, 2.2);
        else drawSvgPath(context, pathData, color, style ? null : PALETTES[theme].strokeColor);
      }
    },
  };
}

export const STATIC_HAZARD_SPRITES: Record<DinoLand, { low: Sprite; tall: Sprite }> = {
  desert: {
    low: createStaticSprite(
      LOW_SIZE,
      ['M-14 2C-24-14-24-56 0-56C24-56 24-14 14 2Z', '#2f9469'],
      ['M0-48V-4M-9-44Q-15-24-8-4M9-44Q15-24 8-4', '#1d6c4d', 'strokeOnly'],
      ['M-20-36l-6-3M-21-20l-6 1M20-36l6-3M21-20l6 1M-14-50l-4-5M14-50l4-5', '#8a6a3a', 'strokeOnly'],
      ['M0-54L-10-62L-4-63L0-70L4-63L10-62Z', '#f07aa5'],
    ),
    tall: createStaticSprite(
      TALL_SIZE,
      [
        'M-13 2V-40Q-35-40-35-60V-80A7.5 7.5 0 0 1-20-80V-62Q-20-55-13-55V-110A13 13 0 0 1 13-110V-72Q20-72 20-79V-94A7.5 7.5 0 0 1 35-94V-77Q35-57 13-57V2Z',
        '#2f9469',
      ],
      ['M-4-110V-6M5-104V-6M-27.5-78V-60M27.5-92V-76', '#1d6c4d', 'strokeOnly'],
    ),
  },
  forest: {
    low: createStaticSprite(
      LOW_SIZE,
      ['M-15 2Q-10-16-12-34H12Q10-16 15 2Z', '#f6ead0'],
      ['M-26-30C-26-68 26-68 26-30Q0-22-26-30Z', '#dd4b39'],
      ['M-17-39a5 4 0 1 0 .1-.1M0-53a5 4 0 1 0 .1-.1M8-38a5 4 0 1 0 .1-.1', '#fff6e4', 'fillOnly'],
    ),
    tall: createStaticSprite(
      TALL_SIZE,
      ['M10-62L27-84L34-78L12-44Z', '#8a5a3a'],
      ['M-27 2Q-15-8-15-30V-120L-6-112L1-126L8-113L15-119V-30Q15-8 27 2Z', '#9c6842'],
      ['M-7-100V-78M7-58V-30M-6-40V-12M8-104V-92', '#6d4429', 'strokeOnly'],
      ['M0-82a6 9 0 1 0 .1 0Z', '#41291c', 'fillOnly'],
      ['M-15-58Q-33-60-31-48H-15ZM-15-42Q-28-43-26-34H-15Z', '#f2b04c'],
    ),
  },
  coast: {
    low: createStaticSprite(
      LOW_SIZE,
      [
        'M-18 2Q-28-14-19-26Q-21-38-13-44Q-14-54-5-57L0-66L5-57Q14-54 13-44Q21-38 19-26Q28-14 18 2Z',
        '#f08f86',
      ],
      ['M-18-26Q0-20 18-31M-12-43Q0-39 12-47', '#b84f56', 'strokeOnly'],
      ['M2-2Q0-18 12-18Q20-12 14-2Z', '#fde3cf'],
    ),
    tall: createStaticSprite(
      TALL_SIZE,
      ['M-22 2Q-32-4-30-24Q-28-44-10-44H14Q31-42 31-20Q31-2 22 2Z', '#6f7492'],
      ['M-14-44Q-28-46-26-62Q-24-76-8-76H10Q24-74 23-58Q22-45 12-44Z', '#9a8fa8'],
      ['M-10-76Q-22-78-20-92Q-18-103-4-103H12Q25-100 24-88Q22-77 10-76Z', '#6f7492'],
      ['M-20-103L-14-122L4-127L18-117L19-103Z', '#c58f7c'],
      ['M-17-64H-6M4-94H14', '#dcd8e6', 'strokeOnly'],
      ['M2-36L5-27L14-26L7-20L9-11L2-16L-6-11L-4-20L-11-26L-2-27Z', '#f59a3c'],
    ),
  },
  glacier: {
    low: createStaticSprite(
      LOW_SIZE,
      ['M-14 2L-26-38L-16-46L-4-20ZM14 2L26-32L18-42L4-20Z', '#3f93d6'],
      ['M-12 2L-15-48L0-66L15-48L12 2Z', '#5cb8ee'],
      ['M-6-44L-5-14M-6-44L0-54', '#eaf9ff', 'strokeOnly'],
    ),
    tall: createStaticSprite(
      TALL_SIZE,
      ['M-12 2L-32-52L-23-66L-6-34ZM12 2L32-38L25-52L6-28Z', '#3f93d6'],
      ['M-14 2L-16-108L0-129L16-108L14 2Z', '#5cb8ee'],
      ['M3-120L14-107L12 0H4Z', '#3f9fe0', 'fillOnly'],
      ['M-8-102L-7-56M-7-44V-34', '#eaf9ff', 'strokeOnly'],
    ),
  },
  volcano: {
    low: createStaticSprite(
      LOW_SIZE,
      ['M-23 2L-21-30L-14-54L2-62L16-52L22-26L23 2Z', '#c4432f'],
      ['M-2-52L-6-36L4-26L-1-8M4-26L13-30', '#ffd166', 'strokeOnly'],
    ),
    tall: createStaticSprite(
      TALL_SIZE,
      ['M-27 2V-54L-14-62V2ZM27 2V-74L14-82V2Z', '#93302f'],
      ['M-15 2V-117L0-126L15-117V2Z', '#c4432f'],
      ['M2-110L-5-86L5-68L-4-44L3-26L-1-8M5-68L11-72', '#ffd166', 'strokeOnly'],
    ),
  },
};
