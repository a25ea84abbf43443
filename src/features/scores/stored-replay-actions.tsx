import { Film } from 'lucide-react';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ChallengeButton } from '@/components/challenge-button';
import { formatRoute } from '@/platform/url';
import { loadReplay, type StoredReplay } from '@/storage/replay-repository';
import { getReplayId } from '@/stores/replay-ids';

interface StoredReplayActionsProps {
  gameId: string;
  replayName: string;
  label: string;
}

/** Opens or shares a stored replay. It loads on mount, because Safari allows no await before a clipboard write. */
export function StoredReplayActions({ gameId, replayName, label }: StoredReplayActionsProps): ReactElement {
  const labelId = useId();
  const [replay, setReplay] = useState<StoredReplay>();
  useEffect(() => {
    void loadReplay(getReplayId(gameId, replayName)).then(setReplay);
  }, [gameId, replayName]);
  return (
    <div className="row stored-replay" role="group" aria-labelledby={labelId}>
      <Link id={labelId} className="button ghost" to={formatRoute(`/${gameId}`, { replay: replayName })}>
        <Film />
        {label}
      </Link>
      {replay && <ChallengeButton gameId={gameId} recordingText={replay.run} score={replay.score} />}
    </div>
  );
}
