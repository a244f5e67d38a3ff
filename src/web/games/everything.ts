import * as v from 'valibot';
import { booklets } from '../booklet/store.js';
import { drafts } from '../editor/store.js';
import { practice } from '../learn/practice.js';
import { saves } from '../play/saves.js';
import { chosenLanguage } from '../shell/phrases.js';
import * as preferences from '../shell/preferences.js';
import type { Section } from '../shell/storage/backup.js';

const { theme, showErrors, showProgress, showCoordinates, showTimer, whiteFirst } = preferences;

const SETTINGS: readonly preferences.Preference<unknown>[] = [
  chosenLanguage,
  theme,
  showErrors,
  showProgress,
  showCoordinates,
  showTimer,
  whiteFirst,
];

const settings: Section = {
  kind: { name: 'settings' },
  export: async () => Object.fromEntries(SETTINGS.map(({ name, value }) => [name, value])),
  async import(values) {
    const changes = SETTINGS.filter(
      ({ name, schema, value }) => v.is(schema, values[name]) && values[name] !== value,
    ).map((setting) => ({ setting, before: setting.value }));
    for (const { setting } of changes) setting.value = values[setting.name];
    return {
      changed: changes.length,
      undo: async () => changes.forEach(({ setting, before }) => (setting.value = before)),
    };
  },
};

/** All that a user has in this browser. */
export const EVERYTHING: readonly Section[] = [saves, practice, drafts, booklets, settings];
