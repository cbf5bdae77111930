export { GameScreen } from './game/GameScreen';
export { GuideScreen } from './guide/GuideScreen';
export { ShippedSketch } from './home/CampaignSketch';
export { OwnCampaigns } from './home/OwnCampaigns';
export { ShippedCampaigns } from './home/ShippedCampaigns';
export { Rulebook } from './rulebook/Rulebook';
