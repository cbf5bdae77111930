// Blocks bought with VP. The price is public; the day of arrival, like a raider's, is not.
import * as v from 'valibot';
import type { Dice } from '../../../../engine/dice';
import { at, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name } from '../../../../engine/map-file';
import { Ids, Turn, Vp } from '../../../../engine/schema';
import { enemyOf, type Side } from '../../../../engine/side';
import { anyOf, count, halves, NATION } from '../../../../engine/words';
import type { ActionOf } from '../actions';
import type { Army } from '../allocations';
import { arrive } from '../arrivals';
import { repeats } from '../checks';
import { listed, offered } from '../choices';
import { type Game, tell } from '../game';
import type { BlockId, Scenario } from '../scenario';
import { type Placed, type ReportProblem, specialRule } from '../special-rule';
import type { Block, State } from '../state';
import { type Ground, isFriendly } from '../supply';
import { armyOf, lastUpkeep, upkeepFrom } from '../upkeep';
import { award } from '../victory';
import type { View } from '../view';
import { dueOn, namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('block-for-vp'),
  title: Name,
  block: Id,
  vp: Vp,
  orAt: Ids,
  /** The first turn on which it may be called, and the turns that it takes if no die decides. */
  from: v.optional(Turn),
  takes: v.optional(Turn),
  /** The enemy scores the VP, in place of its own side giving them up. */
  toEnemy: v.optional(v.boolean()),
});

/** A block that comes only if its side gives up VP for it. */
export interface Call extends Placed {
  title: string;
  side: Side;
  block: BlockId;
  vp: number;
  areas: readonly AreaId[];
  from?: number;
  takes?: number;
  toEnemy?: boolean;
}

declare module '../special-parts' {
  interface SpecialFields {
    calls: Call[];
  }
  interface SpecialActions {
    call: { block: BlockId };
    arrive: { block: BlockId; area: AreaId };
  }
  interface SpecialEvents {
    called: { index: number; die: number | null; returns: number };
    'arrival-waits': { block: BlockId };
  }
  interface SpecialAwards {
    call: true;
  }
}

export const callsRule = specialRule({
  entries: [Entry],
  blank: () => ({ calls: [] }),
  holdsBack: ({ block }) => [block],
  prepare(entry, fields, find) {
    const block = find.block(entry.block, 'block');
    const { side, area: own } = find.units[block] ?? { side: find.campaign.first, area: -1 };
    const areas = unique([own, ...entry.orAt.map((id) => find.area(id, 'orAt'))]);
    fields.calls.push({ ...entry, side, block, areas });
  },
  check: checkCalls,
  topic: 'reinforcements',
  describe: (scenario) =>
    scenario.calls.map(
      (each) =>
        `${each.from ? `From turn ${each.from} the` : 'The'} ${NATION[each.side]} may give ${each.toEnemy ? 'the enemy' : 'up'} ${halves(each.vp)} VP to call ${each.title}. ${callWords(scenario, each)}`,
    ),
  hooks: {
    orders: callsOffered,
    imagineBlocks: guessArrivals,
    question: {
      step: 'arrival',
      begin: bringCalled,
      choices: (scenario, view) => listed(arrivalsOffered(scenario, view)),
    },
  },
  actions: {
    call: {
      step: 'orders',
      refusal: (scenario, view, action) =>
        offered(callsOffered(scenario, view).some(({ block }) => block === action.block)),
      apply: call,
    },
    arrive: {
      step: 'arrival',
      refusal: (scenario, view, { block, area }) =>
        offered(arrivalsOffered(scenario, view).some((each) => each.block === block && each.area === area)),
      apply(game, { block, area }) {
        arrive(game, at(game.state.blocks, block), area);
        upkeepFrom(game, 'arrival');
      },
    },
  },
  events: {
    called: {
      secret: true,
      words: (scenario, { index, returns }) =>
        `${namesOf(scenario).block(at(scenario.calls, index).block)}: due ${dueOn(scenario, returns)}.`,
    },
    'arrival-waits': {
      secret: true,
      words: (scenario, { block }) =>
        `${namesOf(scenario).block(block)} must wait: the enemy holds every place where it could arrive.`,
    },
  },
  awards: {
    call: {
      name: ({ calls }, index) => `Calling ${at(calls, index).title}`,
      words: ({ calls }, { side, vp, index }) =>
        vp < 0 ? `The ${NATION[side]} gave up ${halves(-vp)} VP to call ${at(calls, index).title}.` : null,
    },
  },
});

