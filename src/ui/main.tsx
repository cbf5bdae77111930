import './fonts.css';
import './theme.css';
import './base.css';
import './common/buttons.css';
import './common/dialog.css';
import './common/dice.css';
import { render } from 'preact';
import { openStore } from '../storage/database';
import { App } from './App';
import { followTheme } from './settings/theme';

followTheme();
render(<App store={openStore()} />, document.getElementById('app') ?? document.body);
