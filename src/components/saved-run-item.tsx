import './saved-run-item.css';
import { Play, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { GameMode } from '@/engine/metadata';
import { savedRunMessages } from '@/i18n/messages/saved-run';
import { useTranslator } from '@/i18n/translator';

interface SavedRunItemProps {
  entry: { id: string; route: string; isDiscarded: boolean; savedRun: { level: number; score: number } };
  mode: GameMode;
  labels: Record<'resume' | 'discard' | 'undoDiscard', string>;
  /** Precedes the level and the score. */
  modeName?: string;
  isPrimary?: boolean;
  onToggleDiscarded(this: void, id: string): void;
}

/** Continues or discards a saved run, or undoes the discard. */
export function SavedRunItem({
  entry,
  mode,
  labels,
  modeName,
  isPrimary,
  onToggleDiscarded,
}: SavedRunItemProps): ReactElement {
  const t = useTranslator(savedRunMessages);
  const { id, route, isDiscarded, savedRun } = entry;
  const { level, score } = savedRun;
  const summary = (
    <small>
      {modeName && `${modeName} · `}
      {t('summary', { hasLevels: mode.levelCount > 1 ? 'yes' : 'no', level, score })}
    </small>
  );
  const discardLabel = isDiscarded ? undefined : labels.discard;
  return (
    <li className="saved-run">
      {!isDiscarded && (
        <Link className={isPrimary ? 'button primary' : 'button'} to={route}>
          <Play />
          <span>
            {labels.resume} {summary}
          </span>
        </Link>
      )}
      {/* One element for both actions, so that it keeps the focus. */}
      <button
        type="button"
        className={isDiscarded ? 'button saved-run-undo' : 'button icon'}
        aria-label={discardLabel}
        title={discardLabel}
        onClick={() => onToggleDiscarded(id)}
      >
        {isDiscarded ? <Undo2 /> : <Trash2 />}
        {isDiscarded && (
          <span>
            {labels.undoDiscard} {summary}
          </span>
        )}
      </button>
    </li>
  );
}
