import type { ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import type { ImportPlan } from '@/storage/backup-reader';
import { backupMessages } from './messages/backup';

export function ImportPreview({
  plan,
  onMerge,
}: {
  plan: ImportPlan;
  onMerge(this: void): void;
}): ReactElement {
  const t = useTranslator(backupMessages);
  const rows = [
    ...plan.sections.map(({ collection, changes }) => ({
      name: collection.options.name,
      count: changes.size,
    })),
    { name: 'replays', count: plan.replays.size },
  ].filter(({ count }) => count > 0);
  if (rows.length === 0) return <p>{t('noChanges')}</p>;
  return (
    <>
      <p>{t('previewIntro')}</p>
      <table>
        <tbody>
          {rows.map(({ name, count }) => (
            <tr key={name}>
              <th scope="row">{t('collectionName', { name })}</th>
              <td>{count}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" className="button primary" onClick={onMerge}>
        {t('merge')}
      </button>
    </>
  );
}
