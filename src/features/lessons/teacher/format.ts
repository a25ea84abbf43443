import { formatDateTime } from '../components/format';
import { revisionMessages } from './messages/revision';

export function formatVersionName(createdAt: number | null, language: string): string {
  const t = revisionMessages(language);
  return createdAt === null
    ? t('undatedVersion')
    : t('datedVersion', { date: formatDateTime(createdAt, language) });
}
