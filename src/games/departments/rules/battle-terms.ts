// What each side brings to a battle.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import {
  commanderOf,
  experienceAmong,
  experienceOf,
  forcesAt,
  hasQuarrel,
  leadingForce,
  menAmong,
  menIn,
  mostMen,
  squadronsAt,
} from './forces';
import { holderOf, roadBetween, type Scenario } from './scenario';
import type { Battle, Command, Contact, Force, Party, Strength, Term, TermKind } from './state';

/** Those who come more than this many days after the first miss round one. */
const LATE = 3;
export const FORT = { whole: 4, breached: 2 };

const isOnTheMove = ({ spent, besieged, order }: Force) => !besieged && order?.kind === 'move' && spent > 0;

/** What shelters some defenders. A fort with room for under half of them is only fieldworks. */
export function worksOf(scenario: Scenario, { board }: Command, area: AreaId, defenders: readonly Force[]) {
  const room = holderOf(scenario, board, area) === defenders[0]?.side ? at(board.forts, area) : 0;
  if (mostMen(defenders, isOnTheMove)) return null;
  if (2 * room >= menIn(defenders)) return 'fort';
  return room > 0 || defenders.some(({ fieldworks }) => fieldworks) ? 'fieldworks' : null;
}

/** What a force came over to get here this turn. */
function crossingOf(scenario: Scenario, { back, area, arrived }: Force) {
  if (!back || arrived === 0) return null;
  if (back.by === 'river' || back.by === 'sea') return 'landing';
  const road = roadBetween(scenario, back.to, area);
  return road?.mountain ? 'mountain' : road?.river ? 'river' : null;
}

function strengthOf(
  scenario: Scenario,
  command: Command,
  { area, attacker }: Contact,
  side: Side,
  own: readonly Force[],
  enemy: readonly Force[],
): Strength {
  const terms: Term[] = [];
  const add = (kind: TermKind, value: number, applies = true) =>
    applies && value !== 0 && terms.push({ kind, value });
  const brigades = own.flatMap((force) => force.brigades);
  const men = menIn(own);
  const leading = leadingForce(own);
  const general = leading && commanderOf(leading);
  add('troops', experienceAmong(brigades));
  add('general', general ? experienceOf(general) : 0);
  add('undrilled', -2, 2 * menAmong(brigades, ({ drill }) => drill > 0) > men);
  add('demoralised', -2, 2 * menAmong(brigades, ({ demoralised }) => demoralised) > men);
  add(
    'hungry',
    -1,
    mostMen(own, ({ hungry }) => hungry > 0),
  );
  add('quarrel', -1, own.some(hasQuarrel));
  add('artillery', 1, menIn(own, 'artillery') > menIn(enemy, 'artillery'));
  add('rifles', 1, 2 * menAmong(brigades, ({ rifled }) => rifled) > menIn(own, 'infantry'));
  add(
    'repeaters',
    1,
    own.some(({ gear }) => gear.includes('repeaters')),
  );
  add('squadron', 1, squadronsAt(command, area, side).length > 0);
  if (side !== attacker) {
    const crossings = enemy.map((force) => crossingOf(scenario, force));
    const [crossing] = crossings;
    if (crossing) add(crossing, 1, crossings.every(Boolean));
    const works = worksOf(scenario, command, area, own);
    const isBreached =
      enemy.some(({ gear }) => gear.includes('siege-guns')) ||
      squadronsAt(command, area, attacker).some(({ ships }) => ships.includes('mortar-boat'));
    if (works) add(works, works === 'fieldworks' ? 1 : FORT[isBreached ? 'breached' : 'whole']);
  }
  return { men, cavalry: menIn(own, 'cavalry'), terms };
}

/** The battle between all who are in the area. It serves as well for forces that are only supposed to be there. */
export function openBattle(scenario: Scenario, command: Command, contact: Contact): Battle {
  const all = bySide((side) => forcesAt(command, contact.area, side));
  const first = bySide((side) => all[side].filter(({ arrived }) => arrived <= contact.day + LATE));
  const parties = bySide((side): Party => {
    const leading = leadingForce(all[side]) ?? at(all[side], 0);
    const general = commanderOf(leading);
    const { seat } = at(scenario.departments, leading.department);
    return {
      department: leading.department,
      general: general ? { name: general.name, battles: general.battles } : null,
      first: strengthOf(scenario, command, contact, side, first[side], first[enemyOf(side)]),
      later: strengthOf(scenario, command, contact, side, all[side], all[enemyOf(side)]),
      delegated: command.board.seats.some(({ id, delegates }) => id === seat && delegates),
    };
  });
  const inFort = parties[enemyOf(contact.attacker)].first.terms.some(({ kind }) => kind === 'fort');
  return { ...contact, inFort, parties, rounds: [], opening: null };
}
