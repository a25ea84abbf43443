import './cards.css';
import { Play, Pointer, RotateCwSquare } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useKeyName } from '@/hooks/use-key-name';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import type { KeyBinding } from '@/input/keyboard';
import { useSetting } from '@/stores/settings';
import type { ActiveGame } from './loaded-game';
import { playMessages } from './messages/play';
import { usePhase, useRunConfig } from './session-hooks';

/** Above this aspect ratio, the canvas is small on a phone in portrait. */
const WIDE_ASPECT_RATIO = 1.5;

interface StartCardProps extends ActiveGame {
  /** Replaces the level's title. */
  title?: string;
  /** Alternatives to the Start button, rendered above it. */
  offers?: ReactNode;
  /** One of `offers` is the primary action. */
  isStartSecondary?: boolean;
  children?: ReactNode;
}

/** Shown before the start and during a pause: the goal, the controls, and a Start or Resume button. */
export function StartCard({
  manifest,
  module,
  session,
  title,
  offers,
  isStartSecondary,
  children,
}: StartCardProps): ReactElement {
  const [t, language, getKeyName] = [useTranslator(playMessages), useLanguage(), useKeyName()];
  const [keyBindings, isOneSwitch] = [useSetting('keys'), useSetting('oneSwitch')];
  const isPaused = usePhase(session) === 'paused';
  const config = useRunConfig(session);
  const instructions = module.getInstructions(config, language);
  const worldSize = module.game.getWorldSize(config);
  const levelTitle = instructions.title ?? manifest.names[language].modes[config.mode];
  return (
    <section className="card run-card start-card">
      <h2>{title ?? (isPaused ? t('paused') : levelTitle)}</h2>
      {children}
      <p>{instructions.goal}</p>
      {offers}
      <div className="row">
        <button
          type="button"
          className={isStartSecondary ? 'button' : 'button primary large'}
          onClick={() => session.play()}
        >
          <Play />
          {t(isPaused ? 'resume' : 'start')}
        </button>
        <span className="text-muted keyboard-only">
          {t('orPress', { key: getKeyName(keyBindings.fire) })}
        </span>
      </div>
      {isOneSwitch ? (
        <p className="control-hints">
          {t('oneSwitchHint', { key: getKeyName(keyBindings.fire) })}{' '}
          {t(module.game.aimHandler ? 'oneSwitchAimHint' : 'oneSwitchTimingHint')}
        </p>
      ) : (
        <ul className="control-hints">
          {instructions.keys.map(({ actions, label, player }) => (
            <li key={`${label} ${player}`} className="keyboard-only">
              {actions.map((action) => (
                <kbd key={action}>
                  {getKeyName(keyBindings[(player ? `${action}2` : action) as KeyBinding])}
                </kbd>
              ))}{' '}
              {label}
            </li>
          ))}
          <li className="pointer-hint">
            <Pointer /> {instructions.pointer}
          </li>
          {worldSize.width > WIDE_ASPECT_RATIO * worldSize.height && (
            <li className="pointer-hint touch-only portrait-only">
              <RotateCwSquare /> {t('turnSideways')}
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
