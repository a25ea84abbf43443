import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { usePageTitle } from '@/hooks/use-page-title';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { GAMES } from './games';
import { appMessages } from './messages/app';

const MAX_QUOTED_LENGTH = 60;

export function NotFound(): ReactElement {
  const [t, tCommon, language] = [useTranslator(appMessages), useTranslator(commonMessages), useLanguage()];
  const { pathname } = useLocation();
  usePageTitle(t('notFound'));
  return (
    <div className="page">
      <h1>{t('notFound')}</h1>
      <p>{t('notFoundHelp', { path: pathname.slice(0, MAX_QUOTED_LENGTH) })}</p>
      <div className="row">
        <Link className="button primary" to="/">
          {t('backToGames')}
        </Link>
        {GAMES.map(({ id, names }) => (
          <Link key={id} className="button" to={`/${id}`}>
            {names[language].name}
          </Link>
        ))}
        <Link className="button" to="/lab">
          {tCommon('lab')}
        </Link>
      </div>
    </div>
  );
}
