import { Film, Ghost, Rewind } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ChallengeButton } from '@/components/challenge-button';
import { useTranslator } from '@/i18n/translator';
import { useRecords } from '@/storage/hooks';
import { levelProgress, getLevelProgress } from '@/stores/progress';
import { getBestReplayName } from '@/stores/replay-ids';
import type { ActiveGame } from '../shared/loaded-game';
import { replayMessages } from '../shared/messages/replay';
import { useRunConfig, useRunStatus } from '../shared/session-hooks';
import { useGameRoute } from '../shared/use-game-route';

/** Links to watch, race and share the run that has just finished. */
export function ReplayActions({
  recordingText,
  ...activeGame
}: ActiveGame & { recordingText: string }): ReactElement {
  const { manifest, session } = activeGame;
  const [t, createRoute] = [useTranslator(replayMessages), useGameRoute(activeGame)];
  const config = useRunConfig(session);
  const status = useRunStatus(session);
  const records = useRecords(levelProgress);
  const hasPersonalBest = getLevelProgress(records, manifest.id, config.mode, config.level).score > 0;
  return (
    <>
      <Link className="button ghost" to={createRoute({ replay: 'last' })}>
        <Film />
        {t('watch')}
      </Link>
      {status.outcome === 'lost' && (
        <Link className="button ghost" to={createRoute({ replay: 'last', view: 'ending' })}>
          <Rewind />
          {t('lastSeconds')}
        </Link>
      )}
      {hasPersonalBest && (
        <Link
          className="button ghost"
          to={createRoute({ replay: getBestReplayName(config.mode, config.level), view: 'race' })}
        >
          <Ghost />
          {t('raceBest')}
        </Link>
      )}
      <ChallengeButton gameId={manifest.id} recordingText={recordingText} score={status.score} />
    </>
  );
}
