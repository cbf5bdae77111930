import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../src/campaign/catalogue';
import { drawSeed } from '../../../src/engine/dice';
import { reachAt, riskRulesOf as blockRisks } from '../../../src/games/blocks/ui/risks';
import { reachOfArmy, riskRulesOf as armyRisks } from '../../../src/games/field-armies/ui/risks';
import { refereeFor } from '../../../src/games/registry';
import type { OwnNotes } from '../../../src/play/notes';
import { holdWords, reachWords } from '../../../src/ui/kit/reach';
import { risksOf } from '../../../src/ui/kit/risks';
import { diceFrom, playsOf } from '../../games/random-games';

describe('a warning', () => {
  /** Each action names the armies that it would leave hungry. Only the notes outlast a look at the game. */
  function game() {
    const stored: Record<string, unknown> = {};
    const notes = {
      read: (name) => stored[name],
      write: (name, value) => void (stored[name] = value),
    } as OwnNotes;
    const look = (...hungry: string[]) => {
      const riskOf = (states: readonly string[]) => ({ warnings: () => [{ text: 'Hunger', states }] });
      const risks = risksOf<string>({ riskOf, statesNow: () => hungry }, notes);
      return { warns: (...armies: string[]) => risks.of(armies)!.warnings().length > 0, act: risks.goAhead };
    };
    return { look, stored };
  }

  function afterGoingAhead() {
    const played = game();
    const first = played.look();
    expect(first.warns('A')).toBe(true);
    first.act(['A']);
    return played;
  }

  test('is not given again while what it warned of lasts', () => {
    expect(afterGoingAhead().look('A').warns('A')).toBe(false);
  });

  test('is still given of something else', () => {
    const next = afterGoingAhead().look('A');
    expect([next.warns('B'), next.warns('A', 'B')]).toEqual([true, true]);
  });

  test('is given afresh once that has been mended', () => {
    const { look } = afterGoingAhead();
    expect(look().warns('A')).toBe(true);
    look().act(['B']);
    expect(look('A').warns('A')).toBe(true);
  });

  test('is not used up if he thought better of it, or never saw it, and nothing is then written', () => {
    const { look, stored } = game();
    const first = look('A', 'B');
    first.warns('A');
    first.act(['B']);
    expect(stored).toEqual({});
  });
});

test('a chance is given to the nearest 5%, and never as certain', () => {
  expect([[0.34], [0.7, 0.2], [0.5, 1], [0.99], [0]].map(holdWords)).toEqual([
    'you hold about 35% of the time',
    'you hold about 20–70% of the time',
    'you hold about 50–95% of the time',
    'you almost always hold',
    'you almost always lose',
  ]);
});

test('a reach names the gravest places that can be attacked and then the nearest, and hedges if all are in doubt', () => {
  const words = (...doubts: boolean[]) => {
    const areas = doubts.map((doubtful, area) => ({ area, attack: true, doubtful, links: 9 - area }));
    return reachWords({ side: 'union', who: 'He', areas, worthOf: (area) => (area === 0 ? 5 : 0) }, String);
  };
  expect(words(false, false, false, false, true)).toMatch(/and attack you at 0, 3 or 2 other places\.$/);
  expect(words(true)).toMatch(/and perhaps attack you at 0\.$/);
});

const GAMES = {
  blocks: {
    risks: blockRisks,
    reaches: (scenario, view, log) => scenario.map.areas.map((_, area) => reachAt(scenario, view, area, log)),
  },
  'field-armies': {
    risks: armyRisks,
    reaches: (scenario, view) => view.board.sleighs.map((each) => each && reachOfArmy(scenario, view, each)),
  },
};

test.each(['piedmont-1864', 'burnside-1862', 'overland-1864', 'memphis-1862', 'west-1861'])(
  'in %s, nothing that is said of risks changes with the enemy’s secrets',
  (id) => {
    const setup = findCampaign(id)!;
    const referee = refereeFor(setup);
    const { risks, reaches } = GAMES[setup.ruleset];
    const dice = diceFrom(1);
    const plays = playsOf(referee, 1);
    const outcomes = [referee.start(drawSeed(diceFrom(1))), ...plays.map(({ after }) => after)];
    const risky = plays.filter(({ before, action }) =>
      risks(referee.scenario as never, before.view as never).riskOf([action] as never),
    );
    const tried = risky.filter((_, nth) => nth % Math.ceil(risky.length / 12) === 0);
    const all = tried.map((play) => {
      const {
        before: { position, holder },
        action,
      } = play;
      const log = outcomes.slice(0, plays.indexOf(play) + 1).flatMap(({ reports }) => reports[holder] ?? []);
      const said = (at: typeof position) => {
        const view = referee.view(at, holder);
        const risk = risks(referee.scenario as never, view as never, log as never).riskOf([action] as never)!;
        return JSON.stringify([
          risk.warnings(),
          risk.threat && risk.threat(),
          reaches(referee.scenario, view, log),
        ]);
      };
      const twin = referee.imagine(referee.view(position, holder), dice);
      const words = said(position);
      expect(said(twin)).toBe(words);
      return {
        words,
        differs: JSON.stringify(twin.state) !== JSON.stringify(position.state),
      };
    });
    expect(all.filter(({ differs }) => differs).length).toBeGreaterThan(all.length / 2);
    expect(all.some(({ words }) => /you here|drive you/.test(words))).toBe(true);
  },
);
