// Field geometry in meters, with y pointing down. One meter is one world unit.
import type { Size } from '@/math/vector';

/** Twice the classic 400×300, so the classic missile's 200 px/s is 400 m/s. */
export const FIELD_SIZE: Size = { width: 800, height: 600 };
export const GROUND_Y = 520;
/** An enemy hits its target on reaching this y. */
export const ROOF_Y = 488;
/** The y of the gun's pivot. */
export const RAIL_Y = 546;
export const GUN_MARGIN = 30;
export const BARREL_LENGTH = 36;
/** The crosshair's y range: below the HUD and above the roofs. */
export const AIM_AREA = { top: 48, bottom: 468 } as const;

export const CITY_X_POSITIONS: readonly number[] = [75, 205, 335, 465, 595, 725];
