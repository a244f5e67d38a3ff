import './styles/theme.css';
import './styles/controls.css';
import './styles/forms.css';
import './styles/shell.css';
import { render } from 'preact';
import { App } from './app.js';
import { cacheForOffline } from './shell/offline.js';

render(<App />, document.getElementById('app') as HTMLElement);
if (import.meta.env.PROD) cacheForOffline();
