import './play-layout.css';
import './play-layout-responsive.css';
import {
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createAccentStyle } from '@/components/accent';
import { NumberDrafts, NumberDraftsContext } from '@/components/number-drafts';
import { usePageTitle } from '@/hooks/use-page-title';
import { useSessionValue, useSubscription } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { publishActiveGame } from '@/platform/active-game';
import { Announcer } from './announcer';
import type { ActiveGame } from './loaded-game';
import { GameBar } from './game-bar';
import { playMessages } from './messages/play';
import { useFocusReturn } from './use-focus-return';
import { usePhase } from './session-hooks';

interface PlayLayoutProps extends ActiveGame {
  /** Rendered beside the game's name: the mode tabs, or a label for the type of run. */
  heading: ReactNode;
  /** The start, pause or result card. */
  card: ReactNode;
  /** Rendered below the viewport. */
  footer?: ReactNode;
  /** The side panel. */
  children: ReactNode;
}

/** The layout of every run: bar, viewport, card and panel. Keeps keyboard focus on the viewport. */
export function PlayLayout({
  heading,
  card,
  footer,
  children,
  ...activeGame
}: PlayLayoutProps): ReactElement {
  const { manifest, module, session } = activeGame;
  const t = useTranslator(playMessages);
  const { name } = manifest.names[useLanguage()];
  const phase = usePhase(session);
  const countdown = useSessionValue(session, ({ snapshot }) => snapshot.countdown);
  const viewportRef = useRef<HTMLDivElement>(null);
  // The panel doubles the layout cost, so it renders a frame or two after the canvas.
  const hasPanel = useDeferredValue(true, false);
  const [drafts] = useState(() => new NumberDrafts());
  const focusHandlers = useFocusReturn(viewportRef);
  usePageTitle(name);

  useLayoutEffect(() => {
    const viewport = viewportRef.current;
    return viewport ? publishActiveGame({ phase, viewport }) : undefined;
  }, [phase]);
  useEffect(() => focusViewport(viewportRef.current), [phase]);
  useSubscription(session.opened, () => focusViewport(viewportRef.current));
  // In portrait the result card is above the sliders, where the sticky viewport could cover it.
  useSubscription(session.finished, () => {
    if (!(document.activeElement instanceof HTMLInputElement)) scrollTo(0, 0);
  });

  return (
    <div
      className="play-layout"
      style={createAccentStyle(manifest.accent)}
      data-aiming={module.game.aimHandler !== undefined}
      {...focusHandlers}
    >
      <GameBar {...activeGame}>{heading}</GameBar>
      <div
        ref={viewportRef}
        className="game-viewport"
        role="application"
        aria-label={t('playfield', { game: name })}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the game is the widget
        tabIndex={0}
        data-phase={phase}
      >
        <NumberDraftsContext value={drafts}>
          <module.Canvas session={session} />
        </NumberDraftsContext>
        {countdown > 0 && <div className="resume-countdown">{countdown}</div>}
      </div>
      {footer && <div className="play-footer">{footer}</div>}
      {card && <div className="play-card">{card}</div>}
      <section className="play-panel" aria-label={t('controls')}>
        <NumberDraftsContext value={drafts}>{hasPanel && children}</NumberDraftsContext>
      </section>
      <Announcer {...activeGame} />
    </div>
  );
}

function focusViewport(viewport: HTMLElement | null): void {
  const isEditingElsewhere = document.activeElement?.closest(
    'input, select, textarea, dialog, [data-own-keys]',
  );
  // An embedded game must not take focus from its parent page.
  const isUnfocusedIframe = parent !== window && !document.hasFocus();
  if (!isEditingElsewhere && !isUnfocusedIframe) viewport?.focus({ preventScroll: true });
}
