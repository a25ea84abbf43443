import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { GameManifest } from '@/games/manifest';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { formatRoute } from '@/platform/url';
import { hubMessages } from './messages';

/** One link for each two-player level in `manifest`. */
export function TwoPlayerLinks({ manifest }: { manifest: GameManifest }): ReactElement | null {
  const t = useTranslator(hubMessages);
  const { name, modes } = manifest.names[useLanguage()];
  const links = manifest.modes.flatMap(({ id, twoPlayerLevels = [] }) =>
    twoPlayerLevels.map((level) => ({
      route: formatRoute(`/${manifest.id}`, { mode: id, level }),
      label: `${t('twoPlayers')}: ${name} (${modes[id]})`,
    })),
  );
  if (links.length === 0) return null;
  return (
    <div className="hub-two-players">
      {links.map(({ route, label }) => (
        <Link key={route} className="button" to={route} aria-label={label}>
          <Users />
          {t('twoPlayers')}
        </Link>
      ))}
    </div>
  );
}
