export interface Rival {
  id: 'sloth' | 'puppy' | 'crab' | 'fox' | 'owl';
  /** The delay before the first prediction for an approaching ball. */
  reactionSeconds: number;
  updateIntervalSeconds: number;
  /** How the intercept is predicted: the ball's current x, linear extrapolation, or with wall bounces. */
  prediction: 'currentX' | 'linear' | 'wallBounces';
  /**
   * The maximum prediction error at serve speed, as a fraction of the paddle's half width plus the ball's
   * radius. Scales with `speedMultiplier`.
   */
  maxErrorFraction: number;
  /** In cm/s. */
  maxSpeed: number;
  /** Where the paddle waits: at its last hit, at the center, or on the side of the last incoming shot. */
  idleStrategy: 'stay' | 'center' | 'sameSide';
  /** Where it aims: straight back, at the left corner, with spin, or away from the player. */
  shotStrategy: 'back' | 'left' | 'curve' | 'away';
}

/** Each rival has one weakness, which the instructions of its level reveal. */
// oxfmt-ignore
export const RIVALS: readonly Rival[] = [
  { id: 'sloth', reactionSeconds: 0.5, updateIntervalSeconds: 0.25, prediction: 'currentX', maxErrorFraction: 0.5, maxSpeed: 170, idleStrategy: 'center', shotStrategy: 'back' },
  { id: 'puppy', reactionSeconds: 0.1, updateIntervalSeconds: 1, prediction: 'linear', maxErrorFraction: 0.75, maxSpeed: 330, idleStrategy: 'center', shotStrategy: 'back' },
  { id: 'crab', reactionSeconds: 0.25, updateIntervalSeconds: 0.3, prediction: 'wallBounces', maxErrorFraction: 0.45, maxSpeed: 470, idleStrategy: 'stay', shotStrategy: 'left' },
  { id: 'fox', reactionSeconds: 0.1, updateIntervalSeconds: 1.2, prediction: 'wallBounces', maxErrorFraction: 0.66, maxSpeed: 500, idleStrategy: 'center', shotStrategy: 'curve' },
  { id: 'owl', reactionSeconds: 0.2, updateIntervalSeconds: 0.15, prediction: 'wallBounces', maxErrorFraction: 0.25, maxSpeed: 700, idleStrategy: 'sameSide', shotStrategy: 'away' },
];

/** The level after the last rival, in which a second person controls the top paddle. */
export const TWO_PLAYER_LEVEL: number = RIVALS.length + 1;
