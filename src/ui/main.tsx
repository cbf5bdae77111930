import './fonts.css';
import './theme.css';
import './base.css';
import './common/buttons.css';
import './common/dialog.css';
import './common/dice.css';
import { render } from 'preact';
import { openStore } from '../storage/database';
import { App } from './App';
import { fetchRest } from './later';
import { PRESSES } from './map/press/presses';
import { route } from './route';
import { followTheme } from './settings/theme';
import { watchForUpdates } from './updates';

followTheme();
render(<App store={openStore()} />, document.getElementById('app') ?? document.body);
const goOn = () => {
  fetchRest();
  PRESSES.ground.warm(null);
  if (import.meta.env.PROD) watchForUpdates();
};
// On a slow line the home screen comes first.
if (route.value.kind === 'home') requestAnimationFrame(() => setTimeout(goOn));
else {
  goOn();
  PRESSES.print.warm(null);
}
