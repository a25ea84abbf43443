import type { ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { lessonMessages } from '../messages/lesson';
import type { Lesson } from '../model/lesson-schema';
import { findMismatches } from '../tasks/mismatches';
import { bindingMessages } from './messages/binding';
import { MismatchNotices } from './mismatch-notices';
import { applyStepChanges } from './step-edits';

export interface MismatchReviewProps {
  lesson: Lesson;
  onChange(this: void, lesson: Lesson): void;
}

/** Lists each step of `lesson` whose question contradicts its config. */
export function MismatchReview({ lesson, onChange }: MismatchReviewProps): ReactElement {
  const [t, lessonT] = [useTranslator(bindingMessages), useTranslator(lessonMessages)];
  const { steps } = lesson;
  return (
    <div className="card stack">
      <p>{t('mismatchHint')}</p>
      {steps.map((step, index) => {
        const mismatches = findMismatches(step);
        if (mismatches.length === 0) return null;
        return (
          <section key={index} className="stack">
            <h2>{lessonT('step', { number: index + 1 })}</h2>
            <p className="lesson-prose">{step.question}</p>
            <MismatchNotices
              mismatches={mismatches}
              onChange={(changes) =>
                onChange({ ...lesson, steps: steps.with(index, applyStepChanges(steps, index, changes)) })
              }
            />
          </section>
        );
      })}
    </div>
  );
}
