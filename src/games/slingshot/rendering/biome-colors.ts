import type { Theme } from '@/engine/presentation';
import type { SlingshotBiome } from '../levels/catalog';

export interface BiomeColors {
  sky: string;
  horizonGlow: string;
  farHills: string;
  middleHills: string;
  nearHills: string;
  /** Trees and buildings. */
  scenery: string;
  /** The top layer of the ground and of rocks. */
  groundCover: string;
  earth: string;
  deepEarth: string;
  caveWall: string;
}

export const BIOME_COLORS: Readonly<Record<SlingshotBiome, Readonly<Record<Theme, BiomeColors>>>> = {
  farm: {
    light: {
      sky: '#cfe9f1',
      horizonGlow: '#e6f3ec',
      farHills: '#c5dfd0',
      middleHills: '#b0d5b0',
      nearHills: '#9bc996',
      scenery: '#84b98b',
      groundCover: '#6fb164',
      earth: '#c89b6a',
      deepEarth: '#a87b4f',
      caveWall: '#cdb898',
    },
    dark: {
      sky: '#1c303d',
      horizonGlow: '#234048',
      farHills: '#28484c',
      middleHills: '#2b504b',
      nearHills: '#30594c',
      scenery: '#24453f',
      groundCover: '#44805a',
      earth: '#604b3a',
      deepEarth: '#49392d',
      caveWall: '#33352f',
    },
  },
  canyon: {
    light: {
      sky: '#fbe2bd',
      horizonGlow: '#fdeed2',
      farHills: '#f3cda8',
      middleHills: '#edb994',
      nearHills: '#e9c795',
      scenery: '#b9b381',
      groundCover: '#efcb84',
      earth: '#cf8459',
      deepEarth: '#b26644',
      caveWall: '#dca582',
    },
    dark: {
      sky: '#2a2640',
      horizonGlow: '#3b2e48',
      farHills: '#47344c',
      middleHills: '#553a4b',
      nearHills: '#57434a',
      scenery: '#3b4542',
      groundCover: '#a5824f',
      earth: '#744536',
      deepEarth: '#58342c',
      caveWall: '#43302f',
    },
  },
  peak: {
    light: {
      sky: '#d3def5',
      horizonGlow: '#ebe8f6',
      farHills: '#bcc6e6',
      middleHills: '#a9b9dc',
      nearHills: '#dfe8f6',
      scenery: '#8aaebd',
      groundCover: '#ffffff',
      earth: '#8f97b3',
      deepEarth: '#747c9b',
      caveWall: '#b7bfdb',
    },
    dark: {
      sky: '#182238',
      horizonGlow: '#202e48',
      farHills: '#2b3a59',
      middleHills: '#324567',
      nearHills: '#3d5173',
      scenery: '#213a4c',
      groundCover: '#b9c8dc',
      earth: '#454d69',
      deepEarth: '#343a53',
      caveWall: '#262d45',
    },
  },
};
