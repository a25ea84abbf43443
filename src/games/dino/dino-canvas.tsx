import './dino.css';
import { ChevronsDown, ChevronsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MusicLoader } from '@/audio/music/theme';
import { ActionButton } from '@/games/action-button';
import { defineGameModule, type SessionProps, type GameModule } from '@/games/manifest';
import { Playfield } from '@/games/playfield';
import { useSessionValue } from '@/hooks/use-session';
import { useTranslator } from '@/i18n/translator';
import { AudioCuePanel } from './components/audio-cue-panel';
import { dinoGame } from './game';
import { getInstructions } from './instructions';
import { playMessages } from './messages/play';
import { MissionList } from './components/mission-list';
import { MissionToast } from './components/mission-toast';
import type { DinoEvent, DinoState } from './rules/state';

const loadMusic: MusicLoader<DinoState> = () => import('./music');

function DinoCanvas({ session }: SessionProps<DinoState, DinoEvent>): ReactElement {
  const t = useTranslator(playMessages);
  const toolbar = (
    <>
      <ActionButton session={session} action="down" className="button large touch-only dino-touch-button">
        <ChevronsDown aria-hidden /> {t('duck')}
      </ActionButton>
      <ActionButton
        session={session}
        action="fire"
        className="button large primary touch-only dino-touch-button"
      >
        <ChevronsUp aria-hidden /> {t('jump')}
      </ActionButton>
    </>
  );
  return (
    <Playfield session={session} loadMusic={loadMusic} toolbar={toolbar}>
      <MissionToast session={session} />
    </Playfield>
  );
}

function DinoPanel({ session }: SessionProps<DinoState, DinoEvent>): ReactElement {
  const isEndless = useSessionValue(session, ({ simulation }) => simulation.state.track.isEndless);
  return (
    <>
      {isEndless && <MissionList session={session} />}
      <AudioCuePanel />
    </>
  );
}

export const dinoModule: GameModule = defineGameModule({
  game: dinoGame,
  Canvas: DinoCanvas,
  Panel: DinoPanel,
  getInstructions,
});
