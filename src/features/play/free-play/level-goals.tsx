import type { ReactElement } from 'react';
import { Medals } from '@/components/medals';
import { useSessionValue } from '@/hooks/use-session';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { useRecords } from '@/storage/hooks';
import { levelProgress, getLevelProgress, getMedalProgress } from '@/stores/progress';
import { hasCustomRules, getGameMode, type ActiveGame } from '../shared/loaded-game';
import { playMessages } from '../shared/messages/play';
import { useRunConfig } from '../shared/session-hooks';

/**
 * The level's best score and the mode's medals, which are highlighted as the score reaches their thresholds.
 */
export function LevelGoals(activeGame: ActiveGame): ReactElement {
  const { manifest, session } = activeGame;
  const [t, language, records, config] = [
    useTranslator(playMessages),
    useLanguage(),
    useRecords(levelProgress),
    useRunConfig(session),
  ];
  const mode = getGameMode(activeGame, config);
  const bestProgress = getLevelProgress(records, manifest.id, mode.id, config.level);
  const isRanked = useSessionValue(session, ({ options }) => options.isRanked);
  const isEligibleForMedals = !mode.isCampaign && isRanked && !hasCustomRules(activeGame, config);
  const reachedThreshold = useSessionValue(
    session,
    ({ snapshot }) =>
      mode.medalThresholds.findLast((threshold) => isEligibleForMedals && threshold <= snapshot.score) ?? 0,
  );
  return (
    <div>
      <p className="panel-stat">
        {t('best')}{' '}
        {bestProgress.isAssisted && <span className="tag">{commonMessages(language)('assisted')}</span>}{' '}
        <b>{formatFixed(bestProgress.score, language)}</b>
      </p>
      <Medals
        mode={mode}
        value={Math.max(getMedalProgress(records, manifest.id, mode), reachedThreshold)}
        showThresholds
      />
    </div>
  );
}
