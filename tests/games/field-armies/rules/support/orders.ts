// Actions in the words of an example. Armies go by letter, and lists are names with spaces between.
import type { Action } from '../../../../../src/games/field-armies/rules/actions';
import { fieldsOf } from '../../../../../src/games/field-armies/rules/battle';
import type { Way } from '../../../../../src/games/field-armies/rules/state';
import { fightingUnits } from '../../../../../src/games/field-armies/rules/battlefield-value';
import type { Example } from './example';
import { isUnits, unitIn, unitsIn, words } from './notation';

export type Said = (game: Example) => Action;

const plain =
  (type: 'pass' | 'pass-rest' | 'consult' | 'discard-all' | 'roll' | 'advance'): Said =>
  () => ({ type });
export const pass = plain('pass');
export const passRest = plain('pass-rest');
export const consult = plain('consult');
export const discardAll = plain('discard-all');
export const roll = plain('roll');
export const advance = plain('advance');

export const lay =
  (number: number): Said =>
  (game) => ({ type: 'lay', card: game.scenario.campaign.cards.findIndex((card) => card.number === number) });

const ofArea =
  (type: 'raid' | 'redoubt' | 'depot' | 'remove-depot') =>
  (area: string): Said =>
  (game) => ({ type, area: game.area(area) });
export const raid = ofArea('raid');
export const redoubt = ofArea('redoubt');
export const depot = ofArea('depot');
export const removeDepot = ofArea('remove-depot');

const ofArmy =
  (type: 'sack' | 'marker' | 'discard' | 'recall') =>
  (army: string): Said =>
  (game) => ({ type, army: game.id(army) });
export const sack = ofArmy('sack');
export const marker = ofArmy('marker');
export const discard = ofArmy('discard');
export const recall = ofArmy('recall');

const sortie =
  (type: 'cavalry-raid' | 'steam') =>
  (army: string, area: string): Said =>
  (game) => ({ type, army: game.id(army), area: game.area(area) });
export const ride = sortie('cavalry-raid');
export const gunboats = sortie('steam');

/** Units and commanders together, as in `IIc Hood Early`. */
function partOf(game: Example, text: string) {
  const commanders = words(text).filter((word) => !isUnits(word));
  return {
    units: unitsIn(words(text).find(isUnits) ?? ''),
    commanders: commanders.map((name) => game.commander(name)),
  };
}

/** `part` is what splits off, if the army does not go whole. */
const go =
  (way: Way) =>
  (army: string, route: string, part?: string): Said =>
  (game) => ({
    type: 'move',
    army: game.id(army),
    way,
    path: [game.sleigh(army).area, ...game.areas(route)],
    ...(part !== undefined && { detach: partOf(game, part) }),
  });
export const march = go('foot');
export const rail = go('rail');
export const steam = go('river');
export const sail = go('sea');

export const send =
  (commander: string, army: string, to: string): Said =>
  (game) => ({ type: 'send', army: game.id(army), commander: game.commander(commander), to: game.id(to) });

const ofCommander =
  (type: 'appoint' | 'assign') =>
  (commander: string, army: string): Said =>
  (game) => ({ type, army: game.id(army), commander: game.commander(commander) });
export const appoint = ofCommander('appoint');
export const assign = ofCommander('assign');

/** The units and juniors that fight, and the unit that fortune would add. */
export const commit =
  (field: string, reserve?: string): Said =>
  (game) => {
    const { units, commanders: juniors } = partOf(game, field);
    return { type: 'commit', units, juniors, reserve: reserve ? unitIn(reserve) : null };
  };

export const removeUnit =
  (unit: string): Said =>
  () => ({ type: 'remove-unit', unit: unitIn(unit) });

/** Each letter is a hit on another unit of that kind; `I!` is two hits on one. */
export const takeHits =
  (hits: string): Said =>
  ({ board }) => {
    const spared: (number | null)[] = [...fightingUnits(fieldsOf(board)[board.active])];
    const struck = [...hits.matchAll(/(\w)(!?)/g)].flatMap(([, letter, twice]) => {
      const place = spared.indexOf(unitIn(letter));
      spared[place] = null;
      return twice ? [place, place] : [place];
    });
    return { type: 'take-hits', struck };
  };

export const retreat =
  (route: string): Said =>
  (game) => {
    const from = game.board.sleighs[game.board.battle?.retreat?.army ?? -1]?.area ?? -1;
    return { type: 'retreat', path: [from, ...game.areas(route)] };
  };

const post =
  (type: 'upgrade' | 'reinforce') =>
  (byArmy: Record<string, string>): Said =>
  (game) => ({
    type,
    units: Object.entries(byArmy).flatMap(([army, units]) =>
      unitsIn(units).map((unit) => ({ army: game.id(army), unit })),
    ),
  });
export const upgrade = post('upgrade');
export const reinforce = post('reinforce');

export const promote =
  (names: string): Said =>
  (game) => ({ type: 'promote', commanders: partOf(game, names).commanders });

/** With no commander named, a stand-in leads. */
export const raise =
  (area: string, part: string): Said =>
  (game) => {
    const { units, commanders } = partOf(game, part);
    const commander = commanders[0] ?? game.scenario.standIns[game.board.active];
    return { type: 'raise', area: game.area(area), units, commander };
  };

export const garrison =
  (army: string, unit: string): Said =>
  (game) => ({ type: 'garrison', army: game.id(army), unit: unitIn(unit) });
