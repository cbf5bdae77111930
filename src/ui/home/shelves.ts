export { ShippedSketch } from './CampaignSketch';
export { OwnCampaigns } from './OwnCampaigns';
export { ShippedCampaigns } from './ShippedCampaigns';
