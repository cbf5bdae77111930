import type { RulesetTypes } from '../../engine/ruleset';
import { calendarOf, gameNamed, type Setup } from '../../games/registry';
import { count } from '../common/words';
import { CampaignSketch } from './CampaignSketch';

const timeName = (minutes: number) =>
  minutes < 90 ? `${minutes} min` : count(Math.round(minutes / 30) / 2, 'hour');

const lengthOf = ({ campaign: { turns, minutes } }: Setup) =>
  [count(turns, 'turn'), minutes && timeName(minutes)].filter(Boolean).join(' · ');

export const factsOf = (setup: Setup) => `${gameNamed(setup.ruleset).title} · ${lengthOf(setup)}`;

export function CampaignCard<T extends RulesetTypes>({
  setup,
  first,
  onChoose,
}: {
  setup: Setup<T>;
  /** It is the one for a newcomer. */
  first?: boolean;
  onChoose: () => void;
}) {
  return (
    <button type="button" class="card campaign" onClick={onChoose}>
      <CampaignSketch setup={setup} />
      <span class="caption">
        <b class="clamped">{setup.campaign.title}</b>{' '}
        <span class="note">
          {calendarOf(setup).year} · {gameNamed(setup.ruleset).title}
        </span>{' '}
        <span class="note">{lengthOf(setup)}</span>{' '}
        {first && <span class="first-choice note">Play this one first</span>}
      </span>
    </button>
  );
}
