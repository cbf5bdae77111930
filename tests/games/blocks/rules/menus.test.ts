// The menus find routes by search. Here every walk is put to the judge, to see that the search misses nothing.
import { describe, expect, it } from 'vitest';
import { neighbours } from '../../../../src/engine/map';
import type { Move } from '../../../../src/games/blocks/rules/actions';
import { movesFor } from '../../../../src/games/blocks/rules/marches';
import { forMoments, offeredBy, playsOf } from '../../random-games';
import { sample } from '../../../sample';
import { CAMPAIGNS } from './support/campaigns';

describe.each(CAMPAIGNS)('$id', ({ referee }) => {
  const { rules, scenario } = referee;
  const plays = playsOf(referee, sample(2, 6)).filter(({ after }) => after.moment.view.step === 'orders');
  const byCap = ({ view }: (typeof plays)[number]['before']) => `${view.active} ${view.command?.cap}`;

  function walksFrom(path: number[], links: number): number[][] {
    const longer = neighbours(scenario.map, path[path.length - 1])
      .filter((to) => !path.includes(to))
      .map((to) => [...path, to]);
    return links === 1 ? longer : [...longer, ...longer.flatMap((walk) => walksFrom(walk, links - 1))];
  }

  it('offers a block every area that it may reach, and every link that it may attack by', () => {
    forMoments(plays, byCap, sample(5, 25), ({ view, decision }) => {
      const enemy = view.stacks[view.active === 'union' ? 'confederate' : 'union'];
      const goal = ({ orders, path }: Move) =>
        `${orders[0].block} ${path.slice(enemy[path[path.length - 1]] ? -2 : -1)}`;
      const offered = new Set(
        offeredBy(decision).flatMap((action) => (action.type === 'move' ? goal(action) : [])),
      );
      const missed = view.own
        .filter(({ status, kind }) => status === 'afield' && kind !== 'garrison')
        .flatMap(({ id, area }) =>
          [...walksFrom([area], 4), ...scenario.map.ports.map((port) => [area, port])].flatMap((path) =>
            (['march', 'paired', 'shift', 'rail', 'sea', 'onward'] as const).map((order): Move => ({
              type: 'move',
              orders: [{ block: id, order }],
              path,
            })),
          ),
        )
        .filter((move) => !offered.has(goal(move)) && rules.refusal(scenario, view, move) === null);
      expect(missed).toEqual([]);
    });
  });

  it('offers a whole stack only moves that are legal', () => {
    let checked = 0;
    forMoments(plays, byCap, sample(50, 200), ({ view }) => {
      const mobile = view.own.filter(({ status, kind }) => status === 'afield' && kind !== 'garrison');
      for (const area of new Set(mobile.map((block) => block.area))) {
        const stack = mobile.filter((block) => block.area === area);
        const moves = stack.length > 1 ? movesFor(scenario, view, stack) : [];
        expect(moves.filter((move) => rules.refusal(scenario, view, move))).toEqual([]);
        checked += moves.length;
      }
    });
    expect(checked).toBeGreaterThan(sample(25, 100));
  });
});
