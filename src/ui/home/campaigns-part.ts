// All that needs the campaigns. It is fetched after the top of the home screen.
import { GAME_NAMES } from '../../games/registry';
import { loadCampaignScreens } from '../game/game-parts';

await Promise.all(GAME_NAMES.map(loadCampaignScreens));

export { Importer } from '../files/Importer';
export { ShippedSketch } from './CampaignSketch';
export { OwnCampaigns } from './OwnCampaigns';
export { ShippedCampaigns } from './ShippedCampaigns';
