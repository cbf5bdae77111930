// Whole games of each campaign, with every position audited. GAMES=5000 plays more, and FIGURES=1 prints the tallies.
import { ok } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { SIDES } from '../../../../src/engine/side';
import type { FieldArmyTypes } from '../../../../src/games/field-armies/rules';
import type { Scenario } from '../../../../src/games/field-armies/rules/scenario';
import type { State } from '../../../../src/games/field-armies/rules/state';
import type { Play } from '../../random-games';
import { LONG, sample } from '../../../sample';
import { audit } from './support/audit';
import { boldGame } from './support/bold';
import { CAMPAIGNS } from './support/campaigns';

const GAMES = Number(process.env.GAMES ?? sample(10, 500));
const BOLD_GAMES = sample(8, 50);

function auditing(scenario: Scenario, seed: number, { action, after }: Omit<Play<FieldArmyTypes>, 'before'>) {
  try {
    audit(scenario, after.moment.position.state);
  } catch (cause) {
    throw new Error(`Game ${seed}, after ${JSON.stringify(action)}: ${String(cause)}`, { cause });
  }
}

/** The commanders who are in an army, waiting, on their way back or out of the war. */
function accountedFor({ board, secrets }: State) {
  const own = SIDES.flatMap((side) => {
    const { boxes, waiting, returning } = secrets[side];
    return [...boxes, waiting]
      .flatMap((box) => box?.commanders ?? [])
      .concat(returning.map((r) => r.commander));
  });
  return new Set([...own, ...board.gone]);
}

describe.each(CAMPAIGNS)('$id', ({ id, referee }) => {
  const { scenario } = referee;

  it(`plays ${GAMES} random games to a result, with few hand-overs`, { timeout: GAMES * 10_000 }, () => {
    const tally = { turns: 0, battles: 0, handOvers: 0 };
    for (let seed = 1; seed <= GAMES; seed++) {
      const played = playOut(referee, seed, (_, action, after) =>
        auditing(scenario, seed, { action, after }),
      );
      ok(played.last.view.result, `game ${seed} has no result`);
      tally.turns += played.last.view.turn - scenario.campaign.firstTurn + 1;
      tally.battles += played.battles;
      tally.handOvers += played.handOvers;
    }
    if (process.env.FIGURES) console.log(id, tally);
    expect(tally.handOvers).toBeLessThanOrEqual(4 * tally.turns + 2 * tally.battles);
  });

  it(`plays ${BOLD_GAMES} bold games to a result, and mislays no commander`, () => {
    const tally: Record<string, number> = {};
    for (let seed = 1; seed <= BOLD_GAMES; seed++) {
      const plays = boldGame(referee, seed);
      for (const play of plays) {
        auditing(scenario, seed, play);
        for (const { type } of play.after.reports.table) tally[type] = (tally[type] ?? 0) + 1;
      }
      const last = plays[plays.length - 1].after.moment.position.state;
      ok(last.board.result, `game ${seed} has no result`);
      const present = accountedFor(last);
      const mislaid = scenario.commanders
        .slice(0, scenario.campaign.commanders.length)
        .filter(({ id, turn }) => (turn ?? 0) < last.board.turn && !present.has(id));
      expect(mislaid).toEqual([]);
    }
    if (process.env.FIGURES) console.log(id, tally);
    for (const type of ['fought', 'retreated', 'captured'])
      expect(tally[type], type).toBeGreaterThan(BOLD_GAMES);
    // These are too rare for a few games to be sure of.
    if (LONG)
      for (const type of ['destroyed', 'merged', 'split', 'garrison-surrendered'])
        expect(tally[type], type).toBeGreaterThan(0);
  });
});
