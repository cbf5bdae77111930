// What a wargamer would laugh at, judged with the fog lifted as a side ends its orders.
import { distancesFrom } from '../../src/engine/map';
import type { Scenario } from '../../src/games/blocks/rules/scenario';
import type { Block, State } from '../../src/games/blocks/rules/state';

/** `earlier` has the same side's orders phases before this one, latest last. */
type Blunder = (scenario: Scenario, state: State, earlier: readonly State[]) => boolean;

const MARCH = 3;
const spOf = (blocks: Block[]) => blocks.reduce((total, { sp }) => total + sp, 0);
const forces = ({ blocks, active }: State, ours: boolean) =>
  blocks.filter((b) => b.status === 'afield' && b.kind !== 'cavalry' && (b.side === active) === ours);
const infantry = (state: State, ours: boolean) => forces(state, ours).filter((b) => b.kind === 'infantry');
const within = ({ map }: Scenario, area: number, links: number, blocks: Block[]) =>
  blocks.filter((block) => distancesFrom(map, area)[block.area] <= links);

export const BLUNDERS: Record<string, Blunder> = {
  'CAP is left while an idle corps near the enemy has no trench': (scenario, state) =>
    scenario.campaign.trenches &&
    state.command.cap > 0 &&
    state.turn < scenario.campaign.turns &&
    infantry(state, true).some(
      (b) => !b.ordered && !b.entrenched && within(scenario, b.area, MARCH, infantry(state, false)).length,
    ),
  'a corps has gone A, B, A, B with no battle at either': (_, state, earlier) => {
    const turns = [...earlier.slice(-3), state];
    return (
      turns.length === 4 &&
      infantry(state, true).some(({ id, sp }) => {
        const [a, b, c, d] = turns.map(({ blocks }) => blocks[id].area);
        const fought = turns.some((turn) => forces(turn, false).some(({ area }) => area === a || area === b));
        return sp > 3 && a === c && b === d && a !== b && !fought;
      })
    );
  },
  'the enemy can reach the capital with four times the SP in it and beside it': (scenario, state) =>
    state.turn < scenario.campaign.turns &&
    scenario.objectives.some(
      ({ area, side }) =>
        ['richmond', 'washington'].includes(scenario.map.areas[area].id) &&
        state.control[area] === state.active &&
        side !== state.active &&
        spOf(within(scenario, area, MARCH, infantry(state, false))) >
          4 * spOf(within(scenario, area, 1, forces(state, true))),
    ),
  'one corps attacks a fortress with less than twice its defenders’ SP': ({ map, campaign }, state) =>
    state.turn < campaign.turns &&
    infantry(state, true).some(({ area, sp }) => {
      const there = (ours: boolean) => forces(state, ours).filter((block) => block.area === area);
      return map.areas[area].fortress > 0 && there(true).length === 1 && 2 * spOf(there(false)) > sp;
    }),
};
