// Bans on attacks. Whether one is in force is public, though it turns on which blocks are infantry.
import * as v from 'valibot';
import { at, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name } from '../../../../engine/map-file';
import { Flag, Ids, Side } from '../../../../engine/schema';
import { anyOf } from '../../../../engine/words';
import type { Move } from '../actions';
import { type Game, tell } from '../game';
import { holdsEnemy } from '../move-refusal';
import { moversOf } from '../prospects';
import type { BlockId, Scenario } from '../scenario';
import {
  type EntryLookup,
  type EntryOf,
  type Placed,
  type ReportProblem,
  type SpecialProspect,
  specialRule,
} from '../special-rule';
import { type Block, isInfantry, type State } from '../state';
import type { View } from '../view';
import { namesOf } from '../words';

const ban = {
  /** What the players call the blocks: "Falmouth's corps". */
  title: Name,
  side: Side,
  startingAt: Id,
  /** With none, the ban is on every attack. */
  targets: Ids,
  /** The condition in words, to follow "until" or "while". Regions have no names to make them from. */
  when: Name,
};

const Until = v.strictObject({
  rule: v.literal('no-attack-until'),
  ...ban,
  enemyEnters: Ids,
  enemyAttacks: Flag,
});
const While = v.strictObject({ rule: v.literal('no-attack-while'), ...ban, enemyIn: v.array(Id) });

/** Blocks that may not attack, `until` enemy infantry comes into the watched areas or `while` it is there. */
export interface Ban extends Placed {
  title: string;
  side: Side;
  blocks: readonly BlockId[];
  /** With none, the ban is on every attack. */
  targets: readonly AreaId[];
  lasts: 'until' | 'while';
  watched: ReadonlySet<AreaId>;
  endsOnAttack: boolean;
  when: string;
}

declare module '../special-parts' {
  interface SpecialProspects {
    'lifts-ban': { title: string };
  }
  interface SpecialFields {
    bans: Ban[];
  }
  interface SpecialEvents {
    'ban-changed': { index: number; inForce: boolean };
  }
}

export const bansRule = specialRule({
  entries: [Until, While],
  blank: () => ({ bans: [] }),
  prepare(entry, fields, find) {
    fields.bans.push(banOf(entry, find));
  },
  check: checkBans,
  topic: 'attacks',
  describe: (scenario) => scenario.bans.map((each) => banWords(scenario, each)),
  hooks: {
    start({ scenario, state }) {
      state.bans = scenario.bans.map(({ lasts }) => lasts === 'until');
    },
    upkeepBegins: reviewBans,
    entered: liftBans,
    prospects: bansLifted,
    forbidsAttack: (scenario, view, block, area) => banAgainst(scenario, view, block, area) !== undefined,
  },
  events: {
    'ban-changed': {
      secret: false,
      words(scenario, { index, inForce }) {
        const changed = at(scenario.bans, index);
        if (inForce) return banWords(scenario, changed);
        return `${changed.title} may ${changed.lasts === 'until' ? 'now' : 'again'} attack${targetWords(scenario, changed)}.`;
      },
    },
  },
});

function banOf(entry: EntryOf<typeof Until | typeof While>, find: EntryLookup): Ban {
  const { place, title, side, when } = entry;
  const camp = find.area(entry.startingAt, 'startingAt');
  const regions = (ids: readonly string[], field: string) =>
    new Set(unique(ids).flatMap((id) => find.region(id, field)));
  const bound = find.units.filter((unit) => unit.side === side && unit.area === camp && unit.turn === 0);
  return {
    place,
    title,
    side,
    when,
    blocks: bound.filter(({ kind }) => kind === 'infantry' || kind === 'battle-cavalry').map(({ id }) => id),
    targets: unique(entry.targets).map((id) => find.area(id, 'targets')),
    ...(entry.rule === 'no-attack-until'
      ? {
          lasts: 'until',
          watched: regions(entry.enemyEnters, 'enemyEnters'),
          endsOnAttack: entry.enemyAttacks,
        }
      : { lasts: 'while', watched: regions(entry.enemyIn, 'enemyIn'), endsOnAttack: false }),
  };
}

