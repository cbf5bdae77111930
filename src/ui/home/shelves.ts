export { Importer } from '../files/Importer';
export { ShippedSketch } from './CampaignSketch';
export { OwnCampaigns } from './OwnCampaigns';
export { ShippedCampaigns } from './ShippedCampaigns';
