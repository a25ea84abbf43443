import { FlaskConical, Gamepad2, GraduationCap, Settings, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { useStore } from 'zustand';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { labRouteStore } from '@/stores/lab-route';
import { appMessages } from './messages/app';

const SECTIONS = [
  { path: '/', name: 'games', Icon: Gamepad2 },
  { path: '/lab', name: 'lab', Icon: FlaskConical },
  { path: '/lessons', name: 'lessons', Icon: GraduationCap },
  { path: '/scores', name: 'scores', Icon: Trophy },
  { path: '/settings', name: 'settings', Icon: Settings },
] as const;

export function SiteHeader(): ReactElement {
  const [t, tCommon] = [useTranslator(appMessages), useTranslator(commonMessages)];
  const { pathname, search } = useLocation();
  // In the lab, a link to the current URL is a no-op, which also keeps the fired shots.
  const labRoute = useStore(labRouteStore, (route) => (pathname === '/lab' ? pathname + search : route));
  return (
    <header className="site-header">
      <Link className="site-name" to="/">
        <svg viewBox="0 0 44 30" aria-hidden>
          <path d="M3 27Q18 -12 33 13" />
          <circle cx="36.5" cy="21" r="6" />
        </svg>
        {tCommon('arcade')}
      </Link>
      <nav aria-label={t('sections')}>
        {SECTIONS.map(({ path, name, Icon }) => (
          <NavLink key={path} to={name === 'lab' ? labRoute : path}>
            <Icon />
            {tCommon(name)}
          </NavLink>
        ))}
      </nav>
    </header>
  );
}
