import './step-summary.css';
import { Link2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Notice } from '@/components/notice';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { LESSON_LIMITS, type LessonStep } from '../model/lesson-schema';
import { bindNumber, findBoundGivens, findUnboundNumbers, findUnknownPlaceholders } from '../tasks/bindings';
import type { VariantPlan } from '../tasks/flight-task';
import { formatGivenName, formatGivenValue } from '../components/format';
import { findMismatches, isMismatch } from '../tasks/mismatches';
import { bindingMessages } from './messages/binding';
import { MismatchNotices } from './mismatch-notices';

/** Further numbers are listed as these are bound. */
const MAX_LISTED_NUMBERS = 8;

export interface QuestionBindingsProps {
  step: LessonStep;
  plan: VariantPlan;
  onChange(this: void, changes: Partial<LessonStep>): void;
}

/** Lists a step's bound and unbound numbers and unknown placeholders, and offers to bind each number. */
export function QuestionBindings({ step, plan, onChange }: QuestionBindingsProps): ReactElement {
  const [t, language] = [useTranslator(bindingMessages), useLanguage()];
  const { question, givens, variedKeys, isFixedByTarget } = plan;
  const groupRef = useRef<HTMLDivElement>(null);
  const unknownPlaceholders = findUnknownPlaceholders(`${question}\n${step.explanation}`, givens);
  const boundGivens = findBoundGivens(question, givens);
  const unboundNumbers = findUnboundNumbers(question, givens).filter(
    (number) => step.isRandomized || isMismatch(number),
  );
  const variedGivens = givens.filter(({ key }) => variedKeys.some((variedKey) => variedKey === key));
  const names = variedGivens.map((given) => formatGivenName(given, language)).join(', ');
  const knownKeys = givens.map(({ key }) => `{${key}}`).join(', ');

  function applyChanges(changes: Partial<LessonStep>): void {
    // The clicked button is about to unmount.
    groupRef.current?.focus();
    onChange(changes);
  }

  return (
    <>
      <MismatchNotices mismatches={findMismatches(step, plan)} onChange={applyChanges} />
      {unknownPlaceholders.length > 0 && (
        <Notice>{t('unknownKeys', { keys: unknownPlaceholders.join(', '), knownKeys })}</Notice>
      )}
      {step.questionType !== 'explore' && (
        <div ref={groupRef} tabIndex={-1} className="lesson-bindings" role="group" aria-label={t('bindings')}>
          <p role="status">
            <strong>{variedGivens.length > 0 ? t('varied', { names }) : t('nothingVaries')}</strong>{' '}
            {step.isRandomized &&
              unboundNumbers.length > 0 &&
              t(isFixedByTarget ? 'fixedByTarget' : 'onlyBoundVary')}
          </p>
          {boundGivens.length > 0 && (
            <ul className="lesson-bound">
              {boundGivens.map((given) => (
                <li key={given.key}>
                  <Link2 />
                  {formatGivenValue(given, language)} <code>{`{${given.key}}`}</code>
                </li>
              ))}
            </ul>
          )}
          {unboundNumbers.slice(0, MAX_LISTED_NUMBERS).map((number) => {
            const { text, index, matches, compatible } = number;
            return (
              <div key={index} className="lesson-unbound">
                <span>{t('unbound', { text })}</span>
                {(matches.length > 0 ? matches : compatible).map((given) => {
                  const boundQuestion = bindNumber(question, number, given);
                  return (
                    <button
                      key={given.key}
                      type="button"
                      className="button"
                      disabled={boundQuestion.length > LESSON_LIMITS.text}
                      onClick={() => applyChanges({ question: boundQuestion })}
                    >
                      {t('bind', {
                        name: formatGivenName(given, language),
                        value: formatGivenValue(given, language),
                      })}
                    </button>
                  );
                })}
              </div>
            );
          })}
        </div>
      )}
    </>
  );
}
