import type { ReactElement } from 'react';
import { SavedRunItem } from '@/components/saved-run-item';
import type { GameManifest } from '@/games/manifest';
import { useSavedRunList } from '@/hooks/use-saved-run-list';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { hubMessages } from './messages';

export function UnfinishedRuns({ games }: { games: readonly GameManifest[] }): ReactElement | null {
  const [t, language] = [useTranslator(hubMessages), useLanguage()];
  const { entries, toggleRunDiscarded } = useSavedRunList();
  const items = entries.flatMap((entry, index) => {
    const manifest = games.find(({ id }) => id === entry.gameId);
    const mode = manifest?.modes.find(({ id }) => id === entry.modeId);
    if (!manifest || !mode) return [];
    const { name, modes } = manifest.names[language];
    const modeName = modes[mode.id];
    return (
      <SavedRunItem
        key={entry.id}
        entry={entry}
        mode={mode}
        labels={{
          resume: t('resume', { game: name }),
          discard: t('discard', { game: `${name} (${modeName})` }),
          undoDiscard: t('undoDiscard', { game: name }),
        }}
        modeName={modeName}
        isPrimary={index === 0}
        onToggleDiscarded={toggleRunDiscarded}
      />
    );
  });
  return items.length > 0 ? <ul className="hub-unfinished">{items}</ul> : null;
}
