import { useDeferredValue, useId, useMemo, type ReactElement } from 'react';
import { NumberField } from '@/components/number-field';
import { SelectField } from '@/components/select-field';
import { Switch } from '@/components/switch';
import { useLanguage } from '@/i18n/language';
import { useTranslator, type MessageKey } from '@/i18n/translator';
import { namesMessages } from '@/experiment/messages/names';
import { CONTROL_KEYS, READOUT_KEYS } from '@/experiment/model/restrictions';
import { STEP_QUESTION_TYPES, LESSON_LIMITS, TOLERANCE_RANGE, type LessonStep } from '../model/lesson-schema';
import { lessonMessages } from '../messages/lesson';
import { createFlightTask, planVariants } from '../tasks/flight-task';
import { getDefaultTolerance } from '../tasks/task';
import { formatQuestion } from '../components/format';
import { editorMessages } from './messages/editor';
import { QuestionBindings } from './question-bindings';
import { StepSummary } from './step-summary';
import { TextField } from './text-field';

interface ChecklistProps {
  summary: string;
  hint: string;
  keys: readonly MessageKey<typeof namesMessages>[];
  checkedKeys: readonly string[];
  onChange(this: void, checkedKeys: string[]): void;
}

function Checklist({ summary, hint, keys, checkedKeys, onChange }: ChecklistProps): ReactElement {
  const getName = useTranslator(namesMessages);
  return (
    <details>
      <summary>{summary}</summary>
      <fieldset className="lesson-checklist">
        <legend className="lesson-hint">{hint}</legend>
        {keys.map((key) => (
          <label key={key}>
            <input
              type="checkbox"
              checked={checkedKeys.includes(key)}
              onChange={({ target }) =>
                onChange(
                  keys.filter((other) => (other === key ? target.checked : checkedKeys.includes(other))),
                )
              }
            />
            {getName(key)}
          </label>
        ))}
      </fieldset>
    </details>
  );
}

export interface StepFormProps {
  step: LessonStep;
  seed: number;
  onChange(this: void, changes: Partial<LessonStep>): void;
}

const getOtherControls = (keys: readonly string[]): string[] =>
  CONTROL_KEYS.filter((key) => !keys.includes(key));

export function StepForm({ step, seed, onChange }: StepFormProps): ReactElement {
  const [t, lessonT, language, id] = [
    useTranslator(editorMessages),
    useTranslator(lessonMessages),
    useLanguage(),
    useId(),
  ];
  // Solving with drag is slow enough to drop frames while a slider moves.
  const deferredStep = useDeferredValue(step);
  const task = useMemo(() => createFlightTask(deferredStep, seed), [deferredStep, seed]);
  const plan = useMemo(() => planVariants(step), [step]);
  const isPredictionStep = step.questionType !== 'explore';
  const lockedControls = getOtherControls(step.unlockedControls);

  function changeQuestionType(nextType: LessonStep['questionType']): void {
    const keepsUnit = (nextType === 'angle') === (step.questionType === 'angle');
    // An exploration needs at least one unlocked control.
    const unlockedControls =
      nextType === 'explore' && step.unlockedControls.length === 0
        ? ['speed', 'angle']
        : step.unlockedControls;
    onChange({
      questionType: nextType,
      unlockedControls,
      tolerance: keepsUnit ? step.tolerance : getDefaultTolerance(nextType),
    });
  }

  return (
    <div className="lesson-columns">
      <div className="stack">
        <TextField
          label={t('question')}
          rows={3}
          maxLength={LESSON_LIMITS.text}
          value={step.question}
          placeholder={formatQuestion({ ...task, question: '' }, plan.givens, language)}
          hint={t('questionHint', { examples: '{speed}, {angle}, {height}' })}
          onChange={(question) => onChange({ question })}
        />
        <QuestionBindings step={step} plan={plan} onChange={onChange} />
        <TextField
          label={t('explanation')}
          rows={2}
          maxLength={LESSON_LIMITS.text}
          value={step.explanation}
          onChange={(explanation) => onChange({ explanation })}
        />
      </div>
      <div className="lesson-options">
        <SelectField
          label={t('questionType')}
          value={step.questionType}
          options={STEP_QUESTION_TYPES}
          getLabel={lessonT}
          onChange={changeQuestionType}
        />
        {isPredictionStep && (
          <>
            <div className="select-field">
              <label htmlFor={id}>{t('tolerance')}</label>
              <NumberField
                id={id}
                field={{
                  ...TOLERANCE_RANGE,
                  name: t('tolerance'),
                  unit: step.questionType === 'angle' ? '°' : '%',
                }}
                value={step.tolerance}
                onChange={(tolerance) => onChange({ tolerance })}
              />
            </div>
            <Switch
              label={t('randomize')}
              checked={step.isRandomized}
              onChange={(isRandomized) => onChange({ isRandomized })}
            />
          </>
        )}
        <Checklist
          summary={t('locked', { count: lockedControls.length, total: CONTROL_KEYS.length })}
          hint={t(isPredictionStep ? 'lockedPredictionHint' : 'lockedHint')}
          keys={CONTROL_KEYS}
          checkedKeys={lockedControls}
          onChange={(keys) => onChange({ unlockedControls: getOtherControls(keys) })}
        />
        <Checklist
          summary={t('hidden', { count: step.hiddenReadouts.length, total: READOUT_KEYS.length })}
          hint={t(isPredictionStep ? 'hiddenPredictionHint' : 'hiddenHint')}
          keys={READOUT_KEYS}
          checkedKeys={step.hiddenReadouts}
          onChange={(hiddenReadouts) => onChange({ hiddenReadouts })}
        />
        <div className="stack">
          <StepSummary step={deferredStep} task={task} />
        </div>
      </div>
    </div>
  );
}
