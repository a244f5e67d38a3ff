import { signal } from '@preact/signals';

const parts = (): string[] => location.hash.slice(1).split('/');

/** The address after `#`, split at slashes: the screen's id, then whatever that screen puts there. */
export const route = signal(parts());

// Back to an address whose query differs too brings no `hashchange`.
for (const name of ['hashchange', 'popstate']) {
  addEventListener(name, () => parts().join() !== route.peek().join() && (route.value = parts()));
}

/** Goes to a screen, as a link to `#id/more` would. */
export function navigate(...path: string[]): void {
  location.hash = path.join('/');
  route.value = parts();
}
