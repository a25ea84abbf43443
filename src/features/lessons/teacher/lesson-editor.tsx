import { ArrowLeft, ArrowRight, Plus, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import * as v from 'valibot';
import { Notice } from '@/components/notice';
import { suppressRepeatClicks } from '@/components/suppress-repeat-clicks';
import { useTranslator } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { deserializeConfig, serializeConfig } from '@/experiment/model/config-query';
import { ExperimentView } from '@/experiment/components/experiment-view';
import { LESSON_LIMITS, type Lesson, type LessonStep } from '../model/lesson-schema';
import { lessonMessages } from '../messages/lesson';
import { editorMessages } from './messages/editor';
import { SaveStatusText, type SaveStatusTextProps } from './save-status-text';
import { applyStepChanges, createAddedStep } from './step-edits';
import { StepForm } from './step-form';
import { TextField } from './text-field';
import { useStepRemovals } from './use-step-removals';

export interface LessonEditorProps {
  lessonId: string;
  lesson: Lesson;
  saveStatus: SaveStatusTextProps['status'];
  onChange(this: void, lesson: Lesson): void;
}

function ConfigEditor(props: { query: string; onChange(this: void, query: string): void }): ReactElement {
  const { query, onChange } = props;
  const config = useMemo(() => deserializeConfig(query), [query]);
  return (
    <div className="lesson-editor-experiment">
      <ExperimentView config={config} onChange={(nextConfig) => onChange(serializeConfig(nextConfig))} />
    </div>
  );
}

export function LessonEditor({ lessonId, lesson, saveStatus, onChange }: LessonEditorProps): ReactElement {
  const [t, lessonT] = [useTranslator(editorMessages), useTranslator(lessonMessages)];
  /** The errors in the lab link from which this lesson was created. */
  const queryErrors: unknown = useLocation().state;
  const { steps } = lesson;
  const [selectedIndex, setSelectedIndex] = useState(0);
  // Incremented whenever the steps are rearranged, since an index may then refer to another step.
  const [orderVersion, setOrderVersion] = useState(0);
  const [removals, setRemovals] = useStepRemovals(lessonId);
  const lastRemoval = removals.at(-1);
  // Another tab may have removed steps.
  const index = Math.min(selectedIndex, steps.length - 1);
  const step = getRequiredItem(steps, index);
  const isFull = steps.length >= LESSON_LIMITS.steps;

  function replaceSteps(nextSteps: LessonStep[], nextIndex: number): void {
    onChange({ ...lesson, steps: nextSteps });
    setSelectedIndex(nextIndex);
    setOrderVersion(orderVersion + 1);
  }

  const updateStep = (changes: Partial<LessonStep>): void =>
    onChange({ ...lesson, steps: steps.with(index, applyStepChanges(steps, index, changes)) });
  const moveStep = (targetIndex: number): void =>
    replaceSteps(steps.with(index, getRequiredItem(steps, targetIndex)).with(targetIndex, step), targetIndex);
  const insertStep = (addedStep: LessonStep, stepIndex: number): void =>
    replaceSteps(steps.toSpliced(stepIndex, 0, addedStep), Math.min(stepIndex, steps.length));

  function removeStep(): void {
    suppressRepeatClicks();
    setRemovals([...removals, { step, index }]);
    replaceSteps(steps.toSpliced(index, 1), Math.max(0, index - 1));
  }

  function undoRemoval(): void {
    if (lastRemoval) insertStep(lastRemoval.step, lastRemoval.index);
    setRemovals(removals.slice(0, -1));
  }

  const renderToolButton = (
    label: string,
    icon: ReactNode,
    isEnabled: boolean,
    onClick: () => void,
  ): ReactElement => (
    // Not `disabled`, which would drop keyboard focus when a step reaches the end.
    <button
      type="button"
      className="button ghost icon"
      aria-label={label}
      title={label}
      aria-disabled={!isEnabled}
      onClick={isEnabled ? onClick : undefined}
    >
      {icon}
    </button>
  );

  return (
    <div className="stack">
      {v.is(v.array(v.string()), queryErrors) && queryErrors.length > 0 && (
        <Notice>{queryErrors.join(' ')}</Notice>
      )}
      <TextField
        label={t('title')}
        maxLength={LESSON_LIMITS.title}
        value={lesson.title}
        placeholder={lessonT('untitled')}
        onChange={(title) => onChange({ ...lesson, title })}
      />
      <section className="card stack" aria-label={lessonT('step', { number: index + 1 })}>
        <div className="lesson-heading">
          <div className="lesson-steps" role="group" aria-label={lessonT('steps')}>
            {steps.map((_, stepIndex) => (
              <button
                key={stepIndex}
                type="button"
                className="button"
                aria-label={lessonT('step', { number: stepIndex + 1 })}
                aria-current={stepIndex === index}
                onClick={() => setSelectedIndex(stepIndex)}
              >
                {stepIndex + 1}
              </button>
            ))}
            <button
              type="button"
              className="button"
              disabled={isFull}
              onClick={() => insertStep(createAddedStep(steps, step), index + 1)}
            >
              <Plus />
              {isFull ? t('stepLimit', { steps: LESSON_LIMITS.steps }) : t('addStep')}
            </button>
          </div>
          <div className="row">
            {lastRemoval && !isFull && (
              <button type="button" className="button" onClick={undoRemoval}>
                {t('undoRemove')}
              </button>
            )}
            {renderToolButton(t('moveEarlier'), <ArrowLeft />, index > 0, () => moveStep(index - 1))}
            {renderToolButton(t('moveLater'), <ArrowRight />, index < steps.length - 1, () =>
              moveStep(index + 1),
            )}
            {renderToolButton(t('removeStep'), <Trash2 />, steps.length > 1, removeStep)}
          </div>
        </div>
        <StepForm key={`${orderVersion}/${index}`} step={step} seed={lesson.seed} onChange={updateStep} />
      </section>
      <div className="lesson-heading">
        <h2>{t('configHeading', { number: index + 1 })}</h2>
        <SaveStatusText status={saveStatus} savedText={t('saved')} />
      </div>
      <ConfigEditor
        key={`${orderVersion}/${index}`}
        query={step.configQuery}
        onChange={(configQuery) => updateStep({ configQuery })}
      />
    </div>
  );
}
