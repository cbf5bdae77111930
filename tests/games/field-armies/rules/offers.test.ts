// The moves that a decision offers, against all that `refusal` allows.
import { describe, expect, it } from 'vitest';
import { drawFrom } from '../../../../src/engine/dice';
import type { AreaId } from '../../../../src/engine/map';
import type { Move, Refusal } from '../../../../src/games/field-armies/rules/actions';
import type { PlainEffect } from '../../../../src/games/field-armies/rules/effects';
import { isDefended } from '../../../../src/games/field-armies/rules/ground';
import { movesFor } from '../../../../src/games/field-armies/rules/routes';
import { type Box, type Sleigh, sleighsOf, type View } from '../../../../src/games/field-armies/rules/state';
import { costOf, WAYS } from '../../../../src/games/field-armies/rules/travel-costs';
import { diceFrom } from '../../random-games';
import { sample } from '../../../sample';
import { boldPlays } from './support/bold';
import { CAMPAIGNS } from './support/campaigns';

/** A move that is refused for one of these may still be the start of a longer one. */
const ONLY_AS_AN_END: (Refusal | null)[] = [null, 'too-many-units', 'needs-boxes'];

describe.each(CAMPAIGNS)('$id', ({ referee }) => {
  const { rules, scenario } = referee;
  const { exits, reaches, ports } = scenario.map;
  const plays = boldPlays(referee, sample(2, 5));

  /** Tries every path that does not cross itself, and keeps those that are legal. */
  function everyMove(view: View, { id: army, area }: Sleigh, detach?: Box): Move[] {
    const moves: Move[] = [];
    for (const way of WAYS) {
      const grow = (path: AreaId[]) => {
        const from = path[path.length - 1];
        const onward =
          way === 'sea' ? ports : way === 'river' ? reaches[from] : exits[from].map(({ to }) => to);
        for (const to of onward) {
          const move: Move = { type: 'move', army, way, path: [...path, to], detach };
          const refusal = rules.refusal(scenario, view, move);
          if (refusal === null) moves.push(move);
          if (way !== 'sea' && ONLY_AS_AN_END.includes(refusal)) grow([...move.path]);
        }
      };
      grow([area]);
    }
    return moves;
  }

  /** The least cost of each end by each way. An attack on foot is a different end from each side. */
  function cheapest({ board }: View, moves: Move[]) {
    const costs: Record<string, number> = {};
    for (const { way, path } of moves) {
      const sided = way === 'foot' && isDefended(board, board.active, path[path.length - 1]);
      const end = `${way} ${path.slice(sided ? -2 : -1).join('>')}`;
      costs[end] = Math.min(costs[end] ?? Infinity, costOf(scenario, board, board.active, way, path));
    }
    return costs;
  }

  it('offers the cheapest move to every area that a search of all paths can reach', () => {
    const dice = diceFrom(1862);
    const moments = plays.filter(({ before }) => before.view.board.step === 'activation');
    let compared = 0;
    for (let trial = 0; trial < sample(30, 300); trial++) {
      const { position } = drawFrom(dice, moments).before;
      const { board: real } = position.state;
      const side = real.active;
      const cards: PlainEffect[][] = [
        [],
        [],
        [{ effect: 'short-marches', side, areas: 1 + dice.draw(3) }],
        [{ effect: 'way-cost', side, way: drawFrom(dice, WAYS), by: drawFrom(dice, [-1, 1]) }],
        [{ effect: 'river-barred', side }],
      ];
      const board = {
        ...real,
        consulting: dice.roll() > 2,
        effects: drawFrom(dice, cards),
        accounts: { ...real.accounts, [side]: { ...real.accounts[side], left: dice.draw(5) } },
      };
      const view = rules.view(scenario, { ...position.state, board }, board.consulting ? side : 'table');
      const sleigh = drawFrom(
        dice,
        sleighsOf(board, side).filter(({ markers }) => markers > 0),
      );
      const box = view.own?.boxes[sleigh.id];
      const splits = box && box.units.length > 1 && box.commanders.length > 1 && dice.roll() > 3;
      const detach = splits ? { units: box.units.slice(1), commanders: box.commanders.slice(1) } : undefined;

      const legal = everyMove(view, sleigh, detach);
      if (detach && legal.length === 0) continue;
      const offered = movesFor(scenario, view, sleigh.id, detach);
      const leavesKentucky = ({ way, path }: Move) =>
        way === 'foot' &&
        path.some((area, step) => board.control[path[step - 1]] === null && board.control[area] !== null);
      expect(cheapest(view, offered)).toEqual(
        cheapest(
          view,
          legal.filter((move) => !leavesKentucky(move)),
        ),
      );
      expect(offered).toHaveLength(Object.keys(cheapest(view, offered)).length);
      compared += offered.length;
    }
    expect(compared).toBeGreaterThan(sample(100, 1000));
  });
});
