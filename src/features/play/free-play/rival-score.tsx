import { useId, type ReactElement } from 'react';
import type { ReplayTimeline } from '@/engine/replay-timeline';
import type { Session } from '@/engine/session';
import { useSessionValue } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { replayMessages } from '../shared/messages/replay';

/** The rival's final score, and the rival's score at the current tick. */
export function RivalScore({ session, rival }: { session: Session; rival: ReplayTimeline }): ReactElement {
  const [t, language, labelId] = [useTranslator(replayMessages), useLanguage(), useId()];
  const rivalScore = useSessionValue(session, ({ simulation }) => rival.getScoreAtTick(simulation.tick));
  const playerScore = useSessionValue(session, ({ snapshot }) => snapshot.score);
  return (
    <div>
      <p className="panel-stat">
        <span id={labelId}>{t('scoreToBeat')}</span>
        <b role="group" aria-labelledby={labelId}>
          {formatFixed(rival.score, language)}
        </b>
      </p>
      <p className="panel-stat text-muted">
        {t('rivalCurrentScore')}
        <b>{formatFixed(rivalScore, language)}</b>
      </p>
      <div className="race-progress" aria-hidden>
        <i style={{ scale: `${Math.min(1, playerScore / (rival.score || 1))} 1` }} />
        <i style={{ scale: `${Math.min(1, rivalScore / (rival.score || 1))} 1` }} />
      </div>
    </div>
  );
}
