import { GAME_NAMES, loadRules } from '../src/games/registry';

await loadRules(...GAME_NAMES);
