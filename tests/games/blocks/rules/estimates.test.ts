// What a player can remember, held against the truth of random games and of the games that players have stored.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { logFor } from '../../../../src/engine/chronicle';
import { drawSeed } from '../../../../src/engine/dice';
import { sum } from '../../../../src/engine/lists';
import type { Referee } from '../../../../src/engine/referee';
import { bySide, enemyOf, type Side, type Viewer } from '../../../../src/engine/side';
import type { BlockTypes } from '../../../../src/games/blocks/rules';
import {
  estimateAt,
  estimatesOf,
  imagineAsRemembered,
  lastSeenSp,
} from '../../../../src/games/blocks/rules/estimates';
import type { Event } from '../../../../src/games/blocks/rules/events';
import { holdsEnemy } from '../../../../src/games/blocks/rules/move-refusal';
import { oddsOfAttack } from '../../../../src/games/blocks/rules/odds';
import { blocksIn, type State } from '../../../../src/games/blocks/rules/state';
import { refereeFor } from '../../../../src/games/registry';
import type { SavedGame } from '../../../../src/storage/format';
import { readGameFile } from '../../../../src/storage/game-file';
import { unpack } from '../../../../src/storage/packed-entry';
import { sample } from '../../../sample';
import { diceFrom, type Play, VIEWERS } from '../../random-games';
import { CAMPAIGNS } from './support/campaigns';

type Logs = Record<Viewer, readonly Event[]>;

/** Every action of some random games, with what each viewer had been told before it and after. */
function playsWithLogs(referee: Referee<BlockTypes>, games: number) {
  const plays: (Play<BlockTypes> & { told: Logs; logs: Logs })[] = [];
  for (let seed = 1; seed <= games; seed++) {
    let logs: Logs = referee.start(drawSeed(diceFrom(seed))).reports;
    playOut(referee, seed, (before, action, after) => {
      const told = logs;
      const grown = (viewer: Viewer) => [...told[viewer], ...after.reports[viewer]];
      logs = { ...bySide(grown), table: grown('table') };
      plays.push({ before, action, after, told, logs });
    });
  }
  return plays;
}

/** Returns how many stacks it checked against their real strength. */
function expectTruth(
  { rules, scenario }: Referee<BlockTypes>,
  state: State,
  viewer: Viewer,
  log: readonly Event[],
) {
  const view = rules.view(scenario, state, viewer);
  const estimates = estimatesOf(scenario, view, log);
  const stacks = (list: readonly { side: Side; area: number }[]) =>
    new Set(list.map(({ side, area }) => `${side} ${area}`));
  expect(stacks(estimates)).toEqual(stacks(view.backs));
  return estimates.filter(({ side, area, sure, maybe, least, most, report }) => {
    const stack = blocksIn(state, area, side);
    const hidden = stack.filter(({ faceUp }) => !faceUp);
    const ids = hidden.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining([...sure]));
    expect([...sure, ...maybe]).toEqual(expect.arrayContaining(ids));
    // A report may be false, and says so.
    if (report?.credible || hidden.some(({ id, sp }) => sp !== lastSeenSp(scenario, view, id))) return false;
    const truth = sum(stack, ({ sp }) => sp);
    expect([least <= truth, truth <= most]).toEqual([true, true]);
    return true;
  }).length;
}

describe.each(CAMPAIGNS)('$id', ({ referee }) => {
  const { scenario, rules } = referee;
  const plays = playsWithLogs(referee, Number(process.env.GAMES ?? sample(2, 8)));
  const some = <T>(list: T[], most: number) =>
    list.filter((_, nth) => nth % Math.ceil(list.length / most) === 0);

  it('every hidden stack has an estimate, which holds the truth unless something hidden has changed it', () => {
    const checked = some(plays, Number(process.env.MOMENTS ?? sample(12, 100))).flatMap(({ after, logs }) =>
      VIEWERS.map((viewer) => expectTruth(referee, after.moment.position.state, viewer, logs[viewer])),
    );
    expect(sum(checked, Number)).toBeGreaterThan(30);
  });

  it('no estimate changes when a block that looks the same marches in another’s stead', () => {
    const twins = plays.flatMap((play) => {
      const { before, action, after } = play;
      if (action.type !== 'move' || holdsEnemy(before.view, action.path.at(-1)!)) return [];
      const [first, ...rest] = action.orders;
      const { blocks, active } = before.position.state;
      const mover = blocks[first.block];
      const twin = blocksIn(before.position.state, mover.area, active).find(
        ({ id, kind, faceUp, entrenched }) =>
          id !== mover.id &&
          kind === mover.kind &&
          !faceUp &&
          !mover.faceUp &&
          entrenched === mover.entrenched,
      );
      const swapped = twin && { ...action, orders: [{ ...first, block: twin.id }, ...rest] };
      if (!swapped || rules.refusal(scenario, before.view, swapped)) return [];
      return { ...play, outcomes: [after, referee.act(before, swapped)], viewer: enemyOf(active) };
    });
    expect(twins).not.toEqual([]);
    for (const { outcomes, told, viewer } of some(twins, sample(8, 60))) {
      const [real, swapped] = outcomes.map(({ moment, reports }) =>
        estimatesOf(scenario, referee.view(moment.position, viewer), [...told[viewer], ...reports[viewer]]),
      );
      expect(real).not.toEqual([]);
      expect(swapped).toEqual(real);
    }
  });

  it('a remembered world looks like the view, and an attack’s odds assume the estimate on the map', () => {
    const attacks = plays.filter(
      ({ before: { view }, action }) =>
        action.type === 'move' && view.backs.some(({ area }) => area === action.path.at(-1)),
    );
    expect(attacks).not.toEqual([]);
    for (const {
      before: { view },
      action,
      told,
    } of some(attacks, sample(2, 20))) {
      if (action.type !== 'move') continue;
      const log = told[view.active];
      const world = imagineAsRemembered(scenario, view, log, diceFrom(1));
      expect(rules.view(scenario, world, view.active)).toEqual(view);
      const { least, most } = estimateAt(scenario, view, log, action.path.at(-1)!)!;
      expect(oddsOfAttack(scenario, view, action, log).map(({ defence }) => defence)).toEqual([most, least]);
    }
  });
});

it.each(CAMPAIGNS.filter(({ id }) => !id.includes('fog')))(
  'a stored game of $id is remembered truly',
  async ({ id }) => {
    const file = new Blob([readFileSync(`tests/saves/format-1/${id}.bivouac.txt`)]);
    const { setup, head, chronicle } = (await unpack(
      (await readGameFile(file)).games[0],
    )) as SavedGame<BlockTypes>;
    const checked = VIEWERS.map((viewer) =>
      expectTruth(refereeFor(setup), head.position.state, viewer, logFor(chronicle, viewer)),
    );
    expect(sum(checked, Number)).toBeGreaterThan(0);
  },
);
