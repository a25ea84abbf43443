import './student.css';
import { Check, Send, UserRound, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import * as v from 'valibot';
import { Notice } from '@/components/notice';
import { usePageTitle } from '@/hooks/use-page-title';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { useSaveStatus } from '@/storage/hooks';
import { createId } from '@/storage/records';
import { studentAnswers } from '../model/collections';
import { LessonErrorNotice } from '../components/lesson-error';
import { lessonMessages } from '../messages/lesson';
import type { LessonThumbnailId } from '../built-in/lesson-thumbnail';
import type { Assignment } from '../tasks/task';
import { formatLessonTitle } from '../components/format';
import { ExplorationStep } from './exploration-step';
import { SubmissionStep } from './submission-step';
import { StudentNumberForm } from './student-number-form';
import { PredictionStep } from './prediction-step';
import { RestoreForm } from './restore-form';
import { studentMessages } from './messages/student';
import { isStarted, listWorkbooks, getRetryIndex, useWorkbook, type WorkbookKey } from './workbook';
import { WorkbookDialog } from './workbook-dialog';
import { workbookMessages } from './messages/workbook';

interface LessonPosition extends WorkbookKey {
  stepIndex?: number;
}

/** A position in `history.state`, where it survives a reload and is not part of a copied URL. */
const historyStateSchema = v.object({
  student: v.number(),
  workbookId: v.optional(v.string()),
  step: v.optional(v.number()),
});

function encodePosition({
  studentNumber,
  workbookId,
  stepIndex,
}: LessonPosition): v.InferOutput<typeof historyStateSchema> {
  return { student: studentNumber, workbookId, step: stepIndex };
}

function decodePosition(state: unknown): LessonPosition | undefined {
  if (!v.is(historyStateSchema, state)) return undefined;
  return { studentNumber: state.student, workbookId: state.workbookId, stepIndex: state.step };
}

export interface LessonPlayerProps {
  assignment: Assignment;
  thumbnailId?: LessonThumbnailId;
  /** Given for a teacher's preview, in which nothing is saved. */
  previewBanner?: ReactNode;
}

/** The student's view of a lesson: the student number form, the steps and the result code. */
export function LessonPlayer({
  assignment,
  thumbnailId = 'custom',
  previewBanner,
}: LessonPlayerProps): ReactElement {
  const [location, navigate] = [useLocation(), useNavigate()];
  const title = formatLessonTitle(assignment, useLanguage());
  usePageTitle(title);
  const position = decodePosition(location.state);
  const setPosition = (nextPosition: LessonPosition | null): void =>
    void navigate(
      { pathname: location.pathname, search: location.search },
      { replace: true, state: nextPosition && encodePosition(nextPosition) },
    );
  const [returningStudentNumber, setReturningStudentNumber] = useState<number>();

  function handleStudentNumber(studentNumber: number): void {
    if (!previewBanner && listWorkbooks(assignment, studentNumber).length > 0)
      setReturningStudentNumber(studentNumber);
    else setPosition({ studentNumber, workbookId: createId() });
  }

  return (
    <div className="lesson-player">
      {previewBanner}
      {position ? (
        <StepNavigator
          assignment={assignment}
          title={title}
          position={position}
          isPreview={Boolean(previewBanner)}
          setPosition={setPosition}
        />
      ) : (
        <StudentNumberForm
          title={title}
          stepCount={assignment.tasks.length}
          thumbnailId={thumbnailId}
          isPreview={Boolean(previewBanner)}
          onSubmit={handleStudentNumber}
        >
          {!previewBanner && (
            <RestoreForm
              assignment={assignment}
              onRestore={(key) => setPosition({ ...key, stepIndex: assignment.tasks.length })}
            />
          )}
        </StudentNumberForm>
      )}
      {returningStudentNumber !== undefined && (
        <WorkbookDialog
          assignment={assignment}
          studentNumber={returningStudentNumber}
          onSelect={(key) => {
            setReturningStudentNumber(undefined);
            setPosition(key);
          }}
          onClose={() => setReturningStudentNumber(undefined)}
        />
      )}
    </div>
  );
}

interface StepNavigatorProps {
  assignment: Assignment;
  title: string;
  position: LessonPosition;
  isPreview: boolean;
  setPosition(this: void, position: LessonPosition | null): void;
}

function StepNavigator({
  assignment,
  title,
  position,
  isPreview,
  setPosition,
}: StepNavigatorProps): ReactElement {
  const [t, lessonT] = [useTranslator(studentMessages), useTranslator(lessonMessages)];
  const { tasks } = assignment;
  const { studentNumber } = position;
  const { answerStates, saveAnswerState } = useWorkbook(assignment, position, isPreview);
  const [saveStatus, workbookT] = [useSaveStatus(studentAnswers), useTranslator(workbookMessages)];
  // A returning student resumes at the last started step.
  const [resumeStepIndex] = useState(() => Math.max(0, answerStates.findLastIndex(isStarted)));
  const stepIndex = position.stepIndex ?? resumeStepIndex;
  const task = tasks[stepIndex];

  function goToStep(nextStepIndex: number): void {
    setPosition({ ...position, stepIndex: nextStepIndex });
    scrollTo(0, 0);
  }

  const stepProps = {
    heading: lessonT('stepPosition', { number: stepIndex + 1, total: tasks.length }),
    nextLabel: t(stepIndex + 1 < tasks.length ? 'next' : 'finish'),
    onNext: () => goToStep(stepIndex + 1),
  };

  return (
    <>
      <header className="lesson-bar">
        <h1>{title}</h1>
        <nav className="lesson-steps" aria-label={lessonT('steps')}>
          {answerStates.map(({ attemptCount, isSolved }, index) => {
            // A badge on the current step would reveal the grade before the shot has landed.
            const state = attemptCount === 0 || index === stepIndex ? 'open' : isSolved ? 'solved' : 'missed';
            return (
              <button
                key={index}
                type="button"
                className="button"
                aria-label={t('stepState', { number: index + 1, state })}
                aria-current={index === stepIndex}
                onClick={() => goToStep(index)}
              >
                {index + 1}
                {state !== 'open' && <span data-correct={isSolved}>{isSolved ? <Check /> : <X />}</span>}
              </button>
            );
          })}
          <button
            type="button"
            className="button"
            aria-current={!task}
            onClick={() => goToStep(tasks.length)}
          >
            <Send />
            {t('submission')}
          </button>
        </nav>
        <button type="button" className="button ghost" onClick={() => setPosition(null)}>
          <UserRound />
          {t('changeNumber', { studentNumber: String(studentNumber) })}
        </button>
      </header>
      {saveStatus === 'failed' && !isPreview && <Notice>{workbookT('saveFailed')}</Notice>}
      {!task && (
        <SubmissionStep assignment={assignment} studentNumber={studentNumber} answerStates={answerStates} />
      )}
      {task?.questionType === 'explore' && <ExplorationStep key={stepIndex} task={task} {...stepProps} />}
      {task && task.questionType !== 'explore' && !task.isSolvable() && (
        <div className="page lesson-narrow">
          <LessonErrorNotice error={stepIndex + 1} />
        </div>
      )}
      {task && task.questionType !== 'explore' && task.isSolvable() && (
        <PredictionStep
          key={`${stepIndex}/${getRetryIndex(getRequiredItem(answerStates, stepIndex))}`}
          task={task}
          studentNumber={studentNumber}
          answerState={getRequiredItem(answerStates, stepIndex)}
          onAnswerStateChange={(answerState) => saveAnswerState(stepIndex, answerState)}
          {...stepProps}
        />
      )}
    </>
  );
}
