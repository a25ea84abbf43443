import type { ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import type { Given } from '../tasks/task';
import { formatGivenName, formatGivenValue } from './format';

export function GivenList({ givens }: { givens: readonly Given[] }): ReactElement {
  const language = useLanguage();
  return (
    <dl className="lesson-givens">
      {givens.map((given) => (
        <div key={given.key}>
          <dt>{formatGivenName(given, language)}</dt>
          <dd>{formatGivenValue(given, language)}</dd>
        </div>
      ))}
    </dl>
  );
}
