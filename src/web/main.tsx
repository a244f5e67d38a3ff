import './styles/theme.css';
import './styles/controls.css';
import './styles/shell.css';
import { render } from 'preact';
import { App } from './app.js';

render(<App />, document.getElementById('app') as HTMLElement);
