// All that needs the campaigns. It is fetched after the top of the home screen.
export { Importer } from '../files/Importer';
export { ShippedSketch } from './CampaignSketch';
export { OwnCampaigns } from './OwnCampaigns';
export { ShippedCampaigns } from './ShippedCampaigns';
