import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('shell', {
  screens: 'Screens',
  play: 'Play',
  learn: 'Learn',
  games: 'Games',
  set: 'Set',
  print: 'Print',
  lab: 'Lab',
  failed: 'This screen could not be shown',
  reload: 'Reload',
  dismiss: 'Dismiss',
  undo: 'Undo',
  noLanguage: 'That language could not be loaded. Check the connection and try again.',
  notLoaded: (cause: string) => `Part of this screen could not be loaded: ${cause}.`,
  noWorker: (cause: string) => `work in the background could not run${cause && ` (${cause})`}`,
  localOnly:
    'The address works only on this computer. Others can paste it into Open in their own Shadewright.',

  settings: 'Settings',
  language: 'Language',
  theme: 'Theme',
  auto: 'Device',
  light: 'Light',
  dark: 'Dark',
  showErrors: 'Mark broken rules as I play',
  showProgress: 'Dim finished clues and count blocks',
  showCoordinates: 'Number the rows and columns',
  showTimer: 'Show the time',
});
