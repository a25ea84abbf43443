import { PALETTES, type Palette } from '@/rendering/palette';
import type { ParticleBurst, Effects, Sound } from '@/engine/presentation';
import type { Translator, MessageKey } from '@/i18n/translator';
import { clamp, type Vector } from '@/math/vector';
import { describeState } from './description';
import { getBrickColor } from './rendering/brick-sprites';
import { getLatestModifier } from './levels/rally-modifiers';
import { minipongMessages } from './messages';
import type { MinipongEventType, MinipongEvent } from './rules/events';
import { isApproaching, predictInterceptX, findNextArrivingBall } from './rules/prediction';
import { isTwoPlayerMatch, type PaddleModeState, type MinipongState } from './rules/state';
import { getRemainingSeconds, STING_PENALTY_SECONDS } from './rules/swarm';
import { COURT_WORLD_SIZE } from './rules/court';
import { SOUNDS } from './sounds';
import { getBoxCenterX } from '@/math/box';
import { getComboPlaybackRate, getStereoPan } from '@/audio/sound-parameters';

interface EventContext {
  state: MinipongState;
  effects: Effects;
  palette: Palette;
  t: Translator<MessageKey<typeof minipongMessages>>;
  /** Plays `sound`, panned to the event's position. */
  playSound(this: void, sound: Sound, rate?: number): void;
  /** Emits `count` particles at the event's position. */
  emitParticles(this: void, count: number, colors: string[], overrides?: Partial<ParticleBurst>): void;
  /** Shows floating `text` at the event's position, clamped away from the edges. */
  showText(this: void, text: string): void;
}

const SPIN_LABEL_THRESHOLD = 0.6;

function playFailureEffects({ state, effects, palette, playSound, emitParticles }: EventContext): void {
  playSound(SOUNDS.miss);
  emitParticles(16, [palette.orange, palette.red], { speed: 380 });
  effects.shakeScreen(7);
  effects.announce(describeState(state, effects.language));
}

function playSuccessEffects({ state, effects, palette, playSound, emitParticles }: EventContext): void {
  playSound(SOUNDS.fanfare);
  emitParticles(28, [palette.yellow, palette.pink, palette.teal, palette.blue], {
    speed: 520,
    lifetimeSeconds: 1,
  });
  effects.announce(describeState(state, effects.language));
}

