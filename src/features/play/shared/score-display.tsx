import { useId, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Session } from '@/engine/session';
import { combineSubscriptions } from '@/engine/event-emitter';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';

/**
 * Writes the score to a text node without a React render. Each write causes a layout, so during play it is
 * deferred to the next quarter second, and rarely shares a frame with the explosion that scored.
 */
export function ScoreDisplay({ session }: { session: Session }): ReactElement {
  const [labelId, language] = [useId(), useLanguage()];
  const valueRef = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const textNode = document.createTextNode('');
    let displayed = { score: NaN, quarterSeconds: NaN };
    const updateText = (): void => {
      const { score, quarterSeconds, phase, isIdle } = session.snapshot;
      if (quarterSeconds === displayed.quarterSeconds && phase === 'playing' && !isIdle) return;
      if (score !== displayed.score) textNode.data = formatFixed(score, language);
      displayed = { score, quarterSeconds };
    };
    updateText();
    valueRef.current?.replaceChildren(textNode);
    return combineSubscriptions(
      session.changed.subscribe(updateText),
      session.opened.subscribe(() => (displayed.quarterSeconds = NaN)),
    );
  }, [session, language]);
  return (
    <div className="game-score">
      <span id={labelId}>{commonMessages(language)('score')}</span>
      <span role="group" aria-labelledby={labelId}>
        <span ref={valueRef} />
      </span>
    </div>
  );
}
