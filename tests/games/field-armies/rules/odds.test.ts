import { GENERALS } from '../../../ai/generals';
import { expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { playerFor } from '../../../../src/ai/players';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { bySide } from '../../../../src/engine/side';
import type { FieldArmyTypes } from '../../../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { oddsOf } from '../../../../src/games/field-armies/rules/odds';
import { battleOf, sideOf } from '../../../../src/games/field-armies/rules/state';

it('the attacks of whole games are won about as often as their odds said', () => {
  const referee = refereeFor(findCampaign('war-1862') as Setup<FieldArmyTypes>);
  const foretold: { least: number; most: number; won?: boolean }[] = [];
  for (let seed = 1; seed <= 3; seed++) {
    const players = bySide(() => playerFor(GENERALS['field-armies'], referee, 'easy'));
    playOut(
      referee,
      seed,
      ({ view }, action, { moment, reports }) => {
        if (action.type === 'commit') {
          const battle = battleOf(view.board);
          const [attacker, side] = [sideOf(battle.attacker), view.board.active];
          const foe = side === attacker ? battle.defender : battle.attacker;
          const odds = oddsOf(referee.scenario, view, { ...battle, attacker, side, commitment: action, foe });
          const chances = odds.map(({ attackerWins }) => attackerWins);
          foretold.push({ least: Math.min(...chances), most: Math.max(...chances) });
        }
        if (reports.table.some(({ type }) => type === 'fought'))
          for (const each of foretold) each.won ??= battleOf(moment.view.board).margin! > 0;
      },
      players,
    );
  }
  const share = (some: typeof foretold) => some.filter(({ won }) => won).length / some.length;
  const [likely, unlikely] = [foretold.filter((f) => f.least > 0.8), foretold.filter((f) => f.most < 0.4)];
  expect(Math.min(likely.length, unlikely.length)).toBeGreaterThan(5);
  expect(share(likely)).toBeGreaterThan(0.8);
  expect(share(unlikely)).toBeLessThan(0.4);
});
