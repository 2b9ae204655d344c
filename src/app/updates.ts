import { notify } from '../platform/notices';
import { afterSaving } from '../platform/storage/storedStore';

/** Keeps the app for offline use, and offers each new version. Only the player ever reloads. */
export async function registerServiceWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  function update(): void {
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    // Another tab may have let it in already.
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }
  function offer(): void {
    if (!registration.waiting || !serviceWorker.controller) return;
    notify({
      text: 'A new version is ready.',
      lasting: true,
      action: { label: 'Update', run: () => afterSaving(update) },
    });
  }
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);

  offer();
  watch();
  registration.addEventListener('updatefound', watch);
  // An installed app can stay open for weeks. Offline, the check fails, and that is fine.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
