import { hexLookup } from '../../../engine/hex-lookup';
import { type Ends, type Hexes, sideBetween } from '../../../engine/hexes';
import type { AreaId, GameMap } from '../../../engine/map';
import { idsOf, mapLookup } from '../../../engine/map-lookup';
import { indexer, type Problem } from '../../../engine/problem';
import type { Campaign } from './campaign';
import { isRiver } from './ground';

/** Finds what a campaign names, noting in `problems` each name that is not there. */
export function lookup(campaign: Campaign, map: GameMap, hexes: Hexes, problems: Problem[]) {
  const numbered = hexLookup(hexes, problems);
  const { region } = mapLookup(map, problems);
  const note = (place: string, problem: string) => void problems.push({ place, problem });
  const among = (noun: string, list: readonly { id: string; name: string }[]) =>
    indexer(
      noun,
      idsOf(list),
      problems,
      `${noun}s`,
      list.map(({ name }) => name),
    );
  const unit = among('unit', campaign.units);
  return {
    campaign,
    hexes,
    note,
    hex: numbered.hex,
    unit,
    units: (ids: readonly string[], place: string) => ids.map((id) => unit(id, place)),
    leader: among('leader', campaign.leaders),
    where: (text: string, place: string): AreaId[] =>
      /^\s*\d/.test(text) ? numbered.list(text, place) : region(text, place),
    checkTurn: (turn: number, place: string) => {
      if (turn > campaign.turns) note(place, `the last turn is ${campaign.turns}`);
    },
    nameOf: (hex: AreaId) => map.areas[hex]?.name ?? '',
    nameOfUnit: (id: number) => campaign.units[id]?.name ?? '',
    sideOfUnit: (id: number) => campaign.units[id]?.side,
    /** Two hexes that a river parts. */
    banks(numbers: readonly string[], place: string): Ends {
      const ends = numbered.ends(numbers, place);
      const side = sideBetween(hexes, ...ends);
      if (side && !isRiver(side)) note(place, `no river parts ${numbers.join(' and ')}`);
      return ends;
    },
  };
}

export type Lookup = ReturnType<typeof lookup>;
