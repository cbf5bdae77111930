import { useEffect, useState } from 'preact/hooks';
import { findCampaign } from '../../campaign/catalogue';
import { unique } from '../../engine/lists';
import type { RulesetTypes } from '../../engine/ruleset';
import { refereeFor, type Setup } from '../../games/registry';
import { MapSketch } from '../map/MapSketch';
import { campaignScreensOf } from '../game/game-parts';

/** More names than this would not fit a small map. */
const MOST_OBJECTIVES = 9;

interface Props<T extends RulesetTypes> {
  setup: Setup<T>;
  objectives?: boolean;
}

function sketchOf<T extends RulesetTypes>({ setup, objectives }: Props<T>) {
  const { scenario } = refereeFor(setup);
  const { thrustOf, objectivesOf } = campaignScreensOf(setup);
  const { side, path } = thrustOf(scenario);
  const ends = path.filter((_, step) => step === 0 || step === path.length - 1);
  const places = objectives ? objectivesOf(scenario).slice(0, MOST_OBJECTIVES) : [];
  return { map: scenario.map, areas: unique([...ends, ...places]), arrow: { path, tone: side } };
}

/** A campaign's main thrust, and if asked the chief places that it is fought for. */
export function CampaignSketch<T extends RulesetTypes>(props: Props<T>) {
  const [sketch, setSketch] = useState<ReturnType<typeof sketchOf>>();
  // Each in a task of its own, so that a shelf of them does not hold up a tap.
  useEffect(() => {
    const timer = setTimeout(() => setSketch(sketchOf(props)));
    return () => clearTimeout(timer);
  }, [props.setup]);
  return (
    <span class="sketch" aria-hidden>
      {sketch && <MapSketch {...sketch} />}
    </span>
  );
}

/** For a saved game. It shows the campaign and not the position, which has secrets. */
export function ShippedSketch({ id }: { id: string }) {
  const setup = findCampaign(id);
  return setup ? <CampaignSketch setup={setup} /> : null;
}
