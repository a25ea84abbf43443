import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import type { ExplorationTask } from '../tasks/task';
import { fillPlaceholders } from '../components/format';
import { QuestionCard, QuestionView, type LessonStepProps } from './question-view';
import { studentMessages } from './messages/student';

function noop(): void {}

export function ExplorationStep({
  task,
  heading,
  nextLabel,
  onNext,
}: LessonStepProps<ExplorationTask>): ReactElement {
  const [t, language] = [useTranslator(studentMessages), useLanguage()];
  const { variant, explanation } = task;
  const nextButton = (
    <button type="button" className="button lesson-next" onClick={onNext}>
      {nextLabel}
      <ArrowRight />
    </button>
  );
  return (
    <QuestionView scene={variant.scene} isConcealed={false} onLanded={noop} footer={nextButton}>
      <QuestionCard heading={heading} task={task} variant={variant}>
        {explanation.trim() && (
          <details>
            <summary>{t('whatToNotice')}</summary>
            <p className="lesson-prose">{fillPlaceholders(explanation, variant.givens, language)}</p>
          </details>
        )}
      </QuestionCard>
    </QuestionView>
  );
}
