/** The return count at which each rally modifier activates. */
export const MODIFIER_THRESHOLDS = {
  driftingStars: 6,
  bumper: 14,
  moreBumpers: 26,
  secondBall: 40,
  roamingBumpers: 60,
  narrowPaddle: 85,
  thirdBall: 115,
} as const;

type RallyModifier = keyof typeof MODIFIER_THRESHOLDS;

const ORDERED_MODIFIERS = Object.keys(MODIFIER_THRESHOLDS) as RallyModifier[];

export function getNextModifier(returnCount: number): RallyModifier | undefined {
  return ORDERED_MODIFIERS.find((modifier) => MODIFIER_THRESHOLDS[modifier] > returnCount);
}

export function getLatestModifier(returnCount: number): RallyModifier | undefined {
  return ORDERED_MODIFIERS.findLast((modifier) => MODIFIER_THRESHOLDS[modifier] <= returnCount);
}
