// All of the home screen that needs a campaign's own file. It is fetched after the first screen.
export { loadShipped, loadShippedText } from '../../campaign/shipped';
export { newGame } from '../../play/new-game';
export { NewGameBriefing } from './NewGameBriefing';
export { CampaignSketch } from './CampaignSketch';
export { readCampaignFile, readStoredCampaigns } from './own-campaign-files';
export { planOf, refusalOf, seated } from './seat-plan';
export { SeatsField } from './SeatsField';
export { waitingIn } from './stored-turns';
