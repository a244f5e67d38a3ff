import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';

const PREFIX = 'shadewright.v1.';

export interface Preference<T> extends Signal<T> {
  readonly name: string;
  readonly schema: v.GenericSchema<T>;
}

/** A signal that is remembered between visits. Where it cannot be, it lasts for this one. */
export function preference<T>(
  name: string,
  schema: v.GenericSchema<T>,
  fallback: T,
): Preference<T> {
  const key = PREFIX + name;
  const stored = attempt(() => v.parse(schema, JSON.parse(localStorage.getItem(key) ?? '')));
  const chosen = signal(stored ?? fallback);
  let first = true;
  chosen.subscribe((value) => {
    if (!first) attempt(() => localStorage.setItem(key, JSON.stringify(value)));
    first = false;
  });
  return Object.assign(chosen, { name, schema });
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const THEMES = ['auto', 'light', 'dark'] as const;

export const theme = preference('theme', v.picklist(THEMES), 'auto');
export const showErrors = preference('errors', v.boolean(), true);
export const showProgress = preference('progress', v.boolean(), true);
export const showCoordinates = preference('coordinates', v.boolean(), true);
export const showTimer = preference('timer', v.boolean(), true);
/** Swaps the colours of the two buttons, for those who mark white cells more than shaded ones. */
export const whiteFirst = preference('dots-first', v.boolean(), false);

theme.subscribe((value) => (document.documentElement.dataset.theme = value));
