import type { ReactElement } from 'react';
import type { MusicLoader } from '@/audio/music/theme';
import { defineGameModule, type SessionProps, type GameModule } from '@/games/manifest';
import { Playfield } from '@/games/playfield';
import { slingshotGame } from './game';
import { getInstructions } from './instructions';
import type { SlingshotEvent, SlingshotState } from './rules/state';

const loadMusic: MusicLoader<SlingshotState> = () => import('./music');

function SlingshotCanvas({ session }: SessionProps<SlingshotState, SlingshotEvent>): ReactElement {
  return <Playfield session={session} loadMusic={loadMusic} />;
}

export const slingshotModule: GameModule = defineGameModule({
  game: slingshotGame,
  Canvas: SlingshotCanvas,
  getInstructions,
});
