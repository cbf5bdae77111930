// Many games with no audit, to find the rare position that has no way on. FIGURES=1 prints how they came out.
import { expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { ledger } from '../../../../src/games/blocks/rules/victory';
import { CAMPAIGNS } from './support/campaigns';

const GAMES = 500;

it.each(CAMPAIGNS)(
  `$id reaches a result in ${GAMES} random games`,
  { timeout: 120_000 },
  ({ id, referee }) => {
    const ends = Array.from({ length: GAMES }, (_, seed) => playOut(referee, seed + 1).last.view);
    expect(ends.filter(({ result }) => !result)).toEqual([]);
    if (!process.env.FIGURES) return;
    const leads = ends
      .map((view) => ledger(referee.scenario, view).totals)
      .map((vp) => vp.union - vp.confederate);
    const unionWins = ends.filter(({ result }) => result?.winner === 'union').length;
    console.log(id, { unionWins, medianUnionLead: leads.sort((a, b) => a - b)[GAMES / 2] });
  },
);
