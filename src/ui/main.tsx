import './fonts.css';
import './theme.css';
import './base.css';
import './common/buttons.css';
import './common/dialog.css';
import './common/dice.css';
import { render } from 'preact';
import { openStore } from '../storage/database';
import { App } from './App';
import { watchForCrashes } from './crash';
import { guardAgainstDoubleTaps } from './double-tap';
import { LAZY_PARTS } from './lazy-parts';
import { route } from './route';
import { followTheme } from './settings/theme';

// A game's screens are the longest wait of its start.
if (route.value.kind === 'game') void LAZY_PARTS.game.fetch();
followTheme();
watchForCrashes();
guardAgainstDoubleTaps();
render(<App store={openStore()} />, document.getElementById('app') ?? document.body);
document.getElementById('stalled')?.remove();
