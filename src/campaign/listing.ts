import { calendarOf, inDeeperFog, refereeFor, type Setup } from '../games/registry';

/** What can be said of a campaign without its file or its game. */
export interface CampaignListing {
  id: string;
  title: string;
  ruleset: string;
  map: string;
  year: number;
  turns: number;
  minutes?: number;
  hasDeeperFog: boolean;
  seats: number;
}

/** An entry of the index that the build makes, with the addresses of its card's pictures. */
export interface ShippedListing extends CampaignListing {
  pictures: { day: string; lamplight: string };
}

export function listingOf(setup: Setup): CampaignListing {
  const { ruleset, campaign } = setup;
  const { id, title, map, turns, minutes } = campaign;
  const { year } = calendarOf(setup);
  const seats = refereeFor(setup).seats.length;
  return { id, title, ruleset, map, year, turns, minutes, hasDeeperFog: inDeeperFog(setup) !== null, seats };
}

const minutesOf = ({ minutes }: CampaignListing) => minutes ?? Number.MAX_SAFE_INTEGER;

/** The order of the home screen. */
export const shortestFirst = (a: CampaignListing, b: CampaignListing) => minutesOf(a) - minutesOf(b);
