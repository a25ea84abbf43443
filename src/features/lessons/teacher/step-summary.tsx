import type { ReactElement } from 'react';
import { Notice } from '@/components/notice';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { deserializeConfig } from '@/experiment/model/config-query';
import type { LessonStep } from '../model/lesson-schema';
import { GivenList } from '../components/given-list';
import { isAimQuestion } from '../tasks/flight-answers';
import type { LessonTask } from '../tasks/task';
import { formatGivenValue, formatSolutions } from '../components/format';
import { editorMessages } from './messages/editor';
import { StudentPreview } from './student-preview';

export interface StepSummaryProps {
  step: LessonStep;
  task: LessonTask;
}

function getUnsolvableReason(
  step: LessonStep,
): 'blocked' | 'fallingTargetUnsupported' | 'outOfReach' | 'neverLands' {
  const { target, wall, air } = deserializeConfig(step.configQuery);
  if (isAimQuestion(step.questionType) && target?.falls && (air || step.questionType === 'speed'))
    return 'fallingTargetUnsupported';
  if (wall) return 'blocked';
  return isAimQuestion(step.questionType) ? 'outOfReach' : 'neverLands';
}

/** Shows a step's givens, answer and student preview, or the reason why it is unsolvable. */
export function StepSummary({ step, task }: StepSummaryProps): ReactElement | null {
  const [t, language] = [useTranslator(editorMessages), useLanguage()];
  if (task.questionType === 'explore') return null;
  if (!task.isSolvable()) return <Notice>{t(getUnsolvableReason(step))}</Notice>;
  const { problem, givens } = task.getVariant(0);
  const defaultTargetX =
    isAimQuestion(step.questionType) &&
    !deserializeConfig(step.configQuery).target &&
    givens.find(({ key }) => key === 'targetx');
  return (
    <>
      <GivenList givens={givens} />
      <p className="lesson-answer">
        {t('answerIs', { answer: formatSolutions(problem.answers, task.unit, language) })}{' '}
        {defaultTargetX && t('landingTarget', { distance: formatGivenValue(defaultTargetX, language) })}
      </p>
      {task.isRandomized && <StudentPreview task={task} />}
    </>
  );
}
