const IDLE_MS = 3000;

/** Stores the whole app for use offline, at the first move or a little later: the puzzle loads first. */
export function cacheForOffline(): void {
  // Without a service worker, as on a page served over plain HTTP, the app still works online.
  const register = (): void =>
    void navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  for (const name of ['pointerup', 'keyup']) addEventListener(name, register, { once: true });
  addEventListener('load', () => setTimeout(register, IDLE_MS));
}
