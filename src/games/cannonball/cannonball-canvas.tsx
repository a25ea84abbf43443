import './cannonball.css';
import type { ReactElement } from 'react';
import type { MusicLoader } from '@/audio/music/theme';
import { defineGameModule, type SessionProps, type GameModule } from '@/games/manifest';
import { Playfield } from '@/games/playfield';
import { useSessionData } from '@/hooks/use-session';
import { FiguresPanel } from './components/figures-panel';
import { cannonballGame } from './game';
import { getInstructions } from './instructions';
import type { CannonballEvent, CannonballState } from './rules/state';
import { ShellSelector } from './components/shell-selector';

const loadMusic: MusicLoader<CannonballState> = () => import('./music');

function CannonballCanvas({ session }: SessionProps<CannonballState, CannonballEvent>): ReactElement {
  const shellKinds = useSessionData(session, ({ simulation }) => simulation.state.shellKinds);
  return (
    <Playfield
      session={session}
      loadMusic={loadMusic}
      toolbar={shellKinds.length > 1 && <ShellSelector session={session} shellKinds={shellKinds} />}
    />
  );
}

export const cannonballModule: GameModule = defineGameModule({
  game: cannonballGame,
  Canvas: CannonballCanvas,
  Panel: FiguresPanel,
  getInstructions,
});
