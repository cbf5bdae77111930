import * as v from 'valibot';
import burnside from '../../campaigns/burnside-1862.json' with { type: 'json' };
import early from '../../campaigns/early-1864.json' with { type: 'json' };
import gettysburg from '../../campaigns/gettysburg-1863.json' with { type: 'json' };
import northRiver from '../../campaigns/maps/north-river.json' with { type: 'json' };
import potomac from '../../campaigns/maps/potomac.json' with { type: 'json' };
import rappahannock from '../../campaigns/maps/rappahannock.json' with { type: 'json' };
import theatre from '../../campaigns/maps/theatre.json' with { type: 'json' };
import virginia from '../../campaigns/maps/virginia.json' with { type: 'json' };
import maryland from '../../campaigns/maryland-1862.json' with { type: 'json' };
import memphis from '../../campaigns/memphis-1862.json' with { type: 'json' };
import overland from '../../campaigns/overland-1864.json' with { type: 'json' };
import petersburg from '../../campaigns/petersburg-1864.json' with { type: 'json' };
import piedmont from '../../campaigns/piedmont-1864.json' with { type: 'json' };
import valley from '../../campaigns/valley-1864.json' with { type: 'json' };
import war1861 from '../../campaigns/war-1861.json' with { type: 'json' };
import war1862 from '../../campaigns/war-1862.json' with { type: 'json' };
import west from '../../campaigns/west-1861.json' with { type: 'json' };
import { at } from '../engine/lists';
import { once } from '../engine/once';
import { CampaignError, type Problem } from '../engine/problem';
import type { RulesetTypes } from '../engine/ruleset';
import { loadRules, rulesOf, type Setup, GAME_NAMES } from '../games/registry';
import { readAs, readMap } from './read';

await loadRules(...GAME_NAMES);

const MAP_FILES = [virginia, theatre, northRiver, rappahannock, potomac];

export const MAPS = MAP_FILES.map(readMap);

const FILES = [
  valley,
  overland,
  gettysburg,
  petersburg,
  memphis,
  war1862,
  war1861,
  piedmont,
  early,
  burnside,
  maryland,
  west,
];

/** Only defaults are filled in. The whole check would take a phone a third of a second, so the tests make it. */
function trusted<T extends RulesetTypes>(ruleset: string, file: { map: string }): Setup<T> {
  const rules = rulesOf<T>(ruleset);
  return {
    ruleset,
    campaign: v.parse(rules.schema, file),
    map: at(
      MAPS,
      MAPS.findIndex(({ id }) => id === file.map),
    ),
  };
}

export const shippedCampaigns = once((): readonly Setup[] =>
  FILES.map((file) => trusted(v.parse(v.picklist(GAME_NAMES), file.ruleset), file)),
);

export function findCampaign(id: string): Setup | undefined {
  return shippedCampaigns().find(({ campaign }) => campaign.id === id);
}

/** A shipped campaign as a file to edit, with its map written into it if that is to be edited too. */
export function shippedText(id: string, withMap: boolean): string {
  const file = FILES.find((each) => each.id === id);
  const map = withMap ? MAP_FILES.find((each) => each.id === file?.map) : file?.map;
  return `${JSON.stringify({ ...file, map }, null, 2)}\n`;
}

/** A shipped campaign with some of it changed, read and checked like any other. */
export function variantOf<T extends RulesetTypes>(ruleset: string, file: Record<string, unknown>): Setup<T> {
  const problems: Problem[] = [];
  const setup = readAs<T>(ruleset, file, MAPS, problems);
  if (!setup || problems.length > 0) throw new CampaignError(problems);
  return setup;
}
