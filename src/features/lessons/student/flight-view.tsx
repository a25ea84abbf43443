import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { clamp } from '@/math/vector';
import { CONTROL_KEYS, READOUT_KEYS } from '@/experiment/model/restrictions';
import { EXPERIMENT_PARAMETERS, type ExperimentConfig } from '@/experiment/model/config';
import { convertFromDisplayUnit, getDisplayUnit } from '@/experiment/model/units';
import { ExperimentView, type ExperimentViewHandle } from '@/experiment/components/experiment-view';
import { isAimQuestion } from '../tasks/flight-answers';
import { computePath } from '../tasks/flight-misconceptions';
import { ANSWER_UNITS } from '../tasks/flight-task';
import { applyAim } from '../tasks/flight-variants';
import type { FlightQuestionScene } from '../tasks/task';
import { gradeMessages } from '../messages/grade';
import { formatAnswer } from '../components/format';
import type { QuestionViewProps } from '../components/question-view-props';
import { studentMessages } from './messages/student';

/**
 * Returns `config` with the asked speed or angle replaced by `displayValue`, so that the solution is never
 * shown.
 */
function applyAimAnswer(
  { config, step: { questionType } }: FlightQuestionScene,
  displayValue = 0,
): ExperimentConfig {
  if (!isAimQuestion(questionType)) return config;
  const { unit, min, max } = EXPERIMENT_PARAMETERS[questionType];
  return applyAim(config, {
    [questionType]: clamp(convertFromDisplayUnit(displayValue, unit, config.units), min, max),
  });
}

export function FlightView({
  scene,
  isConcealed,
  draft,
  attempt,
  onLanded,
  children,
  footer,
}: QuestionViewProps<FlightQuestionScene>): ReactElement {
  const [t, getGradeName, language] = [
    useTranslator(studentMessages),
    useTranslator(gradeMessages),
    useLanguage(),
  ];
  const { questionType, unlockedControls, hiddenReadouts } = scene.step;
  const { units } = scene.config;
  // After answering, a student may change the controls in `unlockedControls`.
  const [editedConfig, setEditedConfig] = useState<ExperimentConfig>();
  const value = attempt?.answer.value ?? draft;
  const answerConfig = useMemo(() => applyAimAnswer(scene, value), [scene, value]);

  const experimentViewRef = useRef<ExperimentViewHandle>(null);
  const hasAttempt = Boolean(attempt);
  useLayoutEffect(() => {
    if (hasAttempt) experimentViewRef.current?.fire(1);
  }, [hasAttempt]);

  const marker = useMemo(() => {
    if (questionType === 'explore' || isAimQuestion(questionType) || value === undefined) return undefined;
    const unit = getDisplayUnit(ANSWER_UNITS[questionType], units);
    const label = attempt
      ? t('answerMarker', { answer: formatAnswer(attempt.answer, unit, language) })
      : t('draftMarker');
    return {
      kind: questionType,
      value: convertFromDisplayUnit(value, ANSWER_UNITS[questionType], units),
      label,
    };
  }, [questionType, attempt, language, t, units, value]);

  const paths = useMemo(() => {
    if (!attempt || attempt.gradeResult === 'correct') return [];
    if (attempt.misconception?.getPath)
      return [{ points: attempt.misconception.getPath(), label: getGradeName(attempt.gradeResult) }];
    return isAimQuestion(questionType)
      ? [{ points: computePath(applyAimAnswer(scene, attempt.expected)), label: t('hittingShot') }]
      : [];
  }, [questionType, attempt, getGradeName, scene, t]);

  // The experiment's hit readout has its own margin, which could contradict the step's tolerance.
  const isAimGraded = isAimQuestion(questionType) && !editedConfig;
  return (
    <ExperimentView
      ref={experimentViewRef}
      config={editedConfig ?? answerConfig}
      onChange={(config) => {
        setEditedConfig(config);
        onLanded();
      }}
      lockedControls={CONTROL_KEYS.filter((key) => isConcealed || !unlockedControls.includes(key))}
      hiddenReadouts={READOUT_KEYS.filter(
        (key) => hiddenReadouts.includes(key) || (key === 'outcome' && isAimGraded),
      )}
      isConcealed={isConcealed}
      onLanded={onLanded}
      marker={editedConfig ? undefined : marker}
      paths={editedConfig ? undefined : paths}
      header={children}
      footer={footer}
    />
  );
}
