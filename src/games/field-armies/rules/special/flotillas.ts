// Each side's gunboats: one flotilla, in plain view. The crossings and landings that it closes are in ground.ts.
import * as v from 'valibot';
import { at, lastOf } from '../../../../engine/lists';
import { type AreaId, extended } from '../../../../engine/map';
import { Id, whole } from '../../../../engine/map-file';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../../engine/side';
import { open } from '../../../../engine/witness';
import { SIDE } from '../../../../engine/words';
import type { Refusal, Sortie } from '../actions';
import { seasonOf } from '../calendar';
import type { Event, EventOf } from '../events';
import { type Game, spend, tell } from '../game';
import { useMarker } from '../movement';
import type { EventLine, Names } from '../names';
import { isFortification, type Scenario } from '../scenario';
import { specialRule } from '../special-rule';
import type { Board, Flotilla, View } from '../state';
import { checkPoints, earn } from './points';

export const STEAM_RP = 1;
const STEAM_REACHES = 8;

export const GUNBOAT_WORDS =
  'Gunboats close their landing to the enemy’s boats and crossings, open it to yours, and cancel his bonus for defending the river there.';

const SideEntry = v.strictObject({ base: Id, strength: whole(1, 9) });
const Entry = v.strictObject({
  rule: v.literal('flotillas'),
  sides: v.strictObject({ union: SideEntry, confederate: SideEntry }),
  points: v.optional(whole(0, 99), 0),
});

/** The entry, with its bases found on the map. */
interface Rule {
  sides: BySide<{ base: AreaId; strength: number }>;
  points: number;
}

interface GunboatFight {
  attacker: Side;
  /** As they began, the attacker's first. */
  strengths: readonly [number, number];
  /** What is left of the loser, and where. */
  left: Flotilla | null;
}

declare module '../special-parts' {
  interface SpecialSorties {
    steam: true;
  }
  interface SpecialEvents {
    steamed: { path: readonly AreaId[] };
    /** It is the winner's. The attacker's die comes first. */
    'gunboats-fought': { area: AreaId; faces: readonly number[]; sunk: boolean; fight?: GunboatFight };
  }
}

export const flotillasRule = specialRule({
  schema: Entry,
  prepare({ sides, points }, names, place) {
    const baseOf = (side: Side) => names.area(sides[side].base, `${place}.sides.${side}.base`);
    const rule = { sides: bySide((side) => ({ ...sides[side], base: baseOf(side) })), points };
    return {
      turnBegins: (game) => refit(game, rule),
      sortie: {
        type: 'steam',
        targets: (scenario, { board }, { side }) =>
          canPay(board, side) ? landingsOf(scenario, board, side) : [],
        refusal: steamRefusal,
        carryOut: (game, sortie) => steam(game, sortie, rule),
      },
    };
  },
  check(entry, scenario, note) {
    const { map, home } = scenario;
    checkPoints(entry, scenario, note);
    for (const side of SIDES) {
      const base = map.areas.findIndex(({ id }) => id === entry.sides[side].base);
      if (home[base] !== side || at(map.reaches, base).length === 0)
        note('it must be a river landing in this side’s own country', `sides.${side}.base`);
    }
  },
  describe: () => `Each side has a flotilla. ${GUNBOAT_WORDS}`,
  events: {
    steamed: {
      othersSee: open,
      words: (names, { side, path }) =>
        `${side ? SIDE[side] : ''} gunboats steamed to ${names.area(lastOf(path))}.`,
    },
    'gunboats-fought': { othersSee: open, words: gunboatLines },
  },
});

/** The way to each landing that a side's flotilla can reach. It stops short of an enemy fort, and at enemy gunboats. */
export function cruisesOf(scenario: Scenario, board: Board, side: Side): (readonly AreaId[])[] {
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  if (!own) return [];
  const isOpen = (area: AreaId) =>
    board.control[area] === side || (board.control[area] !== null && !isFortification(scenario, area));
  const reached = new Set([own.area]);
  const paths: (readonly AreaId[])[] = [[own.area]];
  for (const path of paths) {
    const from = path.at(-1) ?? own.area;
    if (path.length > STEAM_REACHES || from === enemy?.area) continue;
    for (const to of scenario.map.reaches[from] ?? []) {
      if (reached.has(to)) continue;
      reached.add(to);
      // The river past neutral Kentucky is free to all, but its landings are not.
      if (isOpen(to) || board.control[to] === null) paths.push(extended(path, to));
    }
  }
  return paths.slice(1).filter((path) => isOpen(path.at(-1) ?? own.area));
}

const landingsOf = (scenario: Scenario, board: Board, side: Side) =>
  cruisesOf(scenario, board, side).map(lastOf);

const canPay = ({ accounts }: Board, side: Side) => accounts[side].left >= STEAM_RP;

