import './result-card.css';
import { ChevronDown } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Stars } from '@/components/stars';
import { isTwoPlayerLevel } from '@/engine/metadata';
import { useKeyName } from '@/hooks/use-key-name';
import { useIsAutomated, useSessionValue } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { useSetting } from '@/stores/settings';
import { getGameMode, type ActiveGame } from './loaded-game';
import { playMessages } from './messages/play';
import { resultMessages } from './messages/result';
import { useRunConfig, useRunStatus } from './session-hooks';
import { useResultAnimation } from './use-result-animation';
import { useResultInput } from './use-result-input';

export interface ResultCardProps extends ActiveGame {
  /** The action of the primary button, and of a new press of the fire key. */
  primaryAction: { label: string; onActivate(this: void): void };
  /** The run's stars were added to the player's progress. */
  hasAwardedStars?: boolean;
  /** Short notes beside the score, such as the rank. */
  children?: ReactNode;
  /** Secondary buttons. */
  actions?: ReactNode;
  /** Content that is collapsed until the player presses More. */
  details?: ReactNode;
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function ResultCard({
  primaryAction,
  hasAwardedStars,
  children,
  actions,
  details,
  ...activeGame
}: ResultCardProps): ReactElement {
  const { manifest, session } = activeGame;
  const [t, tResult, language, getKeyName, keyBindings] = [
    useTranslator(playMessages),
    useTranslator(resultMessages),
    useLanguage(),
    useKeyName(),
    useSetting('keys'),
  ];
  const config = useRunConfig(session);
  const status = useRunStatus(session);
  const isAutomated = useIsAutomated(session);
  const caption = useSessionValue(session, ({ game, simulation }) =>
    simulation.isOver ? game.describeState(simulation.state, language) : t('timeUp'),
  );
  const mode = getGameMode(activeGame, config);
  const hasNeutralTitle = status.outcome === 'playing' || isAutomated || isTwoPlayerLevel(mode, config.level);
  const { score } = status;
  const outcome = status.outcome === 'lost' ? 'lost' : 'won';
  const starCount = hasAwardedStars && status.outcome === 'won' ? (status.stars ?? 0) : 0;
  const counterRef = useRef<HTMLSpanElement>(null);
  const animation = useResultAnimation({ outcome, starCount, score }, manifest.isTurnBased, counterRef);
  const inputHandlers = useResultInput(session, animation, primaryAction.onActivate);
  const [isExpanded, setIsExpanded] = useState(false);
  return (
    <section
      className="card result-card"
      data-stage={animation.stage}
      data-interactive={animation.acceptsInput && animation.stage !== 'settling'}
      {...inputHandlers}
    >
      {starCount > 0 && <Stars count={starCount} filledCount={animation.landedStarCount} />}
      <div className="result-summary">
        <h2>{t(hasNeutralTitle ? 'finished' : outcome)}</h2>
        <p className="result-score">
          <b>
            <span className="result-final-score">{formatFixed(score, language)}</span>
            <span ref={counterRef} className="result-counter" aria-hidden />
          </b>
          {tResult('pointsSuffix', { score })}
        </p>
        {children}
        <p className="text-muted result-caption">{caption}</p>
      </div>
      <div className="result-buttons">
        <button type="button" className="button primary large" onClick={primaryAction.onActivate}>
          {primaryAction.label}
        </button>
        <span className="text-muted keyboard-only">
          {t('orPress', { key: getKeyName(keyBindings.fire) })}
        </span>
        <div className="result-actions">
          {actions}
          {details && (
            <button
              type="button"
              className="button ghost"
              aria-expanded={isExpanded}
              onClick={() => setIsExpanded(!isExpanded)}
            >
              <ChevronDown />
              {tResult('more')}
            </button>
          )}
        </div>
      </div>
      {isExpanded && (
        <div ref={scrollIntoView} className="row result-details">
          {details}
        </div>
      )}
    </section>
  );
}
