import './minipong.css';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MusicLoader } from '@/audio/music/theme';
import { ActionButton } from '@/games/action-button';
import { defineGameModule, type SessionProps, type GameModule } from '@/games/manifest';
import { Playfield } from '@/games/playfield';
import { useSessionValue } from '@/hooks/use-session';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { minipongGame } from './game';
import { getInstructions } from './instructions';
import type { MinipongEvent } from './rules/events';
import { isTwoPlayerMatch, type MinipongState } from './rules/state';

const ARROW_BUTTONS = [
  { action: 'left', Icon: ChevronLeft },
  { action: 'right', Icon: ChevronRight },
] as const;

const loadMusic: MusicLoader<MinipongState> = () => import('./music');

function MinipongCanvas({ session }: SessionProps<MinipongState, MinipongEvent>): ReactElement {
  const t = useTranslator(commonMessages);
  const hasSinglePaddle = useSessionValue(
    session,
    ({ simulation: { state } }) => state.mode !== 'swarm' && !isTwoPlayerMatch(state),
  );
  const arrowButtons = ARROW_BUTTONS.map(({ action, Icon }) => (
    <ActionButton
      key={action}
      session={session}
      action={action}
      label={t(action)}
      className="button touch-only minipong-arrow"
    >
      <Icon aria-hidden />
    </ActionButton>
  ));
  return (
    <Playfield
      session={session}
      loadMusic={loadMusic}
      className={hasSinglePaddle ? 'minipong-with-arrows' : undefined}
      toolbar={hasSinglePaddle && arrowButtons}
    />
  );
}

export const minipongModule: GameModule = defineGameModule({
  game: minipongGame,
  Canvas: MinipongCanvas,
  getInstructions,
});
