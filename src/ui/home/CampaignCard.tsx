import { calendarOf, type RulesetName, type Setup } from '../../rules';
import { count } from '../common/words';
import { SCREENS } from '../rulesets';
import { CampaignSketch } from './CampaignSketch';

const timeName = (minutes: number) =>
  minutes < 90 ? `${minutes} min` : count(Math.round(minutes / 30) / 2, 'hour');

const lengthOf = ({ campaign: { turns, minutes } }: Setup) =>
  [count(turns, 'turn'), minutes && timeName(minutes)].filter(Boolean).join(' · ');

export const factsOf = (setup: Setup) => `${SCREENS[setup.ruleset].name} · ${lengthOf(setup)}`;

export function CampaignCard<K extends RulesetName>({
  setup,
  first,
  onChoose,
}: {
  setup: Setup<K>;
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
          {calendarOf(setup).year} · {SCREENS[setup.ruleset].name}
        </span>{' '}
        <span class="note">{lengthOf(setup)}</span>{' '}
        {first && <span class="first-choice note">Play this one first</span>}
      </span>
    </button>
  );
}
