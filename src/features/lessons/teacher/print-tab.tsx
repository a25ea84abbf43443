import './print.css';
import { Printer } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { NumberField } from '@/components/number-field';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { MAX_STUDENT_NUMBER } from '../codes/result-code';
import { GivenList } from '../components/given-list';
import { lessonMessages } from '../messages/lesson';
import { isPrediction, type Assignment } from '../tasks/task';
import { formatQuestion, formatSolutions, formatLessonTitle, formatTolerance } from '../components/format';
import { shareMessages } from './messages/share';
import { ScrollableTable } from './scrollable-table';

const MAX_WORKSHEET_COUNT = 200;
const DEFAULT_STUDENT_COUNT = 30;
const ANSWER_KEY_COLUMN_COUNT = 5;

function Worksheet({
  assignment,
  studentNumber,
}: {
  assignment: Assignment;
  studentNumber: number;
}): ReactElement {
  const [t, lessonT, language] = [useTranslator(shareMessages), useTranslator(lessonMessages), useLanguage()];
  return (
    <article className="lesson-sheet">
      <header>
        <h2>{formatLessonTitle(assignment, language)}</h2>
        <p>
          {lessonT('classNumber')} <strong>{studentNumber}</strong>
        </p>
        <p className="lesson-blank">{t('name')}</p>
      </header>
      <ol>
        {assignment.tasks.map((task, index) => {
          const { givens } = isPrediction(task) ? task.getVariant(studentNumber) : task.variant;
          return (
            <li key={index}>
              <p className="lesson-prose">{formatQuestion(task, givens, language)}</p>
              {givens.length > 0 && <GivenList givens={givens} />}
              <div className="lesson-work-area" />
              {isPrediction(task) && (
                <p className="lesson-answer-line">
                  <span className="lesson-hint">{formatTolerance(task, language)}</span>
                  <span className="lesson-blank">{lessonT(task.questionType)}</span>
                  {task.unit}
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </article>
  );
}

function AnswerKey({
  assignment,
  studentNumbers,
}: {
  assignment: Assignment;
  studentNumbers: readonly number[];
}): ReactElement {
  const [t, lessonT, language] = [useTranslator(shareMessages), useTranslator(lessonMessages), useLanguage()];
  const predictions = assignment.tasks.flatMap((task, index) =>
    isPrediction(task) ? [{ task, stepNumber: index + 1 }] : [],
  );
  // Split the columns into tables that fit the page width.
  const tables = Array.from(
    { length: Math.ceil(predictions.length / ANSWER_KEY_COLUMN_COUNT) },
    (_, tableIndex) =>
      predictions.slice(tableIndex * ANSWER_KEY_COLUMN_COUNT, (tableIndex + 1) * ANSWER_KEY_COLUMN_COUNT),
  );
  return (
    <article className="lesson-sheet">
      <h2>
        {t('answerKey')}: {formatLessonTitle(assignment, language)}
      </h2>
      {tables.map((columns, tableIndex) => (
        <ScrollableTable key={tableIndex} label={t('answerKey')}>
          <thead>
            <tr>
              <th scope="col">{lessonT('classNumber')}</th>
              {columns.map(({ task, stepNumber }) => (
                <th key={stepNumber} scope="col">
                  {stepNumber}. {lessonT(task.questionType)}
                  <p className="lesson-hint">{formatTolerance(task, language)}</p>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {studentNumbers.map((studentNumber) => (
              <tr key={studentNumber}>
                <th scope="row">{studentNumber}</th>
                {columns.map(({ task, stepNumber }) => (
                  <td key={stepNumber}>
                    {formatSolutions(task.getVariant(studentNumber).problem.answers, task.unit, language)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </ScrollableTable>
      ))}
    </article>
  );
}

export function PrintTab({ assignment }: { assignment: Assignment }): ReactElement {
  const [t, id] = [useTranslator(shareMessages), useId()];
  const [documentType, setDocumentType] = useState<'worksheets' | 'answerKey'>('worksheets');
  const [firstStudentNumber, setFirstStudentNumber] = useState(1);
  const [studentCount, setStudentCount] = useState(DEFAULT_STUDENT_COUNT);
  const studentNumbers = Array.from(
    { length: Math.min(studentCount, MAX_STUDENT_NUMBER + 1 - firstStudentNumber) },
    (_, index) => firstStudentNumber + index,
  );
  return (
    <>
      <div className="lesson-print-tools card row lesson-no-print">
        <div className="row">
          {(['worksheets', 'answerKey'] as const).map((type) => (
            <button
              key={type}
              type="button"
              className="button"
              aria-pressed={documentType === type}
              onClick={() => setDocumentType(type)}
            >
              {t(type)}
            </button>
          ))}
        </div>
        <div className="row">
          <label htmlFor={`${id}-first`}>{t('firstNumber')}</label>
          <NumberField
            id={`${id}-first`}
            field={{ name: t('firstNumber'), min: 1, max: MAX_STUDENT_NUMBER, isInteger: true }}
            value={firstStudentNumber}
            onChange={setFirstStudentNumber}
          />
        </div>
        <div className="row">
          <label htmlFor={`${id}-count`}>{t('students')}</label>
          <NumberField
            id={`${id}-count`}
            field={{ name: t('students'), min: 1, max: MAX_WORKSHEET_COUNT, isInteger: true }}
            value={studentCount}
            onChange={setStudentCount}
          />
        </div>
        <button type="button" className="button primary" onClick={() => print()}>
          <Printer />
          {t('printNow')}
        </button>
      </div>
      <div className="lesson-sheets">
        {documentType === 'answerKey' ? (
          <AnswerKey assignment={assignment} studentNumbers={studentNumbers} />
        ) : (
          studentNumbers.map((studentNumber) => (
            <Worksheet key={studentNumber} assignment={assignment} studentNumber={studentNumber} />
          ))
        )}
      </div>
    </>
  );
}
