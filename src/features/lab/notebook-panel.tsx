import { ChevronLeft, ChevronRight, Trash2, Undo2 } from 'lucide-react';
import { memo, useMemo, useRef, useState, type ReactElement } from 'react';
import { IconButton } from '@/components/icon-button';
import { NumberField } from '@/components/number-field';
import { suppressRepeatClicks } from '@/components/suppress-repeat-clicks';
import { namesMessages } from '@/experiment/messages/names';
import type { UnitSystem } from '@/experiment/model/config';
import { RESULT_KEYS } from '@/experiment/model/results';
import { createUnitFormatter } from '@/experiment/model/units';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { useLoadStatus, useRecords } from '@/storage/hooks';
import { DiscardDeletionsButton } from './discard-deletions-button';
import { labMessages } from './messages';
import {
  deleteShots,
  discardDeletions,
  findLastDeletion,
  undoDeletion,
  UNDO_RETENTION_DAYS,
} from './notebook-actions';
import { NotebookExportButton } from './notebook-export-button';
import { sortNewestFirst } from './notebook-numbers';
import { NotebookRow, type NotebookRowProps } from './notebook-row';
import { notebook, notebookDeletions, type NotebookShot } from './notebook-store';

const PAGE_SIZE = 20;

interface PagerProps {
  /** From 1 to `pageCount`. */
  page: number;
  pageCount: number;
  onChange(this: void, page: number): void;
}

function Pager({ page, pageCount, onChange }: PagerProps): ReactElement {
  const t = useTranslator(labMessages);
  return (
    <div className="row lab-pager">
      <IconButton label={t('newer')} icon={ChevronLeft} onClick={() => onChange(Math.max(1, page - 1))} />
      <NumberField
        field={{ name: t('page'), min: 1, max: pageCount, isInteger: true }}
        value={page}
        onChange={onChange}
      />
      <span>{`/ ${pageCount}`}</span>
      <IconButton
        label={t('older')}
        icon={ChevronRight}
        onClick={() => onChange(Math.min(pageCount, page + 1))}
      />
    </div>
  );
}

function TableHead(): ReactElement {
  const [t, names] = [useTranslator(labMessages), useTranslator(namesMessages)];
  return (
    <thead>
      <tr>
        <th scope="col">{t('number')}</th>
        {(['speed', 'angle', ...RESULT_KEYS] as const).map((key) => (
          <th key={key} scope="col">
            {names(key)}
          </th>
        ))}
        <th scope="col" className="lab-text-cell">
          {names('target')}
        </th>
        <th scope="col" className="lab-text-cell">
          {t('label')}
        </th>
        <th scope="col" className="lab-text-cell" colSpan={2}>
          {t('conditions')}
        </th>
      </tr>
    </thead>
  );
}

interface NotebookPanelProps extends Pick<NotebookRowProps, 'onLoad'> {
  units: UnitSystem;
}

export const NotebookPanel = memo(function NotebookPanel({
  units,
  onLoad,
}: NotebookPanelProps): ReactElement {
  const [t, language] = [useTranslator(labMessages), useLanguage()];
  const entries = useRecords(notebook);
  const deletions = useRecords(notebookDeletions);
  const loadStatus = useLoadStatus(notebook, notebookDeletions);
  const shots = useMemo(() => sortNewestFirst(entries), [entries]);
  const [requestedPage, setRequestedPage] = useState(1);
  const statusRef = useRef<HTMLOutputElement>(null);
  if (loadStatus === 'loading') return <p className="text-muted">{t('loading')}</p>;

  const pageCount = Math.max(1, Math.ceil(shots.length / PAGE_SIZE));
  const page = Math.min(requestedPage, pageCount);
  const lastDeletion = findLastDeletion(entries, deletions);
  const formatter = createUnitFormatter(units, language);

  function prepareForDeletion(): void {
    suppressRepeatClicks();
    // The clicked button may unmount, so focus moves to the status, which precedes Undo in tab order.
    statusRef.current?.focus({ preventScroll: true });
  }

  function handleDelete(selected: NotebookShot[]): void {
    prepareForDeletion();
    void deleteShots(selected);
  }

  function handleDiscard(): void {
    prepareForDeletion();
    discardDeletions();
  }

  return (
    <>
      <div className="row experiment-toolbar">
        {pageCount > 1 && <Pager page={page} pageCount={pageCount} onChange={setRequestedPage} />}
        <output ref={statusRef} className="lab-grow" tabIndex={-1}>
          {[
            t('count', { count: shots.length }),
            ...(lastDeletion ? [t('removed', { count: lastDeletion[1].shots.length })] : []),
          ].join(' · ')}
        </output>
        {lastDeletion && (
          <button type="button" className="button primary" onClick={() => void undoDeletion(lastDeletion)}>
            <Undo2 />
            {t('undo')}
          </button>
        )}
        <NotebookExportButton units={units} disabled={shots.length === 0} />
        <button
          type="button"
          className="button"
          aria-disabled={shots.length === 0}
          onClick={() => shots.length > 0 && handleDelete(shots)}
        >
          <Trash2 />
          {t('clear')}
        </button>
      </div>
      {shots.length > 0 && (
        <div className="experiment-table lab-notebook">
          <table>
            <TableHead />
            <tbody>
              {shots.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((shot) => (
                <NotebookRow
                  key={shot[0]}
                  shot={shot}
                  formatter={formatter}
                  onLoad={onLoad}
                  onRemove={() => handleDelete([shot])}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {shots.length === 0 && <p className="text-muted">{t('empty')}</p>}
      {shots.length === 0 && lastDeletion && (
        <div className="row">
          <span className="text-muted">{t('retention', { days: UNDO_RETENTION_DAYS })}</span>
          <DiscardDeletionsButton onConfirm={handleDiscard} />
        </div>
      )}
    </>
  );
});