function steamRefusal(scenario: Scenario, { board }: View, { area }: Sortie): Refusal | null {
  if (!landingsOf(scenario, board, board.active).includes(area)) return 'no-cruise';
  return canPay(board, board.active) ? null : 'not-enough-rp';
}

function steam(game: Game, { army, area }: Sortie, { sides, points }: Rule): void {
  const { scenario, board, dice } = game;
  const side = board.active;
  const path = cruisesOf(scenario, board, side).find((each) => each.at(-1) === area);
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  if (!own || !path) throw new Error('No flotilla can go there.');
  spend(game, side, STEAM_RP);
  useMarker(game, army);
  tell(game, { type: 'steamed', side, path });
  if (enemy?.area !== area) return setFlotilla(game, side, { ...own, area });

  const faces = [dice.roll(), dice.roll()] as const;
  const won = faces[0] + own.strength > faces[1] + enemy.strength;
  const [winner, loser] = won ? [side, enemyOf(side)] : [enemyOf(side), side];
  const beaten = won ? enemy : own;
  // The attacker goes back whence he came, and a defender to his base, if it is still his.
  const base = heldBase(board, loser, sides[loser].base);
  const refuge = won ? (base === area ? null : base) : own.area;
  const left =
    refuge === null || beaten.strength === 1 ? null : { area: refuge, strength: beaten.strength - 1 };
  if (won) setFlotilla(game, side, { ...own, area });
  setFlotilla(game, loser, left);
  const fight = { attacker: side, strengths: [own.strength, enemy.strength] as const, left };
  tell(game, { type: 'gunboats-fought', side: winner, area, faces, sunk: left === null, fight });
  earn(game, { side: winner, source: 'gunboats', area, points });
}

function setFlotilla({ board }: Game, side: Side, flotilla: Flotilla | null): void {
  board.flotillas = bySide((each) => (each === side ? flotilla : (board.flotillas?.[each] ?? null)));
}

const heldBase = ({ control }: Board, side: Side, base: AreaId) => (control[base] === side ? base : null);

/** At the start, and each spring, a side that holds its base brings its flotilla up to strength or builds another. */
function refit(game: Game, { sides }: Rule): void {
  const { board } = game;
  if (board.flotillas && seasonOf(board.turn) !== 'spring') return;
  for (const side of SIDES) {
    const base = heldBase(board, side, sides[side].base);
    const area = board.flotillas?.[side]?.area ?? base;
    const blockaded = area === board.flotillas?.[enemyOf(side)]?.area;
    if (base !== null && area !== null && !blockaded)
      setFlotilla(game, side, { area, strength: sides[side].strength });
  }
}

/** An older game's event does not say who attacked, but the cruise just `before` it does. */
function gunboatLines(names: Names, event: EventOf<'gunboats-fought'>, before?: Event): EventLine[] {
  const { side: winner, area, faces, sunk, fight } = event;
  const attacker = fight?.attacker ?? (before?.type === 'steamed' ? before.side : null);
  if (!winner) return [];
  const loser = enemyOf(winner);
  const totalOf = (nth: number) => at(faces, nth) + (fight?.strengths[nth] ?? 0);
  const rolls = (attacker ? [attacker, enemyOf(attacker)] : []).map((side, nth): EventLine => {
    const sum = fight ? `: ${at(faces, nth)} + strength ${fight.strengths[nth]} makes ${totalOf(nth)}` : '';
    return {
      side,
      text: `${SIDE[side]} gunboats ${nth === 0 ? 'attacked' : 'defended'}${sum}.`,
      faces: [at(faces, nth)],
    };
  });
  const won = `${SIDE[winner]} gunboats won at ${names.area(area)}${fight && totalOf(0) === totalOf(1) ? ', as the defender in a tie' : ''}`;
  const fate = sunk
    ? `, and sank the ${SIDE[loser]} flotilla`
    : `. The ${SIDE[loser]} flotilla lost 1 strength and fell back${fight?.left ? ` to ${names.area(fight.left.area)}, with ${fight.left.strength} left` : ''}`;
  return [...rolls, { side: winner, text: `${won}${fate}.` }];
}

/** For an area that is not among the flotilla's landings. */
export function whyNoCruise(scenario: Scenario, board: Board, side: Side, area: AreaId): string {
  const from = board.flotillas?.[side]?.area;
  if (area === from) return 'The gunboats are there already.';
  if (!scenario.map.reaches[area]?.length) return 'It is not a river landing.';
  if (board.control[area] === null) return 'Gunboats cannot stop in neutral Kentucky.';
  if (board.control[area] !== side && isFortification(scenario, area)) return 'It is an enemy fortification.';
  const near = new Set(from === undefined ? [] : [from]);
  for (let reach = 0; reach < STEAM_REACHES; reach++)
    for (const landing of [...near].flatMap((each) => at(scenario.map.reaches, each))) near.add(landing);
  return near.has(area)
    ? 'An enemy fortification or flotilla is in the way.'
    : `It is not within ${STEAM_REACHES} landings by river.`;
}
