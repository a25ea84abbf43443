import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { getParameterValue } from '@/engine/parameters';
import { useSubscription } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { formatPlain } from '@/i18n/numbers';
import { appendUnit } from '@/i18n/field-value';
import type { ActiveGame } from './loaded-game';
import { playMessages } from './messages/play';
import { usePhase } from './session-hooks';

/** Announcements are batched, so that a burst of events or a held key is read out once. */
const BATCH_DELAY_MS = 300;
const MAX_SENTENCES = 3;

/** A live region that announces game events, aim changes and the result of a run. */
export function Announcer({ module, session }: ActiveGame): ReactElement {
  const language = useLanguage();
  const phase = usePhase(session);
  const liveRegionRef = useRef<HTMLOutputElement>(null);
  const pending = useRef({ sentences: [] as string[], hasAimChanged: false, timeoutId: 0 });

  function describeAim(): string {
    const { parameters, values } = session.player.aim;
    const { getParameterName } = module.getInstructions(session.simulation.config, language);
    const descriptions = parameters.map(
      ({ key, unit }) =>
        `${getParameterName(key)} ${appendUnit(formatPlain(getParameterValue(values, key), language), unit)}`,
    );
    return descriptions.join(', ');
  }

  function flushAnnouncements(): void {
    const { sentences, hasAimChanged } = pending.current;
    pending.current = { sentences: [], hasAimChanged: false, timeoutId: 0 };
    // Screen readers announce a new text node even if its text is unchanged.
    liveRegionRef.current?.replaceChildren(
      [...sentences.slice(-MAX_SENTENCES), ...(hasAimChanged ? [describeAim()] : [])].join(' '),
    );
  }

  function queueAnnouncement(sentence?: string): void {
    if (sentence) pending.current.sentences.push(sentence);
    pending.current.timeoutId ||= window.setTimeout(flushAnnouncements, BATCH_DELAY_MS);
  }

  useSubscription(session.announced, queueAnnouncement);
  useSubscription(session.finished, ({ state, status }) => {
    queueAnnouncement(
      `${module.game.describeState(state, language)} ${playMessages(language)('points', { score: status.score })}.`,
    );
  });
  useSubscription(session.player.aim.changed, ({ byPlayer }) => {
    // A focused slider announces its own value.
    if (!byPlayer || document.activeElement instanceof HTMLInputElement) return;
    pending.current.hasAimChanged = true;
    queueAnnouncement();
  });
  const announceStart = useEffectEvent(() =>
    queueAnnouncement(module.game.describeState(session.simulation.state, language)),
  );
  useEffect(() => {
    if (phase === 'playing') announceStart();
  }, [phase]);
  useEffect(
    () => () => {
      clearTimeout(pending.current.timeoutId);
      pending.current.timeoutId = 0;
    },
    [],
  );

  return <output ref={liveRegionRef} className="visually-hidden" />;
}
