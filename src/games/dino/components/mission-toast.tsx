import { CircleCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TICKS_PER_SECOND } from '@/engine/rules';
import type { SessionProps } from '@/games/manifest';
import { useSessionValue, useSubscription } from '@/hooks/use-session';
import { useTranslator } from '@/i18n/translator';
import { playSound } from '@/audio/synthesizer';
import { getSetting } from '@/stores/settings';
import { missionMessages } from '../messages/missions';
import type { DinoEvent, DinoState } from '../rules/state';
import { SOUNDS } from '../sounds';
import { useMissionTracking } from './use-mission-tracking';

const TOAST_DURATION_TICKS = 3 * TICKS_PER_SECOND;

/** Saves mission progress, and shows a toast above the play area when a mission is completed. */
export function MissionToast({ session }: SessionProps<DinoState, DinoEvent>): ReactElement | null {
  const t = useTranslator(missionMessages);
  const [toast, setToast] = useState({ message: '', expiryTick: 0 });
  useSubscription(session.opened, () => setToast({ message: '', expiryTick: 0 }));
  useMissionTracking(session, ([metric, goal]) => {
    const message = t('completed', { mission: t(metric, { goal }) });
    setToast({ message, expiryTick: session.simulation.tick + TOAST_DURATION_TICKS });
    // The sound or the announcement could mask the next audio cue.
    if (getSetting('audioCues')) return;
    playSound(SOUNDS.mission, getSetting('volume') / 100);
    session.announced.emit(message);
  });
  const isVisible = useSessionValue(session, ({ simulation }) => simulation.tick < toast.expiryTick);
  if (!isVisible) return null;
  return (
    <p className="dino-toast">
      <CircleCheck aria-hidden /> {toast.message}
    </p>
  );
}
