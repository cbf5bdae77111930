// Levies, depots and stations: each pays once, to a block that ends its side's turn there.
import * as v from 'valibot';
import { at, lastOf } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name } from '../../../../engine/map-file';
import { Flag, Side, someOf, Vp } from '../../../../engine/schema';
import { halves, SIDE } from '../../../../engine/words';
import type { Move } from '../actions';
import type { Kind } from '../campaign';
import { type Game, updateAlmanac } from '../game';
import { moversOf } from '../prospects';
import type { Scenario } from '../scenario';
import { type Placed, type SpecialProspect, specialRule } from '../special-rule';
import { blocksIn, isCavalry, isInfantry, type State } from '../state';
import { almanacOf } from '../today';
import { award } from '../victory';
import type { View } from '../view';
import { namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('spoils'),
  title: Name,
  side: Side,
  places: someOf(v.strictObject({ area: Id, vp: Vp })),
  cavalryToo: Flag,
  feeds: Flag,
  wrecks: Flag,
});

/** A place that pays once, to a block that ends its side's turn there. */
export interface Spoil extends Placed {
  title: string;
  side: Side;
  area: AreaId;
  vp: number;
  cavalryToo: boolean;
  feeds: boolean;
  wrecks: boolean;
}

declare module '../special-parts' {
  interface SpecialProspects {
    spoil: { title: string; vp: number };
  }
  interface SpecialFields {
    spoils: Spoil[];
  }
  interface SpecialAwards {
    spoil: true;
  }
}

export const spoilsRule = specialRule({
  entries: [Entry],
  blank: () => ({ spoils: [] }),
  prepare({ places, ...entry }, fields, find) {
    places.forEach(({ area, vp }, index) => {
      fields.spoils.push({ ...entry, vp, area: find.area(area, `places[${index}].area`) });
    });
  },
  hooks: { playerTurnEnds: takeSpoils, prospects: spoilsAhead },
  awards: {
    spoil: {
      name: ({ spoils }, index) => at(spoils, index).title,
      words(scenario, { index }, earned) {
        const { title, area } = at(scenario.spoils, index);
        return `${title} at ${namesOf(scenario).area(area)}: ${earned}.`;
      },
    },
  },
});

export function spoilsLeft({ spoils }: Scenario, { awards }: Pick<State, 'awards'>) {
  return spoils.flatMap((spoil, index) =>
    awards.some((each) => each.source === 'spoil' && each.index === index) ? [] : { ...spoil, index },
  );
}

export const takesSpoil = ({ cavalryToo }: Spoil, block: { kind: Kind }) =>
  isInfantry(block) || (cavalryToo && isCavalry(block));

function takeSpoils(game: Game): void {
  const { scenario, state } = game;
  for (const spoil of spoilsLeft(scenario, state)) {
    const { side, vp, index, area, wrecks } = spoil;
    if (side !== state.active || !blocksIn(state, area, side).some((block) => takesSpoil(spoil, block)))
      continue;
    award(game, { side, vp, source: 'spoil', index, area });
    if (wrecks) updateAlmanac(game, { wrecked: [...almanacOf(state).wrecked, area] });
  }
}

function spoilsAhead(scenario: Scenario, view: View, move: Move): SpecialProspect[] {
  return spoilsLeft(scenario, view)
    .filter((spoil) => spoil.side === view.active && spoil.area === lastOf(move.path))
    .filter((spoil) => moversOf(view, move).some((block) => takesSpoil(spoil, block)))
    .map(({ title, vp }) => ({ kind: 'spoil', title, vp }));
}

/** Where the active side has taken stores this turn. */
export function storesTaken({ spoils }: Scenario, { awards, active, turn }: State): AreaId[] {
  return awards
    .filter((each) => each.source === 'spoil' && each.side === active && each.turn === turn)
    .map(({ index }) => at(spoils, index))
    .flatMap(({ feeds, area }) => (feeds ? area : []));
}

export const spoilWords = ({ title, vp, side, cavalryToo }: Spoil) =>
  `${title}: ${halves(vp)} VP, once, when ${SIDE[side]} infantry${cavalryToo ? ' or cavalry' : ''} ends its turn here.`;
