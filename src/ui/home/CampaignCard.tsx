import type { ComponentChildren } from 'preact';
import type { CampaignListing } from '../../campaign/listing';
import { gameNamed, turnNameOf } from '../../games/registry';
import { count } from '../common/words';

const timeName = (minutes: number) =>
  minutes < 90 ? `${minutes} min` : count(Math.round(minutes / 30) / 2, 'hour');

const lengthOf = ({ ruleset, turns, minutes }: CampaignListing) =>
  [count(turns, turnNameOf(ruleset)), minutes && timeName(minutes)].filter(Boolean).join(' · ');

export const factsOf = (listing: CampaignListing) =>
  `${gameNamed(listing.ruleset).title} · ${lengthOf(listing)}`;

interface Props {
  listing: CampaignListing;
  picture: ComponentChildren;
  /** It is the one for a newcomer. */
  first?: boolean;
  /** A player's own campaigns differ in their ids, and need differ in nothing else. */
  own?: boolean;
  onChoose: () => void;
}

export function CampaignCard({ listing, picture, first, own, onChoose }: Props) {
  return (
    <button type="button" class="card campaign" onClick={onChoose}>
      {picture}
      <span class="caption">
        <b class="clamped">{listing.title}</b>{' '}
        <span class="note">
          {listing.year} · {gameNamed(listing.ruleset).title}
        </span>{' '}
        <span class="note">{lengthOf(listing)}</span>{' '}
        {own && <span class="flagged note clamped">Your own: {listing.id}</span>}
        {first && <span class="flagged note">Play this one first</span>}
      </span>
    </button>
  );
}
