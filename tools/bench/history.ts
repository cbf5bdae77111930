import { campaignsAsked } from './matches';

await import('./block-history');
if (campaignsAsked().some(({ campaign }) => campaign.id === 'war-1861')) await import('./field-army-history');
await import('./daily-march-history');
await import('./department-history');
await import('./brigade-history');
