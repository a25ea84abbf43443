import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { playSound } from '@/audio/synthesizer';
import type { Sound } from '@/engine/presentation';
import { useClock } from '@/hooks/use-clock';
import { useRenderSettings } from '@/hooks/use-render-settings';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { createFrameLoop } from '@/platform/clock';
import { getResultFrame, type ResultFrame, type ResultValues } from './result-timeline';

/** In a real-time game, a press within this time of the end of the run was meant for the game. */
const LATE_INPUT_SECONDS = 0.4;

const STAR_SOUND: Sound = { frequency: 784, wave: 'triangle', releaseSeconds: 0.35, volume: 0.4 };
/** By star index: a major triad. */
const STAR_PLAYBACK_RATES = [1, 5 / 4, 3 / 2];

export interface ResultAnimation extends Omit<ResultFrame, 'displayedScore'> {
  /** False while a press is still treated as late game input. */
  acceptsInput: boolean;
  /** Shows the last frame. */
  skip(this: void): void;
}

/**
 * Plays the result timeline of `values` from mount. The counting score is written to the `data-text` attribute
 * of `counterRef`, without a React render.
 */
export function useResultAnimation(
  values: ResultValues,
  isTurnBased: boolean,
  counterRef: RefObject<HTMLElement | null>,
): ResultAnimation {
  const [clock, language, { reducedMotion, volume }] = [useClock(), useLanguage(), useRenderSettings()];
  const [isSkipped, setIsSkipped] = useState(false);
  const [acceptsInput, setAcceptsInput] = useState(isTurnBased);
  const [animatedStage, setAnimatedStage] = useState<ResultFrame['stage']>('settling');
  const [animatedStarCount, setAnimatedStarCount] = useState(0);
  const isAnimated = !isSkipped && !reducedMotion;
  const landedStarCount = isAnimated ? animatedStarCount : values.starCount;

  const renderFrame = useEffectEvent((elapsedSeconds: number): boolean => {
    const frame = getResultFrame(values, isAnimated ? elapsedSeconds : Infinity);
    counterRef.current?.setAttribute('data-text', formatFixed(frame.displayedScore, language));
    setAnimatedStage(frame.stage);
    setAnimatedStarCount(frame.landedStarCount);
    if (elapsedSeconds >= LATE_INPUT_SECONDS) setAcceptsInput(true);
    return frame.stage !== 'complete' || elapsedSeconds < LATE_INPUT_SECONDS;
  });
  useEffect(() => {
    let elapsedSeconds = 0;
    const frameLoop = createFrameLoop(clock, (frameSeconds) => renderFrame((elapsedSeconds += frameSeconds)));
    frameLoop.wake();
    return frameLoop.stop;
  }, [clock]);

  const playStarSound = useEffectEvent((starIndex: number) =>
    playSound(STAR_SOUND, volume, STAR_PLAYBACK_RATES[starIndex]),
  );
  useEffect(() => {
    if (landedStarCount > 0) playStarSound(landedStarCount - 1);
  }, [landedStarCount]);

  return {
    stage: isAnimated ? animatedStage : 'complete',
    landedStarCount,
    acceptsInput,
    skip: () => setIsSkipped(true),
  };
}
