const UPDATE_CHECK_INTERVAL_MS = 3_600_000;

/** Activates the waiting `worker` and reloads this tab. Other tabs are not reloaded. */
function activateWorker(worker: ServiceWorker): void {
  // Another tab has already activated it, or a newer worker has replaced it.
  if (worker.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.postMessage({ type: 'SKIP_WAITING' });
}

/** Precaches the site for offline use. Calls `offerUpdate` when a new version is installed and waiting. */
export async function registerServiceWorker(offerUpdate: (accept: () => void) => void): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('sw.js');
    const offerWaitingWorker = (): void => {
      const { waiting, active } = registration;
      if (waiting && active) offerUpdate(() => activateWorker(waiting));
    };
    const watchInstallingWorker = (): void =>
      registration.installing?.addEventListener('statechange', offerWaitingWorker);
    registration.addEventListener('updatefound', watchInstallingWorker);
    watchInstallingWorker();
    offerWaitingWorker();
    // A tab may stay open for weeks. A check that fails offline is retried at the next interval.
    setInterval(() => void registration.update().catch(() => {}), UPDATE_CHECK_INTERVAL_MS);
  } catch {
    // Service workers are unavailable over plain HTTP, in sandboxed frames and in some private windows.
  }
}
