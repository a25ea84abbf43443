import './collision.css';
import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { ParametersForm } from '@/components/parameters-form';
import { getParameterValue, type ParameterValues } from '@/engine/parameters';
import { useReducedMotion } from '@/hooks/use-appearance';
import { useClock } from '@/hooks/use-clock';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { clamp } from '@/math/vector';
import { createFrameLoop } from '@/platform/clock';
import type { QuestionViewProps } from '../components/question-view-props';
import type { CollisionParameterKey, CollisionQuestionScene } from '../tasks/task';
import { collisionMessages } from '../messages/collision';
import {
  COLLISION_PARAMETERS,
  stepWithOverlapTest,
  simulateCollision,
  stepWithSweptTest,
  createWall,
  type CollisionRun,
} from './simulation';
import { describeTick, CollisionPanel } from './collision-panel';

/** The duration of the slow-motion playback of a run, unless `MIN_TICKS_PER_SECOND` makes it shorter. */
const PLAYBACK_SECONDS = 2.5;
const MIN_TICKS_PER_SECOND = 3;

/** Returns `values` with the parameter `answerParameterKey` set to `answer`. */
function getInitialValues(
  { values, answerParameterKey }: CollisionQuestionScene,
  answer?: number,
): ParameterValues {
  const parameter = COLLISION_PARAMETERS.find(({ key }) => key === answerParameterKey);
  return parameter && answer !== undefined
    ? { ...values, [parameter.key]: clamp(answer, parameter.min, parameter.max) }
    : values;
}

export function CollisionView({
  scene,
  isConcealed,
  attempt,
  onLanded,
  children,
  footer,
}: QuestionViewProps<CollisionQuestionScene>): ReactElement {
  const [t, language, clock, reducedMotion] = [
    useTranslator(collisionMessages),
    useLanguage(),
    useClock(),
    useReducedMotion(),
  ];
  const [changedValues, setChangedValues] = useState<ParameterValues>({});
  const answer = attempt?.answer.value;
  const values = useMemo(
    () => ({ ...getInitialValues(scene, answer), ...changedValues }),
    [scene, answer, changedValues],
  );
  const { overlapRun, sweptRun, wall } = useMemo(() => {
    const isWorstCase = Boolean(scene.answerParameterKey);
    return {
      overlapRun: simulateCollision(stepWithOverlapTest, values, isWorstCase),
      sweptRun: simulateCollision(stepWithSweptTest, values, isWorstCase),
      wall: createWall(values),
    };
  }, [scene, values]);
  const lastTick = Math.max(overlapRun.samples.length, sweptRun.samples.length) - 1;

  // Infinity selects the last tick of any run, so that the whole run stays visible while a slider moves.
  const [playbackTick, setPlaybackTick] = useState(reducedMotion ? Infinity : 0);
  const [isRunning, setIsRunning] = useState(true);
  const tick = isConcealed ? 0 : Math.min(Math.floor(playbackTick), lastTick);
  const isFinished = tick === lastTick;
  const isPlaying = isRunning && !isConcealed && !isFinished;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const ticksPerSecond = Math.max(MIN_TICKS_PER_SECOND, lastTick / PLAYBACK_SECONDS);
    const loop = createFrameLoop(clock, (seconds) => {
      setPlaybackTick((previousTick) => previousTick + ticksPerSecond * seconds);
      return true;
    });
    loop.wake();
    return loop.stop;
  }, [clock, isPlaying, lastTick]);
  useEffect(() => {
    if (isFinished) onLanded();
  }, [isFinished, onLanded]);

  function seek(targetTick: number, shouldPlay: boolean): void {
    setPlaybackTick(Math.max(0, targetTick));
    setIsRunning(shouldPlay);
  }

  function handleParameterChange(key: string, value: number): void {
    setChangedValues({ ...changedValues, [key]: value });
    setPlaybackTick(Infinity);
  }

  const describeRun = (run: CollisionRun): string =>
    isFinished ? t(run.outcome) : describeTick(run, tick, language);
  const distancePerTick = formatFixed(
    getParameterValue(values, 'ballSpeed') / getParameterValue(values, 'tickRate'),
    language,
    1,
  );
  return (
    <div className="collision-view">
      <div className="collision-sidebar stack">
        {children}
        {!isConcealed && (
          <div className="card">
            <ParametersForm
              legend={t('parameters')}
              parameters={COLLISION_PARAMETERS}
              values={values}
              getLabel={(key) => t(key as CollisionParameterKey)}
              onChange={handleParameterChange}
            />
          </div>
        )}
        {footer}
      </div>
      <div className="collision-panels">
        <CollisionPanel run={overlapRun} wall={wall} tick={tick} lastTick={lastTick} isSwept={false} />
        <CollisionPanel run={sweptRun} wall={wall} tick={tick} lastTick={lastTick} isSwept />
        {!isConcealed && (
          <div className="collision-playback row">
            <button
              type="button"
              className="button primary"
              onClick={() => seek(isFinished ? 0 : tick, !isPlaying)}
            >
              {isPlaying ? <Pause /> : <Play />}
              <span>{t(isPlaying ? 'pause' : 'play')}</span>
            </button>
            <button type="button" className="button" onClick={() => seek(tick - 1, false)}>
              <StepBack />
              <span>{t('previousTick')}</span>
            </button>
            <button type="button" className="button" onClick={() => seek(isFinished ? 0 : tick + 1, false)}>
              <StepForward />
              <span>{t('nextTick')}</span>
            </button>
            <p>{t('tick', { tick, distancePerTick })}</p>
          </div>
        )}
        <output className="visually-hidden">
          {!isConcealed &&
            !isPlaying &&
            `${t('overlap')}: ${describeRun(overlapRun)}. ${t('swept')}: ${describeRun(sweptRun)}.`}
        </output>
      </div>
    </div>
  );
}
