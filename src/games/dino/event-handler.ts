import { worldToViewCoordinates } from '@/rendering/measurements';
import { PALETTES } from '@/rendering/palette';
import type { Effects } from '@/engine/presentation';
import { createCamera, DINO_X, GROUND_Y, UNITS_PER_METER } from './rendering/layout';
import { playMessages } from './messages/play';
import { getSegment } from './rules/track';
import { MAX_MULTIPLIER } from './rules/scoring';
import type { DinoEvent, DinoState } from './rules/state';
import { CUE_SOUNDS, LAST_BEAT_PLAYBACK_RATE, SOUNDS } from './sounds';

export function handleEvent(state: DinoState, event: DinoEvent, effects: Effects): void {
  if (effects.audioCues) playAudioCue(event, effects);
  else playEventSound(state, event, effects);
  showEventEffects(state, event, effects);
}

/** With audio cues on, only cues, landings and crashes are played, so that no other sound masks a cue. */
function playAudioCue(event: DinoEvent, effects: Effects): void {
  if (event.type === 'cue' && event.move !== 'stay')
    effects.playSound(CUE_SOUNDS[event.move], event.remainingBeatCount === 1 ? LAST_BEAT_PLAYBACK_RATE : 1);
  else if (event.type === 'standUpCue') effects.playSound(CUE_SOUNDS.standUp);
  else if (event.type === 'land' || event.type === 'crash') effects.playSound(SOUNDS[event.type]);
}

function playEventSound({ comboCount, crash }: DinoState, { type }: DinoEvent, effects: Effects): void {
  if (type === 'cue' || type === 'standUpCue') return;
  const isBonus = type === 'amber' || type === 'nearMiss';
  const sound = crash?.hazard === 'water' ? SOUNDS.splash : SOUNDS[type];
  effects.playSound(sound, isBonus ? 1 + (Math.min(comboCount, MAX_MULTIPLIER) - 1) / 8 : 1);
}

function showEventEffects(state: DinoState, event: DinoEvent, effects: Effects): void {
  const { runner, track } = state;
  const palette = PALETTES[effects.theme];
  const t = playMessages(effects.language);
  const bodyPosition = { x: DINO_X + 14, y: GROUND_Y - runner.y * UNITS_PER_METER - 56 };
  const textPosition = { x: DINO_X + 40, y: Math.max(130, bodyPosition.y - 76) };
  const dustBurst = {
    x: DINO_X - 14,
    y: GROUND_Y - 4,
    colors: [palette.white],
    shape: 'puff',
    lifetimeSeconds: 0.35,
  } as const;
  switch (event.type) {
    case 'jump':
    case 'land':
      return effects.emitParticles({
        ...dustBurst,
        count: 4,
        speed: 300,
        size: 6,
        direction: 168,
        spread: 24,
      });
    case 'diveLanding':
      return effects.emitParticles({
        ...dustBurst,
        count: 9,
        speed: 380,
        size: 8,
        direction: 150,
        spread: 70,
      });
    case 'amber':
      effects.showFloatingText(`+${event.points}`, textPosition);
      return effects.emitParticles({
        ...bodyPosition,
        count: 10,
        colors: [palette.yellow, palette.orange],
        shape: 'chip',
        speed: 300,
        size: 5,
        lifetimeSeconds: 0.45,
      });
    case 'nearMiss':
      return effects.showFloatingText(t('nearMiss', { points: event.points }), textPosition);
    case 'impact':
      effects.shakeScreen(3);
      return effects.emitParticles({
        ...worldToViewCoordinates(createCamera(runner.x), event.position),
        count: 9,
        colors: [palette.orange, palette.yellow],
        speed: 520,
        size: 4,
        lifetimeSeconds: 0.4,
        gravity: 900,
        direction: 140,
        spread: 70,
      });
    case 'dawn':
      return effects.announce(t(getSegment(track, runner.x).land));
    case 'crash': {
      effects.shakeScreen(9);
      const isSplash = state.crash?.hazard === 'water' && getSegment(track, runner.x).land !== 'volcano';
      const colors = [isSplash ? palette.blue : palette.yellow, palette.white];
      return effects.emitParticles({
        ...bodyPosition,
        count: 16,
        colors,
        speed: 420,
        size: 5,
        lifetimeSeconds: 0.7,
        gravity: 900,
        direction: 90,
        spread: 150,
      });
    }
  }
}
