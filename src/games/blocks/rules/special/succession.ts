// Changes of command.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name, whole } from '../../../../engine/map-file';
import { enemyOf, type Side } from '../../../../engine/side';
import { NATION, SIDE } from '../../../../engine/words';
import { repeats } from '../checks';
import type { EventOf } from '../events';
import { type Game, tell } from '../game';
import type { LeaderId, Scenario } from '../scenario';
import { type EntryLookup, type Placed, type ReportProblem, specialRule } from '../special-rule';
import type { Block, State } from '../state';
import type { View } from '../view';
import { battleWords, namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('change-of-command'),
  leader: Id,
  successor: Id,
  region: Id,
  /** The region in words: "north of the Potomac". */
  where: Name,
  needs: whole(1, 99),
  mostAdded: whole(0, 99),
});

/** A leader who may be relieved, once the enemy has come into the watched areas. */
export interface Succession extends Placed {
  side: Side;
  leader: LeaderId;
  successor: LeaderId;
  watched: ReadonlySet<AreaId>;
  where: string;
  needs: number;
  mostAdded: number;
  /** He is relieved by a row of the event table, and never rolls. */
  byEvent?: true;
}

declare module '../special-parts' {
  interface SpecialFields {
    successions: Succession[];
  }
  interface SpecialEvents {
    'command-rolled': { index: number; die: number; modifier: number; relieved: boolean };
  }
}

export const successionRule = specialRule({
  entries: [Entry],
  blank: () => ({ successions: [] }),
  prepare(entry, fields, find) {
    fields.successions.push({
      ...entry,
      ...leaderAndSuccessor(entry, find),
      watched: new Set(find.region(entry.region, 'region')),
    });
  },
  check: checkSuccessions,
  topic: 'command',
  describe: (scenario) =>
    scenario.successions.filter(({ byEvent }) => !byEvent).map((rule) => successionWords(scenario, rule)),
  hooks: {
    start({ scenario, state }) {
      state.alarms = scenario.successions.map(() => null);
    },
    entered: raiseAlarms,
    beforeCapRoll: rollForCommand,
    commander: holderOfPost,
  },
  events: { 'command-rolled': { secret: false, words: commandRolled } },
});

/** `path` leads from the entry to these two fields. */
export function leaderAndSuccessor(
  named: Record<'leader' | 'successor', string>,
  find: EntryLookup,
  path = '',
) {
  const leader = find.leader(named.leader, `${path}leader`);
  return {
    leader,
    side: find.sideOfLeader(leader),
    successor: find.leader(named.successor, `${path}successor`),
  };
}

function checkSuccessions({ campaign, leaders, successions }: Scenario, report: ReportProblem): void {
  const named = (id: LeaderId) => `"${at(campaign.leaders, id).id}"`;
  const appointed = new Set<LeaderId>();
  const relieved = repeats();
  for (const { place, side, leader, successor, watched, needs, mostAdded, byEvent } of successions) {
    if (at(leaders, leader).area === null && !appointed.has(leader)) {
      report(`${place}.leader`, `${named(leader)} has no area, and no earlier rule appoints him`);
    }
    if (relieved(leader)) report(`${place}.leader`, `${named(leader)} already has a successor`);
    const heir = at(leaders, successor);
    if (heir.side !== side) report(`${place}.successor`, 'he is the enemy’s leader');
    if (heir.area !== null || appointed.has(successor)) {
      report(`${place}.successor`, `${named(successor)} is in play already: a successor has no "area"`);
    }
    appointed.add(successor);
    if (watched.size === 0 && !byEvent) report(`${place}.region`, 'it has no area in play');
    if (needs > 6 + mostAdded) report(`${place}.needs`, `the best roll is ${6 + mostAdded}`);
  }
  for (const { id, area } of leaders) {
    if (area === null && !appointed.has(id)) {
      report(`leaders[${id}].area`, 'missing, and no change of command appoints him');
    }
  }
}

/** A successor has the post of the man he relieved. */
function holderOfPost({ successions }: Scenario, mounts: View['leaders'], first: LeaderId | null) {
  let holder = first;
  for (const { leader, successor } of successions) {
    if (leader === holder && mounts[leader] === null) holder = successor;
  }
  return holder;
}

/** Any block will do, so the alarm tells nothing that the map does not. */
function raiseAlarms({ scenario, state }: Game, block: Block, area: AreaId): void {
  scenario.successions.forEach(({ side, watched }, index) => {
    if (side !== block.side && state.alarms[index] === null && watched.has(area)) {
      state.alarms = state.alarms.with(index, state.turn);
    }
  });
}

function invadersIn({ blocks, active }: State, watched: ReadonlySet<AreaId>): number {
  return blocks.filter(({ side, area }) => side !== active && watched.has(area)).length;
}

function rollForCommand(game: Game): void {
  const { scenario, state, dice } = game;
  scenario.successions.forEach(({ side, leader, successor, watched, needs, mostAdded }, index) => {
    const mount = state.leaders[leader] ?? null;
    if (side !== state.active || mount === null || (state.alarms[index] ?? Infinity) >= state.turn) return;
    const modifier = Math.min(invadersIn(state, watched), mostAdded);
    // A roll that cannot succeed would only clutter the log.
    if (6 + modifier < needs) return;
    const die = dice.roll();
    const relieved = die + modifier >= needs;
    if (relieved) state.leaders = state.leaders.with(leader, null).with(successor, mount);
    tell(game, { type: 'command-rolled', side, index, die, modifier, relieved });
  });
}

function successionWords(scenario: Scenario, rule: Succession): string {
  const { side, leader, successor, where, needs, mostAdded } = rule;
  const { name, rating } = at(scenario.leaders, successor);
  const added = mostAdded > 0 ? `, adding 1 for each such block, up to ${mostAdded}` : '';
  return (
    `From the turn after a ${SIDE[enemyOf(side)]} block is first ${where}, the ${NATION[side]} rolls a die each turn${added}. ` +
    `On ${needs} or more ${name}${rating > 0 ? ` (rated ${rating})` : ''} relieves ${namesOf(scenario).leader(leader)}.`
  );
}

function commandRolled(
  scenario: Scenario,
  { index, die, modifier, relieved }: EventOf<'command-rolled'>,
): string {
  const { leader, successor, where, needs } = at(scenario.successions, index);
  const [old, heir] = [at(scenario.leaders, leader), at(scenario.leaders, successor)];
  const working =
    modifier > 0 ? `${die}, +${modifier} for enemy blocks ${where}, makes ${die + modifier}` : `a ${die}`;
  return relieved
    ? [`${heir.name} relieved ${old.name}: ${working}.`, ...battleWords(heir)].join(' ')
    : `${old.name} kept his command: ${working}; ${needs} or more brings ${heir.name}.`;
}
