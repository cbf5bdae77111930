// What the rules of every game must do. A game is held to it by being listed in src/games/index.ts.
import { deepStrictEqual, ok } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { playOut, randomPlayer } from '../../src/ai/play-out';
import { drawFrom } from '../../src/engine/dice';
import { seatOf } from '../../src/engine/seat';
import { GAME_NAMES } from '../../src/games/registry';
import { forMoments, frozen, offeredBy, playOn } from '../games/random-games';
import { sample } from '../sample';
import { CAMPAIGNS, SUBJECTS } from './campaigns';
import { expectNoLeak } from './leaks';

it('every listed game has a campaign to be tried on', () => {
  expect(new Set(CAMPAIGNS.map(({ setup }) => setup.ruleset))).toEqual(new Set(GAME_NAMES));
});

describe.each(SUBJECTS)('$id', (subject) => {
  const { referee, plays, kindOf } = subject;
  const { rules, scenario } = referee;
  const viewers = [...subject.seats, 'table'] as const;
  const somePlays = () => plays().filter((_, index) => index % sample(7, 1) === 0);
  // A game of many seats is long, and is played on from each of their views.
  const [games, playOns] =
    subject.seats.length > 3 ? [sample(3, 200), sample(1, 30)] : [sample(10, 500), sample(3, 80)];

  it(`reaches a result in ${games} random games, which are the same when nothing is checked or kept`, () => {
    const checked: typeof randomPlayer = (...asked) => randomPlayer(...asked);
    for (let seed = 1; seed <= games; seed++) {
      const played = playOut(referee, seed, undefined, { union: checked, confederate: checked });
      ok(played.last.view.result, `game ${seed} has no result`);
      if (seed % 10 === 1) deepStrictEqual(playOut(referee, seed), played);
    }
  });

  it.each(viewers)('leaks nothing to the %s', (viewer) => expectNoLeak(subject, viewer, sample(12, 200)));

  describe.each(viewers)('a state imagined by the %s', (viewer) => {
    it('has the view that it came from', () => {
      forMoments(plays(), kindOf, sample(25, 500), ({ position }, dice) => {
        const view = referee.view(position, viewer);
        expect(referee.view(referee.imagine(view, dice), viewer)).toEqual(view);
      });
    });

    it('can be played on to a result', () => {
      forMoments(plays(), kindOf, playOns, ({ position }, dice) => {
        const imagined = referee.imagine(referee.view(position, viewer), dice);
        expect(playOn(referee, imagined, dice).view.result).not.toBeNull();
      });
    });
  });

  it('offers something at every decision, and accepts all that it offers', () => {
    for (const { view, decision } of somePlays().map(({ before }) => before)) {
      const offered = offeredBy(decision);
      ok(offered.length > 0, `nothing is offered at ${rules.questionKey(view)}`);
      for (const action of offered) {
        const refusal = rules.refusal(scenario, view, action);
        if (refusal !== null) expect.fail(`${JSON.stringify(action)} is offered, but ${refusal}`);
      }
    }
  });

  it('refuses everything to a viewer who is offered nothing', () => {
    forMoments(plays(), kindOf, sample(25, 200), ({ position, decision }, dice) => {
      const tried = [
        ...offeredBy(decision).slice(0, 100),
        ...Array.from({ length: 100 }, () => drawFrom(dice, plays()).action),
      ];
      for (const view of viewers.map((viewer) => referee.view(position, viewer))) {
        if (rules.decision(scenario, view)?.choices.length) continue;
        expect(tried.filter((action) => rules.refusal(scenario, view, action) === null)).toEqual([]);
      }
    });
  });

  it('never changes the state or the action that it is given, and plays the same after JSON', () => {
    const copyOf = <T>(value: T): T => frozen(JSON.parse(JSON.stringify(value)));
    for (const { before, action, after } of somePlays()) {
      const moment = referee.look(copyOf(before.position), seatOf(before.decision!));
      const again = referee.act(moment, copyOf(action));
      deepStrictEqual([again.moment.position, again.reports], [after.moment.position, after.reports]);
      for (const { position } of [before, after.moment]) deepStrictEqual(copyOf(position), position);
    }
  });
});
