import './missile.css';
import type { ReactElement } from 'react';
import type { MusicLoader } from '@/audio/music/theme';
import { ActionButton } from '@/games/action-button';
import { defineGameModule, type SessionProps, type GameModule } from '@/games/manifest';
import { Playfield } from '@/games/playfield';
import { useSessionValue } from '@/hooks/use-session';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { missileGame } from './game';
import type { MissileEvent, MissileState } from './rules/state';
import { UpgradeList } from './components/upgrade-list';
import { UpgradePicker } from './components/upgrade-picker';
import { getInstructions } from './instructions';

const loadMusic: MusicLoader<MissileState> = () => import('./music');

function MissileCanvas({ session }: SessionProps<MissileState, MissileEvent>): ReactElement {
  const t = useTranslator(commonMessages);
  const isClassic = useSessionValue(session, ({ simulation }) => simulation.state.isClassic);
  const isSelectingUpgrade = useSessionValue(
    session,
    ({ simulation, snapshot }) =>
      simulation.state.phase === 'upgradeSelection' && snapshot.phase === 'playing',
  );
  const fireButton = (
    <ActionButton session={session} action="fire" className="button primary large touch-only">
      {t('fire')}
    </ActionButton>
  );
  return (
    <Playfield session={session} loadMusic={loadMusic} toolbar={isClassic && fireButton}>
      {isSelectingUpgrade && <UpgradePicker session={session} />}
    </Playfield>
  );
}

export const missileModule: GameModule = defineGameModule({
  game: missileGame,
  Canvas: MissileCanvas,
  Panel: UpgradeList,
  getInstructions,
});
