import type { Theme } from '@/engine/presentation';

const LIGHT_PALETTE = {
  backgroundColor: '#fbf4e4',
  /** The fill of labels and panels. */
  cardColor: '#fffdf7',
  strokeColor: '#2c2a3a',
  mutedStrokeColor: '#5f5a6b',
  grid: '#e6dcc4',
  sky: '#d5ecf1',
  cloud: '#ffffff',
  farHill: '#bcd9c8',
  nearHill: '#9cc9a0',
  grass: '#6fb164',
  soil: '#c89b6a',
  deepSoil: '#a87b4f',
  wood: '#d9a35c',
  stone: '#a7abb6',
  iron: '#4d5266',
  white: '#ffffff',
  red: '#d9482f',
  orange: '#ee8a2b',
  yellow: '#f6c945',
  green: '#3d9a56',
  teal: '#1d9a9a',
  blue: '#3579d1',
  purple: '#8659c9',
  pink: '#e56b9a',
};

export type Palette = Readonly<typeof LIGHT_PALETTE>;

const DARK_PALETTE: Palette = {
  backgroundColor: '#1d2b2a',
  cardColor: '#263836',
  strokeColor: '#f3efe2',
  mutedStrokeColor: '#b5c2bb',
  grid: '#2f4340',
  sky: '#1f3440',
  cloud: '#3a5260',
  farHill: '#29474a',
  nearHill: '#30574d',
  grass: '#44805a',
  soil: '#604b3a',
  deepSoil: '#49392d',
  wood: '#ad7c42',
  stone: '#6f7888',
  iron: '#59627d',
  white: '#e4e0d2',
  red: '#f2745c',
  orange: '#f5a04c',
  yellow: '#f2cd5c',
  green: '#62c17c',
  teal: '#4cc4c0',
  blue: '#6aa6f0',
  purple: '#b18cf0',
  pink: '#f28fb6',
};

/** Light is warm paper and dark is a chalkboard. Outlines always use `strokeColor`. */
export const PALETTES: Readonly<Record<Theme, Palette>> = { light: LIGHT_PALETTE, dark: DARK_PALETTE };

/** For details such as pupils, which stay dark in the dark theme. */
export const FIXED_DARK_COLOR: string = LIGHT_PALETTE.strokeColor;

export type PaletteColorName = keyof Palette;
