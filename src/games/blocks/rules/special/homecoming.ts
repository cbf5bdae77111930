// The enemy scores for each of a side's infantry blocks that does not end the game in a region.
import * as v from 'valibot';
import type { AreaId } from '../../../../engine/map';
import { Id, Name } from '../../../../engine/map-file';
import { Side, Vp } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { halves, NATION, SIDE } from '../../../../engine/words';
import type { Game } from '../game';
import { type EntryOf, specialRule } from '../special-rule';
import { isInfantry } from '../state';
import { award } from '../victory';

const Entry = v.strictObject({
  rule: v.literal('getting-home'),
  title: Name,
  side: Side,
  vp: Vp,
  region: Id,
  where: Name,
});

export interface Homecoming extends EntryOf<typeof Entry> {
  areas: readonly AreaId[];
}

declare module '../special-parts' {
  interface SpecialFields {
    homecoming: Homecoming | null;
  }
  interface SpecialAwards {
    homecoming: true;
  }
}

export const homecomingRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ homecoming: null }),
  prepare(entry, fields, find) {
    fields.homecoming = { ...entry, areas: find.region(entry.region, 'region') };
  },
  check({ homecoming }, report) {
    if (homecoming?.areas.length === 0) report(`${homecoming.place}.region`, 'it has no area in play');
  },
  describe({ homecoming }) {
    if (!homecoming) return [];
    const { side, vp, where } = homecoming;
    return [
      `The ${NATION[enemyOf(side)]} scores ${halves(vp)} VP for each ${SIDE[side]} infantry block that is lost, or does not end the campaign ${where}.`,
    ];
  },
  hooks: { finalScoring: scoreHomecoming },
  awards: { homecoming: { name: ({ homecoming }) => homecoming?.title ?? '' } },
});

/** A block that has been destroyed is not home either. */
function scoreHomecoming(game: Game): void {
  const { scenario, state } = game;
  if (!scenario.homecoming) return;
  const { side, areas, vp } = scenario.homecoming;
  const absent = state.blocks.filter(
    (block) =>
      block.side === side && isInfantry(block) && block.status !== 'due' && !areas.includes(block.area),
  );
  if (absent.length > 0)
    award(game, { side: enemyOf(side), vp: vp * absent.length, source: 'homecoming', index: 0 });
}