const EVENT_HANDLERS: {
  [Type in MinipongEventType]: (eventContext: EventContext, event: MinipongEvent<Type>) => void;
} = {
  serve: ({ playSound }) => playSound(SOUNDS.serve),
  wall: ({ playSound }) => playSound(SOUNDS.wall),
  bumper: ({ playSound }) => playSound(SOUNDS.bumper),
  comboLost: ({ playSound }) => playSound(SOUNDS.comboLost),
  miss: playFailureEffects,
  cleared: playSuccessEffects,
  point: (eventContext, { player }) =>
    player === 0 || isTwoPlayerMatch(eventContext.state)
      ? playSuccessEffects(eventContext)
      : playFailureEffects(eventContext),
  return({ state, palette, playSound, emitParticles, showText, t }, { player, spin }) {
    playSound(SOUNDS.return, state.mode === 'swarm' ? 1 : state.speedMultiplier);
    emitParticles(4, [palette.white], {
      direction: player === 0 ? 90 : 270,
      spread: 140,
      size: 4,
      lifetimeSeconds: 0.3,
    });
    if (Math.abs(spin) > SPIN_LABEL_THRESHOLD && state.mode !== 'bricks') showText(t('spin'));
  },
  star({ palette, playSound, emitParticles, showText }, { points, combo }) {
    playSound(SOUNDS.star, getComboPlaybackRate(combo));
    emitParticles(12, [palette.yellow, palette.orange]);
    showText(`+${points}`);
  },
  modifier({ state, effects, playSound, t }) {
    const name = t((state.mode === 'rally' && getLatestModifier(state.returnCount)) || 'noMoreModifiers');
    playSound(SOUNDS.fanfare);
    effects.showFloatingText(name, { x: COURT_WORLD_SIZE.width / 2, y: 500 });
    effects.announce(name);
  },
  brickHit({ palette, playSound, emitParticles }, { brick }) {
    playSound(brick.type === 'steel' ? SOUNDS.steel : SOUNDS.brickHit);
    if (brick.type !== 'steel') emitParticles(2, [palette[getBrickColor(brick.type)]], { size: 4 });
  },
  brickBreak({ palette, playSound, emitParticles, showText }, { brick, chainLength, points }) {
    playSound(brick.type === 'glass' ? SOUNDS.glass : SOUNDS.brickBreak, getComboPlaybackRate(chainLength));
    // In a long chain each brick emits fewer particles, which looks the same and bounds the frame cost.
    emitParticles(chainLength > 8 ? 2 : 5, [palette[getBrickColor(brick.type)]], { size: 8, speed: 200 });
    if (chainLength === 3 || chainLength === 5) showText(`+${points}`);
  },
  explosion({ state, effects, palette, playSound, emitParticles }) {
    playSound(SOUNDS.explosion);
    emitParticles(2, [palette.orange, palette.yellow], {
      shape: 'puff',
      size: 20,
      speed: 120,
      lifetimeSeconds: 0.3,
      gravity: 0,
    });
    // Only the start of a chain shakes the screen, so that the ball stays easy to track.
    if (state.mode === 'bricks' && state.chainLength < 5) effects.shakeScreen(5);
  },
  powerUp({ effects, playSound, showText, t }, { powerUp }) {
    playSound(SOUNDS.powerUp);
    showText(t(powerUp));
    effects.announce(t(powerUp));
  },
  assist({ playSound, showText, t }) {
    playSound(SOUNDS.powerUp, 1.5);
    showText(t('assist'));
  },
  sting({ effects, palette, playSound, emitParticles, showText, t }) {
    playSound(SOUNDS.miss, 1.5);
    emitParticles(10, [palette.red]);
    showText(`−${t('seconds', { seconds: STING_PENALTY_SECONDS })}`);
    effects.shakeScreen(6);
  },
  countdown({ state, effects, playSound, t }) {
    playSound(SOUNDS.countdown);
    const seconds = state.mode === 'swarm' ? getRemainingSeconds(state) : 0;
    if (seconds % 5 === 0) effects.announce(t('secondsRemaining', { seconds }));
  },
};

/**
 * Plays a tone panned to the side on which the ball will miss the paddle, an octave higher if it will hit.
 */
function playInterceptCue(state: PaddleModeState, effects: Effects): void {
  const [paddle] = state.paddles;
  const ball = findNextArrivingBall(state, paddle);
  if (!ball || !isApproaching(ball, paddle)) return;
  const relativeOffset =
    (predictInterceptX(ball, paddle, state.court) - getBoxCenterX(paddle)) / paddle.width;
  effects.playSound(
    SOUNDS.interceptCue,
    Math.abs(relativeOffset) < 0.5 ? 2 : 1,
    clamp(relativeOffset, -1, 1),
  );
}

function clampTextPosition({ x, y }: Vector): Vector {
  return { x: clamp(x, 110, COURT_WORLD_SIZE.width - 110), y: clamp(y, 130, 590) };
}

export function handleEvent<Type extends MinipongEventType>(
  state: MinipongState,
  event: MinipongEvent<Type>,
  effects: Effects,
): void {
  const { position } = event;
  const pan = getStereoPan(position.x, COURT_WORLD_SIZE.width);
  const defaultBurst = {
    ...position,
    shape: 'chip',
    speed: 260,
    size: 6,
    lifetimeSeconds: 0.6,
    gravity: 500,
  } as const;
  const eventContext: EventContext = {
    state,
    effects,
    palette: PALETTES[effects.theme],
    t: minipongMessages(effects.language),
    playSound: (sound, rate) => effects.playSound(sound, rate, pan),
    emitParticles: (count, colors, overrides) =>
      effects.emitParticles({ ...defaultBurst, count, colors, ...overrides }),
    showText: (text) => effects.showFloatingText(text, clampTextPosition(position)),
  };
  EVENT_HANDLERS[event.type](eventContext, event);
  if (effects.audioCues && state.mode !== 'swarm') playInterceptCue(state, effects);
}
