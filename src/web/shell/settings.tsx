import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../board/language.js';
import { Choice, Switch } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { OFFERED } from './languages.js';
import { chosenLanguage, t } from './phrases.js';
import {
  showCoordinates,
  showErrors,
  showProgress,
  showTimer,
  theme,
  THEMES,
} from './preferences.js';

const SAY = {
  title: { en: 'Settings', ja: '設定' },
  language: { en: 'Language', ja: '言語' },
  theme: { en: 'Theme', ja: 'テーマ' },
  auto: { en: 'Device', ja: '自動' },
  light: { en: 'Light', ja: 'ライト' },
  dark: { en: 'Dark', ja: 'ダーク' },
};

const SWITCHES = [
  { on: showErrors, name: { en: 'Mark broken rules as I play', ja: 'ルール違反をすぐに示す' } },
  {
    on: showProgress,
    name: {
      en: 'Dim finished clues and count blocks',
      ja: '済んだ数字を薄くし、かたまりの大きさを示す',
    },
  },
  {
    on: showCoordinates,
    name: { en: 'Number the rows and columns', ja: '行と列の番号を表示する' },
  },
  { on: showTimer, name: { en: 'Show the time', ja: '時間を表示する' } },
];

export function Settings({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t(SAY.title)} onClose={onClose}>
      <Choice<Language>
        label={t(SAY.language)}
        value={chosenLanguage.value}
        options={LANGUAGES.map((value) => ({ value, text: OFFERED[value].name }))}
        onChange={(value) => (chosenLanguage.value = value)}
      />
      <Choice
        label={t(SAY.theme)}
        value={theme.value}
        options={THEMES.map((value) => ({ value, text: t(SAY[value]) }))}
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
