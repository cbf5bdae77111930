// Whether games between normal generals are even, free of blunders, and like the war.
import { GENERALS } from '../../tests/ai/generals';
import { playOut, type Watcher } from '../../src/ai/play-out';
import { playerFor } from '../../src/ai/players';
import { findCampaign } from '../../src/campaign/catalogue';
import { bySide, SIDES } from '../../src/engine/side';
import { refereeFor, type Setup } from '../../src/games/registry';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { Event } from '../../src/games/blocks/rules/events';
import type { Scenario } from '../../src/games/blocks/rules/scenario';
import type { State } from '../../src/games/blocks/rules/state';
import { BLUNDERS } from './blunders';
import { campaignsAsked, FIRST_SEED } from './matches';

const GAMES = 200;
/** The SP that each side must bring to a large battle, and that make an army rather than a detachment. */
const ARMY = 20;

/** Whether something is true at a moment of a game. */
type Sign = (scenario: Scenario, state: State, events: readonly Event[]) => boolean;

const atTheGates =
  (sp: number): Sign =>
  ({ map }, { blocks }) =>
    map.exits
      .filter((_, area) => ['richmond', 'petersburg'].includes(map.areas[area].id))
      .flat()
      .some(({ to }) => {
        const there = blocks.filter((b) => b.side === 'union' && b.kind === 'infantry' && b.area === to);
        return there.reduce((total, block) => total + block.sp, 0) >= sp;
      });

const leeCrosses: Sign = ({ map, leaders }, state) => {
  const mount = state.leaders[leaders.findIndex(({ name }) => name === 'Lee')];
  return mount !== null && map.regions.get('north-of-potomac')!.includes(state.blocks[mount].area);
};

const largeBattle: Sign = ({ units }, _, events) =>
  events.some(
    (event) =>
      event.type === 'battle-opened' &&
      SIDES.every(
        (side) =>
          event.combatants.reduce((sp, c) => sp + (units[c.block].side === side ? c.sp : 0), 0) >= ARMY,
      ),
  );

const SIGNS: Record<string, Record<string, Sign>> = {
  'valley-1864': {},
  'petersburg-1864': {},
  'overland-1864': {
    'Union infantry stands next to Richmond or Petersburg': atTheGates(1),
    [`a Union army of ${ARMY} SP does`]: atTheGates(ARMY),
    'the Union ends with the greater losses': (_, { result, losses }) =>
      !!result && losses.union > losses.confederate,
    'Lee crosses the Potomac': leeCrosses,
  },
  'gettysburg-1863': {
    'Lee crosses the Potomac': leeCrosses,
    [`a battle has ${ARMY} SP a side`]: largeBattle,
  },
};

for (const [id, signs] of Object.entries(SIGNS)) {
  if (!campaignsAsked().some(({ campaign }) => campaign.id === id)) continue;
  const referee = refereeFor(findCampaign(id) as Setup<BlockTypes>);
  const counts = new Map(Object.keys(signs).map((name) => [name, 0]));
  const totals = { union: 0, confederate: 0, unionWins: 0, early: 0, playerTurns: 0 };
  const blunders = new Map(Object.keys(BLUNDERS).map((name) => [name, 0]));
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const seen = new Set<string>();
    const phases = bySide((): State[] => []);
    const watch: Watcher<BlockTypes> = ({ position: { state } }, action, { moment, reports }) => {
      if (action.type === 'end-orders') {
        totals.playerTurns += 1;
        for (const [name, blunder] of Object.entries(BLUNDERS))
          if (blunder(referee.scenario, state, phases[state.active]))
            blunders.set(name, blunders.get(name)! + 1);
        phases[state.active].push(state);
      }
      for (const [name, sign] of Object.entries(signs))
        if (!seen.has(name) && sign(referee.scenario, moment.position.state, reports.table)) seen.add(name);
    };
    const players = bySide(() => playerFor(GENERALS.blocks, referee, 'normal'));
    const { losses, result, turn } = playOut(referee, seed, watch, players).last.position.state;
    for (const name of seen) counts.set(name, counts.get(name)! + 1);
    for (const side of SIDES) totals[side] += losses[side];
    if (result?.winner === 'union') totals.unionWins += 1;
    if (turn <= referee.scenario.campaign.turns / 3) totals.early += 1;
  }
  const share = (count: number) => `${((100 * count) / GAMES).toFixed(1)}%`;
  const mean = (sp: number) => (sp / GAMES).toFixed(1);
  console.log(`${id}: ${GAMES} games from seed ${FIRST_SEED}`);
  console.log(`  the Union wins ${share(totals.unionWins)}; ${share(totals.early)} end in the first third`);
  console.log(`  mean SP lost: Union ${mean(totals.union)}, Confederacy ${mean(totals.confederate)}`);
  for (const [name, count] of counts) console.log(`  ${name}: ${share(count)}`);
  for (const [name, count] of blunders)
    console.log(`  ${name}: ${((100 * count) / totals.playerTurns).toFixed(1)}% of player-turns`);
}
