import './styles/shell.css';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useIsEmbedded } from '@/hooks/use-query';
import { useRootAttribute } from '@/hooks/use-root-attribute';
import { unlockAudio } from '@/audio/synthesizer';
import { ErrorBoundary } from './error-boundary';
import { GAMES } from './games';
import { AppRoutes } from './routes';
import { SiteHeader } from './site-header';
import { StorageNotices } from './storage-notices';
import { UpdateNotice } from './update-notice';
import { useGamepadNavigation } from './use-gamepad-navigation';

function useAudioOnGesture(): void {
  useEffect(() => {
    const abortController = new AbortController();
    for (const eventType of ['keydown', 'pointerdown', 'pointerup']) {
      addEventListener(eventType, unlockAudio, { capture: true, signal: abortController.signal });
    }
    return () => abortController.abort();
  }, []);
}

/** The layout around every route. Game routes hide the header, because they have their own back link. */
export function AppShell(): ReactElement {
  const { pathname, key } = useLocation();
  const route = pathname.toLowerCase().split('/')[1] ?? '';
  const isGameRoute = GAMES.some(({ id }) => route === id);
  const isHeaderHidden = useIsEmbedded() || isGameRoute;
  const mainRef = useRef<HTMLElement>(null);
  const previousPathnameRef = useRef(pathname);
  useAudioOnGesture();
  useGamepadNavigation();
  useRootAttribute('data-route', route);
  useRootAttribute('data-in-game', isGameRoute);

  useEffect(() => {
    if (previousPathnameRef.current === pathname) return;
    previousPathnameRef.current = pathname;
    scrollTo(0, 0);
    if (!mainRef.current?.contains(document.activeElement)) mainRef.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div className="shell">
      {!isHeaderHidden && <SiteHeader />}
      <div className="shell-notices">
        <StorageNotices />
        <UpdateNotice />
      </div>
      <main ref={mainRef} tabIndex={-1}>
        <ErrorBoundary resetKey={key + pathname}>
          <AppRoutes />
        </ErrorBoundary>
      </main>
    </div>
  );
}