function checkBans({ campaign, units, bans }: Scenario, report: ReportProblem): void {
  const infantry = units.filter((unit) => isInfantry(unit) && unit.turn === 0);
  for (const { place, side, blocks, lasts, watched, endsOnAttack } of bans) {
    if (blocks.length === 0)
      report(`${place}.startingAt`, 'no block of this side that can attack starts there');
    if (lasts === 'while') {
      if (watched.size === 0)
        report(`${place}.enemyIn`, 'it has no area in play, so the ban could never begin');
      continue;
    }
    if (watched.size === 0 && !endsOnAttack) {
      report(place, 'nothing could end the ban: it needs "enemyEnters" or "enemyAttacks"');
    }
    const inside = infantry.find((unit) => unit.side !== side && watched.has(unit.area));
    if (inside)
      report(
        `${place}.enemyEnters`,
        `"${at(campaign.setup, inside.id).id}" starts there already, at "${at(campaign.setup, inside.id).area}"`,
      );
  }
}

type Facts = Pick<State, 'bans'>;

export function bansOn({ bans }: Scenario, facts: Facts, block: BlockId): Ban[] {
  return bans.filter((ban, index) => facts.bans[index] && ban.blocks.includes(block));
}

/** The ban, if any, that keeps a block from attacking an area. */
export function banAgainst({ bans }: Scenario, facts: Facts, block: BlockId, area: AreaId): Ban | undefined {
  return bans.find(
    ({ blocks, targets }, index) =>
      facts.bans[index] && blocks.includes(block) && (targets.length === 0 || targets.includes(area)),
  );
}

/** Whether a block that enters an area, or attacks it, ends the ban for good. */
export function provokes(ban: Ban, block: Readonly<Block>, area: AreaId, attacks: boolean): boolean {
  if (ban.lasts !== 'until' || ban.side === block.side || !isInfantry(block)) return false;
  return ban.watched.has(area) || (attacks && ban.endsOnAttack);
}

function liftBans(game: Game, block: Block, area: AreaId, attacks: boolean): void {
  game.scenario.bans.forEach((ban, index) => {
    if (provokes(ban, block, area, attacks)) setBan(game, ban, index, false);
  });
}

function bansLifted({ bans }: Scenario, view: View, move: Move): SpecialProspect[] {
  const block = moversOf(view, move).find(isInfantry);
  if (!block) return [];
  const lifts = (ban: Ban) =>
    move.path.slice(1).some((area) => provokes(ban, block, area, holdsEnemy(view, area)));
  return bans
    .filter((ban, index) => view.bans[index] && lifts(ban))
    .map(({ title }) => ({ kind: 'lifts-ban', title }));
}

/** Judged as the banned side's turn begins. No enemy infantry can move from then until its orders end. */
function reviewBans(game: Game): void {
  const { scenario, state } = game;
  scenario.bans.forEach((ban, index) => {
    if (ban.lasts !== 'while' || ban.side !== state.active) return;
    const invades = (block: Block) =>
      block.side !== ban.side && isInfantry(block) && ban.watched.has(block.area);
    setBan(game, ban, index, state.blocks.some(invades));
  });
}

function setBan(game: Game, { side }: Ban, index: number, inForce: boolean): void {
  const { state } = game;
  if (state.bans[index] === inForce) return;
  state.bans = state.bans.with(index, inForce);
  tell(game, { type: 'ban-changed', side, index, inForce });
}

const targetWords = (scenario: Scenario, { targets }: Ban) =>
  targets.length > 0 ? ` ${anyOf(targets.map(namesOf(scenario).area))}` : '';

export const banWords = (scenario: Scenario, ban: Ban) =>
  `${ban.title} may not attack${targetWords(scenario, ban)} ${ban.lasts} ${ban.when}.`;
