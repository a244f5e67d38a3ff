import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../board/language.js';
import { Choice, Switch } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { LANGUAGE_NAMES } from './languages.js';
import { say } from './messages.js';
import { chosenLanguage, t } from './phrases.js';
import {
  showCoordinates,
  showErrors,
  showProgress,
  showTimer,
  theme,
  THEMES,
} from './preferences.js';

const SWITCHES = [
  { on: showErrors, name: say.showErrors },
  { on: showProgress, name: say.showProgress },
  { on: showCoordinates, name: say.showCoordinates },
  { on: showTimer, name: say.showTimer },
];

export function Settings({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t(say.settings)} onClose={onClose}>
      <Choice<Language>
        label={t(say.language)}
        value={chosenLanguage.value}
        options={LANGUAGES.map((value) => ({ value, text: LANGUAGE_NAMES[value] }))}
        onChange={(value) => (chosenLanguage.value = value)}
      />
      <Choice
        label={t(say.theme)}
        value={theme.value}
        options={THEMES.map((value) => ({ value, text: t(say[value]) }))}
        onChange={(value) => (theme.value = value)}
      />
      <div>
        {SWITCHES.map(({ on, name }) => (
          <Switch
            key={name.en}
            label={t(name)}
            checked={on.value}
            onChange={(value) => (on.value = value)}
          />
        ))}
      </div>
    </Dialog>
  );
}