function checkCalls({ campaign, calls }: Scenario, report: ReportProblem): void {
  const offered = repeats();
  for (const { place, block, areas, from = 1, takes = 1 } of calls) {
    const { id, kind, turn } = at(campaign.setup, block);
    if (offered(block)) report(`${place}.block`, `"${id}" is offered twice`);
    if (turn !== undefined) report(`${place}.block`, `"${id}" comes when it is called, so it has no "turn"`);
    if (kind === 'garrison' && areas.length > 1) report(`${place}.orAt`, 'a garrison has only its own area');
    if (campaign.turns === 1) report(place, 'the block could not arrive in a campaign of one turn');
    else if (from + takes > campaign.turns) report(place, 'the block could not arrive before the end');
  }
}

export function turnCalled({ awards }: Pick<State, 'awards'>, index: number): number | undefined {
  return awards.find((each) => each.source === 'call' && each.index === index)?.turn;
}

/** None is offered when the block could not come in time. */
export function callsOffered({ calls, campaign }: Scenario, view: View): ActionOf<'call'>[] {
  return calls
    .filter(({ side }, index) => side === view.active && turnCalled(view, index) === undefined)
    .filter(({ from = 1, takes = 1 }) => view.turn >= from && view.turn + takes <= campaign.turns)
    .map(({ block }) => ({ type: 'call', block }));
}

function call(game: Game, { block }: ActionOf<'call'>): void {
  const { scenario, state, dice } = game;
  const index = scenario.calls.findIndex((each) => each.block === block);
  const { side, vp, takes, toEnemy } = at(scenario.calls, index);
  const turns = takes ?? dice.roll();
  const returns = state.turn + turns;
  at(state.blocks, block).returns = returns;
  award(game, { ...(toEnemy ? { side: enemyOf(side), vp } : { side, vp: -vp }), source: 'call', index });
  tell(game, { type: 'called', side, index, die: takes ? null : turns, returns });
}

export function openAreas({ side, areas }: Call, ground: Ground): AreaId[] {
  return areas.filter((area) => isFriendly(ground, side, area));
}

/** The calls whose blocks have had time to come, and are not yet on the map. */
function answeredCalls({ calls }: Scenario, { own, turn }: Army): Call[] {
  return calls.filter(({ block }) =>
    own.some(({ id, status, returns }) => id === block && status === 'due' && returns > 0 && returns <= turn),
  );
}

/** Where the first block that can come on may do so. */
export function arrivalsOffered(scenario: Scenario, army: Army): ActionOf<'arrive'>[] {
  const next = answeredCalls(scenario, army).find((each) => openAreas(each, army).length > 0);
  return next ? openAreas(next, army).map((area) => ({ type: 'arrive', block: next.block, area })) : [];
}

/** Brings on each block that has only one place to come, and returns whether the next has several. */
function bringCalled(game: Game): boolean {
  const { scenario, state } = game;
  const army = armyOf(state);
  const [arrival, other] = arrivalsOffered(scenario, army);
  if (other) return true;
  if (arrival) {
    arrive(game, at(state.blocks, arrival.block), arrival.area);
    return bringCalled(game);
  }
  for (const { side, block } of answeredCalls(scenario, army))
    tell(game, { type: 'arrival-waits', side, block });
  return false;
}

/** A block that the enemy has called, and that has not come, is due on one of the turns that its die allows. */
function guessArrivals(scenario: Scenario, view: View, blocks: readonly Block[], dice: Dice): void {
  scenario.calls.forEach(({ side, block, takes }, index) => {
    const called = turnCalled(view, index);
    if (side === view.viewer || called === undefined || !view.due.includes(block)) return;
    const latest = called + (takes ?? 6);
    const earliest = takes ? latest : Math.min(lastUpkeep(scenario, view, side) + 1, latest);
    at(blocks, block).returns = earliest + dice.draw(latest - earliest + 1);
  });
}

export function callWords(scenario: Scenario, { block, areas, takes }: Call): string {
  const { name, sp, kind, rating } = at(scenario.units, block);
  const where = anyOf(areas.map(namesOf(scenario).area));
  const strength = kind === 'cavalry' ? `rated ${rating}` : `${sp} SP`;
  return `${name} (${strength}) will arrive at ${where} ${takes ? count(takes, 'turn') : '1 to 6 turns'} later, or wait while the enemy holds ${areas.length > 1 ? 'them' : 'it'}.`;
}
