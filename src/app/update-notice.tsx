import { useEffect, useState, type ReactElement } from 'react';
import { Notice } from '@/components/notice';
import { useTranslator } from '@/i18n/translator';
import { preloadAllScripts, reloadIfOutdated } from '@/platform/deployment';
import { registerServiceWorker } from '@/platform/service-worker';
import { getActivePhase } from '@/platform/active-game';
import { updateMessages } from './messages/update';

const RETRY_INTERVAL_MS = 2000;

/** Registers the service worker and offers each new version. An update applies only once the user accepts. */
export function UpdateNotice(): ReactElement | null {
  const t = useTranslator(updateMessages);
  const [update, setUpdate] = useState<{ accept(this: void): void } | null>(null);

  useEffect(() => {
    // Only the hosted build has separate scripts and a service worker.
    if (import.meta.env.MODE !== 'production') return;
    function offerUpdate(accept: () => void): void {
      // A notice would shift the layout during play.
      if (getActivePhase() === 'playing') setTimeout(offerUpdate, RETRY_INTERVAL_MS, accept);
      else setUpdate({ accept });
    }
    // The font is the last resource of the first screen, and usually loads before play starts.
    void Promise.allSettled([document.fonts.load('1em Nunito')]).then(() => {
      preloadAllScripts();
      // An embedded page cannot be installed, and must not precache the whole site on its host's visitors.
      if (parent === window) void registerServiceWorker(offerUpdate);
    });
    addEventListener('vite:preloadError', reloadIfOutdated);
    return () => removeEventListener('vite:preloadError', reloadIfOutdated);
  }, []);

  if (!update) return null;
  return (
    <Notice onDismiss={() => setUpdate(null)}>
      <div className="row">
        {t('ready')}
        <button type="button" className="button" onClick={update.accept}>
          {t('update')}
        </button>
      </div>
    </Notice>
  );
}
