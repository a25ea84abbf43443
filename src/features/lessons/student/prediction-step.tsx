import { ArrowRight, Crosshair, RotateCcw } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { parseNumber } from '@/i18n/quantity';
import { parseFieldValue, type NumberFieldDefinition } from '@/i18n/field-value';
import { useTranslator } from '@/i18n/translator';
import type { AnswerState } from '../model/collections';
import { lessonMessages } from '../messages/lesson';
import { MAX_ANSWER, createAnswer } from '../tasks/answer';
import { gradeAnswer } from '../tasks/grading';
import type { PredictionTask } from '../tasks/task';
import { formatTolerance } from '../components/format';
import { AnswerFeedback } from './answer-feedback';
import { QuestionCard, QuestionView, type LessonStepProps } from './question-view';
import { studentMessages } from './messages/student';
import { SubmitField } from './submit-field';
import { getRetryIndex } from './workbook';

export interface PredictionStepProps extends LessonStepProps<PredictionTask> {
  studentNumber: number;
  answerState: AnswerState;
  onAnswerStateChange(this: void, answerState: AnswerState): void;
}

function createAnswerField({ questionType, unit }: PredictionTask, name: string): NumberFieldDefinition {
  if (questionType === 'angle') return { name, unit, min: -90, max: 90 };
  return { name, unit, min: questionType === 'range' ? -MAX_ANSWER : 0, max: MAX_ANSWER };
}

export function PredictionStep({
  task,
  heading,
  nextLabel,
  onNext,
  studentNumber,
  answerState,
  onAnswerStateChange,
}: PredictionStepProps): ReactElement {
  const [t, lessonT, language] = [
    useTranslator(studentMessages),
    useTranslator(lessonMessages),
    useLanguage(),
  ];
  const { latestAnswer } = answerState;
  const retryIndex = getRetryIndex(answerState);
  const variant = useMemo(
    () => task.getVariant(studentNumber, retryIndex),
    [task, studentNumber, retryIndex],
  );
  const attempt = useMemo(
    () =>
      latestAnswer ? { ...gradeAnswer(variant.problem, latestAnswer), answer: latestAnswer } : undefined,
    [variant, latestAnswer],
  );
  const [hasLanded, setHasLanded] = useState(Boolean(latestAnswer));
  const handleLanded = useCallback(() => setHasLanded(true), []);
  const [error, setError] = useState<string>();
  const name = lessonT(task.questionType);
  const parsed = parseFieldValue(answerState.draft, createAnswerField(task, name), language);

  function submitAnswer(): void {
    // The default error states the allowed range, which for a distance is too wide to be useful.
    const isNotANumber = parseNumber(answerState.draft, language, task.unit) === 'notANumber';
    setError(isNotANumber ? t('numberRequired', { unit: task.unit }) : parsed.problem);
    if (parsed.value === undefined) return;
    // On a phone the canvas is above the question, and may be outside the viewport.
    scrollTo(0, 0);
    const answer = createAnswer(parsed.value, answerState.draft, language, task.unit);
    const isSolved = answerState.isSolved || gradeAnswer(variant.problem, answer).gradeResult === 'correct';
    onAnswerStateChange({
      draft: '',
      attemptCount: answerState.attemptCount + 1,
      isSolved,
      firstAnswer: answerState.firstAnswer ?? answer,
      latestAnswer: answer,
    });
  }

  return (
    <QuestionView
      scene={variant.scene}
      isConcealed={!attempt}
      draft={parsed.value}
      attempt={attempt}
      onLanded={handleLanded}
    >
      <QuestionCard heading={heading} task={task} variant={variant}>
        {attempt ? (
          <AnswerFeedback task={task} variant={variant} attempt={attempt} hasLanded={hasLanded}>
            {attempt.gradeResult !== 'correct' && (
              <button
                type="button"
                className="button primary"
                onClick={() => onAnswerStateChange({ ...answerState, latestAnswer: null })}
              >
                <RotateCcw />
                {t(task.isRandomized ? 'retryWithNewValues' : 'retry')}
              </button>
            )}
            <button
              type="button"
              className={attempt.gradeResult === 'correct' ? 'button primary' : 'button'}
              onClick={onNext}
            >
              {nextLabel}
              <ArrowRight />
            </button>
          </AnswerFeedback>
        ) : (
          <SubmitField
            label={t('prediction', { name })}
            unit={task.unit}
            hint={formatTolerance(task, language)}
            // Angles can be negative, and the decimal keypad of a phone has no minus key.
            inputMode={task.questionType === 'angle' ? 'text' : 'decimal'}
            value={answerState.draft}
            error={error}
            onChange={(draft) => onAnswerStateChange({ ...answerState, draft })}
            onSubmit={submitAnswer}
          >
            <Crosshair />
            {t('submitAnswer')}
          </SubmitField>
        )}
      </QuestionCard>
    </QuestionView>
  );
}
