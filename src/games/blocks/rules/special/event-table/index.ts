// The roll that opens each turn, and what it does.
import * as v from 'valibot';
import { drawFrom } from '../../../../../engine/dice';
import { at } from '../../../../../engine/lists';
import type { AreaId } from '../../../../../engine/map';
import { someOf } from '../../../../../engine/schema';
import { enemyOf, type Side } from '../../../../../engine/side';
import { repeats } from '../../checks';
import { type Game, tell, updateAlmanac } from '../../game';
import type { BlockId, LeaderId, Scenario } from '../../scenario';
import { type ReportProblem, specialRule } from '../../special-rule';
import { isCavalry, isInfantry } from '../../state';
import { almanacOf, type HasAlmanac } from '../../today';
import { award } from '../../victory';
import { battleWords, namesOf } from '../../words';
import { bringForward } from '../approach-march';
import { delayPontoons } from '../pontoons';
import { leaderAndSuccessor, successionRule } from '../succession';
import {
  conditionsAfter,
  type Effect,
  effectsOf,
  effectWords,
  EventRow,
  type EventTable,
  HAVE_OWN_EVENTS,
} from './effects';
import { heatAhead, marchInHeat, SUNSTROKE } from './heat';

const Entry = v.strictObject({
  rule: v.literal('event-table'),
  dice: v.picklist(['2d6', 'd66']),
  rows: v.pipe(someOf(EventRow), v.maxLength(36)),
});

declare module '../../special-parts' {
  interface SpecialProspects {
    heat: { blocks: number };
  }
  interface SpecialFields {
    table: EventTable | null;
  }
  interface SpecialEvents {
    'event-rolled': { faces: readonly number[]; index: number | null };
    'came-to-nothing': object;
    sickened: { block: BlockId };
    relieved: { index: number };
    'marched-in-heat': { block: BlockId; die: number; lostStep: boolean };
  }
  interface SpecialAwards {
    partisans: true;
  }
}

export const eventTableRule = specialRule({
  entries: [Entry],
  single: true,
  needs: [successionRule],
  blank: () => ({ table: null }),
  holdsBack: ({ rows }) =>
    rows.flatMap((row) => row.effects).flatMap((each) => (each.effect === 'arrival' ? each.block : [])),
  prepare(entry, fields, find) {
    const rows = entry.rows.map((row, index) => ({
      ...row,
      effects: row.effects.map((each, nth): Effect => {
        const path = `rows[${index}].effects[${nth}]`;
        if (each.effect === 'partisans') return { ...each, area: find.area(each.area, `${path}.area`) };
        if (each.effect === 'arrival') return { ...each, block: find.block(each.block, `${path}.block`) };
        if (each.effect !== 'relief') return each;
        const leaders = leaderAndSuccessor(each, find, `${path}.`);
        const noRoll = { watched: new Set<AreaId>(), where: '', needs: 0, mostAdded: 0 };
        fields.successions.push({ place: `${entry.place}.${path}`, ...leaders, byEvent: true, ...noRoll });
        return { ...each, leader: leaders.leader, successor: leaders.successor };
      }),
    }));
    fields.table = { ...entry, rows };
  },
  check: checkTable,
  hooks: {
    turnBegins: rollEvent,
    conditions: ({ table }, { rows }) => conditionsAfter(table, rows),
    arrivalAreas({ scenario, state }, block, usual) {
      const { area, orAt } = at(scenario.units, block);
      return isBroughtByEvent(scenario, state, block) ? [area, ...orAt] : usual;
    },
    marched: marchInHeat,
    prospects: heatAhead,
    turnEnds: scorePartisans,
  },
  events: {
    'event-rolled': {
      secret: false,
      words(scenario, { index }) {
        const row = scenario.table?.rows[index ?? -1];
        if (!row) return 'No event.';
        const effects = row.effects.filter(({ effect }) => !HAVE_OWN_EVENTS.includes(effect));
        if (effects.length === 0) return `Event roll: “${row.title}”.`;
        return `${row.title}: ${effects.map((effect) => effectWords(scenario, effect)).join('; ')}.`;
      },
    },
    'came-to-nothing': { secret: false, words: () => 'Nothing comes of it: it is too soon, or too late.' },
    sickened: {
      secret: true,
      words: (scenario, { block }) => `${namesOf(scenario).block(block)} lost 1 SP to sickness.`,
    },
    relieved: {
      secret: false,
      words(scenario, { index }) {
        const { leader, successor } = at(scenario.successions, index);
        const heir = at(scenario.leaders, successor);
        return [`${heir.name} relieved ${namesOf(scenario).leader(leader)}.`, ...battleWords(heir)].join(' ');
      },
    },
    'marched-in-heat': {
      secret: true,
      words(scenario, { lostStep }, blocks) {
        const outcome = lostStep
          ? `lost 1 SP${blocks.length > 1 ? ' each' : ''} to the heat`
          : `bore the heat; a ${SUNSTROKE} or 6 would have cost 1 SP`;
        return `${namesOf(scenario).blocks(blocks)} ${outcome}.`;
      },
    },
  },
  awards: { partisans: { name: () => 'Partisans unchecked' } },
});

