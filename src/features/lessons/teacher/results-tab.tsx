import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { BackupReminder } from '@/components/backup-reminder';
import { Notice } from '@/components/notice';
import { SaveFailureNotice } from '@/components/save-failure-notice';
import { createCsvBlob } from '@/codecs/csv';
import { useLanguage } from '@/i18n/language';
import { getDecimalSeparator } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { downloadFile } from '@/platform/download';
import { useRecord, useSaveStatus } from '@/storage/hooks';
import type { LessonRecord } from '../model/lesson-record';
import { submissions } from '../model/collections';
import { LessonErrorNotice, type LessonError } from '../components/lesson-error';
import type { ClassResults } from '../codes/class-results';
import { gradeVersions } from '../codes/grade-versions';
import { findCodes, MAX_CODES, MAX_PASTE_LENGTH } from '../codes/pasted-codes';
import { lessonMessages } from '../messages/lesson';
import type { Assignment } from '../tasks/task';
import { gradeMessages } from '../messages/grade';
import { formatLessonTitle } from '../components/format';
import { createCsvRows } from './results-csv';
import { ResultsTable } from './results-table';
import { resultsMessages } from './messages/results';
import { formatVersionName } from './format';
import { revisionMessages } from './messages/revision';
import { SaveStatusText } from './save-status-text';
import { TextField } from './text-field';
import { useGradableVersions, type DatedVersion } from './use-gradable-versions';

function MisconceptionSummary({
  versionName,
  results: { misconceptionCounts },
}: Omit<VersionResultsSectionProps, 'title'>): ReactElement {
  const [t, getGradeName] = [useTranslator(resultsMessages), useTranslator(gradeMessages)];
  return (
    <section className="card stack">
      <h2>{t('misconceptions') + (versionName ? ` (${versionName})` : '')}</h2>
      {misconceptionCounts.length === 0 && <p className="text-muted">{t('noMisconceptions')}</p>}
      <ol className="lesson-misconceptions">
        {misconceptionCounts.map(({ type, count, stepNumbers }) => (
          <li key={type}>
            <strong>{getGradeName(type)}</strong>{' '}
            <span>
              {t('misconceptionCount', {
                count,
                steps: stepNumbers.join(', '),
                stepCount: stepNumbers.length,
              })}
            </span>
            <i style={{ width: `${(100 * count) / (misconceptionCounts[0]?.count ?? count)}%` }} />
          </li>
        ))}
      </ol>
    </section>
  );
}

interface VersionResultsSectionProps {
  title: string;
  /** Undefined if every code belongs to the current version. */
  versionName?: string;
  warning?: string;
  results: ClassResults;
}

function VersionResultsSection({
  title,
  versionName,
  warning,
  results,
}: VersionResultsSectionProps): ReactElement {
  const [t, language] = [useTranslator(resultsMessages), useLanguage()];
  const suffix = versionName ? ` (${versionName})` : '';
  const fileName = `${formatLessonTitle({ title }, language)}${suffix}.csv`;
  return (
    <section className="card stack">
      <div className="lesson-heading">
        <h2>{t('firstAttempts') + suffix}</h2>
        <button
          type="button"
          className="button lesson-no-print"
          onClick={() =>
            downloadFile(
              fileName,
              createCsvBlob(createCsvRows(results, language, warning), getDecimalSeparator(language)),
            )
          }
        >
          <Download />
          {t('downloadCsv')}
        </button>
      </div>
      {warning && <Notice>{warning}</Notice>}
      <ResultsTable results={results} label={t('firstAttempts') + suffix} />
    </section>
  );
}

export interface ResultsTabProps {
  id: string;
  /** Undefined for a built-in lesson. */
  record?: LessonRecord;
  assignment: Assignment | LessonError;
}

export function ResultsTab({ id, record, assignment }: ResultsTabProps): ReactElement {
  const [t, lessonT, language] = [
    useTranslator(resultsMessages),
    useTranslator(lessonMessages),
    useLanguage(),
  ];
  const revisionT = useTranslator(revisionMessages);
  const submissionsId = record?.submissionsId ?? id;
  const pastedText = useRecord(submissions, submissionsId) ?? '';
  const saveStatus = useSaveStatus(submissions, submissionsId);
  const deferredText = useDeferredValue(pastedText);
  const versions = useGradableVersions(typeof assignment === 'object' ? assignment : undefined, record);
  const versionResults = useMemo(() => {
    const codes = findCodes(deferredText);
    if (typeof codes === 'string') return undefined;
    return {
      ...gradeVersions(versions, codes),
      hasAmbiguousLabels: codes.some((code) => code.isLabelAmbiguous),
    };
  }, [versions, deferredText]);
  const { groups = [], rejections = [] } = versionResults ?? {};

  function getVersionName({ isCurrent, createdAt }: DatedVersion): string | undefined {
    if (!isCurrent) return formatVersionName(createdAt, language);
    return groups.length > 1 ? revisionT('currentVersion') : undefined;
  }

  return (
    <>
      {typeof assignment !== 'object' && <LessonErrorNotice error={assignment} />}
      {saveStatus === 'failed' && <SaveFailureNotice />}
      <div className="lesson-columns">
        <section className="card stack">
          <div className="lesson-no-print">
            <TextField
              label={t('codes')}
              rows={4}
              maxLength={MAX_PASTE_LENGTH}
              value={pastedText}
              hint={t('codesHint')}
              onChange={(text) => submissions.put(submissionsId, text)}
            />
            {pastedText && <SaveStatusText status={saveStatus} savedText={revisionT('codesSaved')} />}
          </div>
          {!versionResults && <Notice>{t('tooMany', { limit: MAX_CODES })}</Notice>}
          {versionResults?.hasAmbiguousLabels && <Notice>{t('ambiguousLabels')}</Notice>}
          <output className="lesson-results-summary">
            {versionResults &&
              deferredText.trim() &&
              t('summary', {
                studentCount: groups.reduce((sum, { results }) => sum + results.rows.length, 0),
                duplicateCount: groups.reduce((sum, { results }) => sum + results.duplicateCount, 0),
                rejectedCount: rejections.length,
              })}
          </output>
          {rejections.length > 0 && (
            <ul className="lesson-rejections" aria-label={t('notCounted')}>
              {rejections.map(({ lineNumber, label, text, reason }, index) => (
                <li key={index}>
                  {t(reason, { line: lineNumber })} <code>{text}</code> {label && `(${label})`}
                </li>
              ))}
            </ul>
          )}
        </section>
        {groups.length > 0 && (
          <div className="stack">
            {groups.map(({ version, results }) => (
              <MisconceptionSummary
                key={version.tag}
                versionName={getVersionName(version)}
                results={results}
              />
            ))}
          </div>
        )}
      </div>
      {groups.map(({ version, title, results }) => (
        <VersionResultsSection
          key={version.tag}
          title={title}
          warning={version.hasUnboundNumbers ? revisionT('unboundNumbers') : undefined}
          versionName={getVersionName(version)}
          results={results}
        />
      ))}
      {pastedText && saveStatus !== 'failed' && (
        <div className="lesson-no-print">
          <BackupReminder />
        </div>
      )}
      <p className="lesson-hint">{lessonT('practiceNotice')}</p>
    </>
  );
}
