import { useId, type ReactElement } from 'react';
import type { SessionProps } from '@/games/manifest';
import { useSessionValue } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { useRecords } from '@/storage/hooks';
import { achievements } from '@/stores/progress';
import { missionMessages } from '../messages/missions';
import {
  getAchievementId,
  MISSIONS,
  getActiveMissions,
  getMissionProgress,
  getIncompleteMissions,
  type Mission,
} from '../missions';
import type { DinoEvent, DinoState } from '../rules/state';
import { isEligibleForMissions } from './use-mission-tracking';

type MissionListProps = SessionProps<DinoState, DinoEvent>;

/** Progress toward a large goal is quantized, to avoid a page layout for every meter run. */
const MAX_PROGRESS_STEPS = 50;

export function MissionList({ session }: MissionListProps): ReactElement {
  const t = useTranslator(missionMessages);
  const headingId = useId();
  const records = useRecords(achievements);
  const isEligible = useSessionValue(session, isEligibleForMissions);
  const activeMissions = getActiveMissions(records);
  const completedCount = MISSIONS.length - getIncompleteMissions(records).length;
  return (
    <section className="dino-missions" aria-labelledby={headingId}>
      <header>
        <h2 id={headingId}>{t('missions')}</h2>
        <span className="text-muted">
          {t('completedCount', { completedCount, totalCount: MISSIONS.length })}
        </span>
      </header>
      <ul>
        {activeMissions.map((mission) => (
          <MissionRow
            key={getAchievementId(mission)}
            session={session}
            mission={mission}
            bestProgress={records.get(getAchievementId(mission)) ?? 0}
          />
        ))}
      </ul>
      <p className="text-muted">
        {t(activeMissions.length === 0 ? 'allCompleted' : isEligible ? 'inOneRun' : 'notEligible')}
      </p>
    </section>
  );
}

/** Shows the current progress during a run, and `bestProgress` between runs. */
function MissionRow({
  session,
  mission,
  bestProgress,
}: MissionListProps & { mission: Mission; bestProgress: number }): ReactElement {
  const [t, language] = [useTranslator(missionMessages), useLanguage()];
  const [metric, goal] = mission;
  const progressStep = goal > MAX_PROGRESS_STEPS ? Math.max(10, goal / MAX_PROGRESS_STEPS) : 1;
  const progress = useSessionValue(session, ({ snapshot, simulation }) => {
    const isRunning = snapshot.phase === 'playing' || snapshot.phase === 'paused';
    return isRunning && isEligibleForMissions(session)
      ? Math.floor(getMissionProgress(simulation.state, mission) / progressStep) * progressStep
      : bestProgress;
  });
  return (
    <li>
      <span>{t(metric, { goal })}</span>
      <span className="text-muted">
        {formatFixed(progress, language)}/{formatFixed(goal, language)}
      </span>
      <span className="dino-mission-bar" style={{ backgroundSize: `${(100 * progress) / goal}% 100%` }} />
    </li>
  );
}