function checkTable(
  { table, pontoons, approachMarch, campaign, calls }: Scenario,
  report: ReportProblem,
): void {
  const given = repeats();
  table?.rows.forEach(({ rolls, effects }, index) => {
    const place = `${table.place}.rows[${index}]`;
    for (const roll of rolls) {
      const possible = table.dice === '2d6' ? roll <= 12 : /^[1-6][1-6]$/.test(`${roll}`);
      if (!possible) report(`${place}.rolls`, `${table.dice} cannot roll ${roll}`);
      if (given(roll)) report(`${place}.rolls`, `${roll} is listed twice`);
    }
    effects.forEach((each, nth) => {
      const note = (problem: string) => report(`${place}.effects[${nth}]`, problem);
      if (each.effect === 'pontoons-delayed' && !pontoons) note('the campaign has no "pontoons" rule');
      if (each.effect === 'approach-sooner' && !approachMarch) note('the campaign has no "approach-march"');
      if (each.effect !== 'arrival') return;
      const { id, turn } = at(campaign.setup, each.block);
      if (turn !== undefined) note(`"${id}" comes by this event, so it has no "turn"`);
      if (calls.some(({ block }) => block === each.block)) note(`"${id}" is also offered for VP`);
    });
  });
}

function rollEvent(game: Game): void {
  const { scenario, state, dice } = game;
  const { table } = scenario;
  if (!table) return;
  const [first, second] = [dice.roll(), dice.roll()];
  const roll = table.dice === 'd66' ? 10 * first + second : first + second;
  const found = table.rows.findIndex(({ rolls }) => rolls.includes(roll));
  const index = found < 0 ? null : found;
  updateAlmanac(game, { rows: [...almanacOf(state).rows, index] });
  tell(game, { type: 'event-rolled', side: state.active, faces: [first, second], index });

  const told = game.events.length;
  const effects = effectsOf(table, index);
  for (const each of effects) {
    if (each.effect === 'pontoons-delayed') delayPontoons(game);
    else if (each.effect === 'approach-sooner') bringForward(game, each.by, null);
    else if (each.effect === 'sickness') sicken(game, each.side);
    else if (each.effect === 'relief') relieve(game, each.leader, each.successor);
  }
  const isPending = effects.some((each) =>
    each.effect === 'arrival'
      ? state.turn >= each.from && at(state.blocks, each.block).status === 'due'
      : !HAVE_OWN_EVENTS.includes(each.effect),
  );
  if (effects.length > 0 && !isPending && game.events.length === told)
    tell(game, { type: 'came-to-nothing', side: state.active });
}

function sicken(game: Game, side: Side): void {
  const liable = game.state.blocks.filter(
    (block) => block.side === side && isInfantry(block) && block.status === 'afield' && block.sp > 1,
  );
  if (liable.length === 0) return;
  const block = drawFrom(game.dice, liable);
  block.sp -= 1;
  tell(game, { type: 'sickened', side, block: block.id });
}

function relieve(game: Game, leader: LeaderId, successor: LeaderId): void {
  const { scenario, state } = game;
  const mount = state.leaders[leader] ?? null;
  if (mount === null) return;
  state.leaders = state.leaders.with(leader, null).with(successor, mount);
  const index = scenario.successions.findIndex((each) => each.leader === leader);
  tell(game, { type: 'relieved', side: at(scenario.leaders, leader).side, index });
}

function isBroughtByEvent({ table }: Scenario, facts: HasAlmanac, block: BlockId): boolean {
  return almanacOf(facts).rows.some((row, index) =>
    effectsOf(table, row).some(
      (each) => each.effect === 'arrival' && each.block === block && index + 1 >= each.from,
    ),
  );
}

function scorePartisans(game: Game): void {
  const { scenario, state } = game;
  for (const { side, area, vp } of scenario.conditions.partisans) {
    if (!state.blocks.some((block) => block.side === side && isCavalry(block) && block.area === area))
      award(game, { side: enemyOf(side), vp, source: 'partisans', index: 0 });
  }
}
