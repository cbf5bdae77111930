import { findCampaign } from '../../../../../src/campaign/catalogue';
import type { BlockTypes } from '../../../../../src/games/blocks/rules';
import { inDeeperFog, refereeFor, type Setup } from '../../../../../src/games/registry';
import type { Example } from './example';

function campaign(id: string) {
  const setup = findCampaign(id) as Setup<BlockTypes>;
  return { id, setup, referee: refereeFor(setup) };
}

export const VALLEY = campaign('valley-1864');
export const GETTYSBURG = campaign('gettysburg-1863');
export const PETERSBURG = campaign('petersburg-1864');
export const PIEDMONT = campaign('piedmont-1864');
export const EARLY = campaign('early-1864');
export const BURNSIDE = campaign('burnside-1862');
export const MARYLAND = campaign('maryland-1862');

export function foggy({ id, setup: plain }: typeof VALLEY) {
  const setup = inDeeperFog(plain)!;
  return { id: `${id} in deeper fog`, setup, referee: refereeFor(setup) };
}

export const CAMPAIGNS = [
  VALLEY,
  campaign('overland-1864'),
  GETTYSBURG,
  PETERSBURG,
  PIEDMONT,
  EARLY,
  BURNSIDE,
  MARYLAND,
  foggy(VALLEY),
  foggy(EARLY),
];

/** Puts blocks where a test wants them, in place of any enemy there, which spares it the march. */
export function put(game: Example, places: Record<string, string>) {
  const state = structuredClone(game.state);
  for (const [name, place] of Object.entries(places)) {
    const [block, area] = [state.blocks[game.id(name)], game.area(place)];
    for (const other of state.blocks.filter((b) => b.area === area && b.side !== block.side)) {
      Object.assign(other, { status: 'lost', area: -1, sp: 0 });
    }
    block.area = area;
    state.control = state.control.with(area, block.side);
  }
  game.state = state;
  return game;
}
