// What the map tells the Confederate of the Union's armies, as examples of play.
import { expect, it } from 'vitest';
import type { Event } from '../../../../src/games/field-armies/rules/events';
import { oddsOf } from '../../../../src/games/field-armies/rules/odds';
import { bestCommitment } from '../../../../src/games/field-armies/rules/commitment';
import { noteOn } from '../../../../src/games/field-armies/rules/seen-in-boxes';
import { enemyWords } from '../../../../src/games/field-armies/ui/estimate-words';
import { sightingsOf } from '../../../../src/games/field-armies/ui/scene';
import { boldPlays } from '../rules/support/bold';
import { CAMPAIGNS } from '../rules/support/campaigns';
import { NO_LUCK } from '../rules/support/assault';
import { type Example, example } from '../rules/support/example';
import { commit, consult, march, roll } from '../rules/support/orders';

const ROADS = 'depot-base-camp-town-hill-rear';

function slipsOn(game: Example, log: readonly Event[] = []) {
  const position = { scenario: game.scenario, view: game.view('confederate'), log, finalViews: null };
  return Object.fromEntries(
    sightingsOf(position).map(({ area, label }) => [game.scenario.map.areas[area].id, label]),
  );
}

/** The enemy that army E's odds against army A assume. */
function assumed(game: Example, log: readonly Event[] = []) {
  const [view, foe] = [game.view('confederate'), game.id('A')];
  const force = { box: game.box('E'), commander: game.sleigh('E').commander, garrison: null };
  const commitment = bestCommitment(game.scenario, game.board, force);
  const assault = { area: game.sleigh('A').area, from: game.sleigh('E').area, way: 'foot' } as const;
  const encounter = { ...assault, attacker: 'confederate', side: 'confederate', commitment, foe } as const;
  return enemyWords({ view, log }, foe, oddsOf(game.scenario, view, encounter, log));
}

/** All four of army A's units are seen in a tie. */
const tied = () =>
  example({
    roads: ROADS,
    union: { camp: 'A IIII Ord(2,4) Ames(1)' },
    confederate: { town: 'E IIII Lee(2,4)' },
    turn: 5,
  })
    .withMarkers('A', 'A', 'A')
    .play(march('A', 'town'))
    .play(commit('IIII'))
    .until('reveal')
    .play(roll, ...NO_LUCK, 3, 3)
    .whileAt('hits');
const split = () =>
  tied()
    .play(consult)
    .play(march('A', 'base', 'I Ames'));

it('what was seen of an army marches with it, and the odds assume it', () => {
  const game = tied().play(march('A', 'base'));
  expect(slipsOn(game)).toEqual({ base: '4 units or more, seen in spring 1862' });
  expect(assumed(game)).toBe('about 4 units, 4 of them seen in spring 1862');
});

it('after a split each army has a part of it, whichever units went', () => {
  const part = 'Part of 4 units, seen in spring 1862';
  expect(slipsOn(split())).toEqual({ camp: part, base: part });
  expect(
    slipsOn(
      tied()
        .play(consult)
        .play(march('A', 'base', 'IIi Ames')),
    ),
  ).toEqual(slipsOn(split()));
  expect(assumed(split())).toMatch(/^1 to [34] units, part of 4 seen in spring 1862$/);
});

it('it is whole again when the parts join', () => {
  expect(slipsOn(split().play(consult).play(march('A', 'base')))).toEqual({
    base: '4 units or more, seen in spring 1862',
  });
});

it('an older game’s note of an army that had split is read as a part', () => {
  const game = tied();
  const sleigh = game.sleigh('A');
  game.board.sleighs = game.board.sleighs.with(sleigh.id, {
    ...sleigh,
    note: { ...sleigh.note!, reduced: 'split' },
  });
  expect(slipsOn(game)).toEqual({ camp: 'Part of 4 units, seen in spring 1862' });
});

it('a report of the scouts follows the army until it splits', () => {
  const scouted = () =>
    example({
      roads: ROADS,
      union: { camp: 'A IIIII Ord(2,4) Ames(1,1)' },
      confederate: { town: 'E Ic Lee(2,4)' },
      rules: [{ rule: 'reconnaissance', reach: 2 }],
      turn: 5,
    });
  const after = (order: Parameters<Example['play']>[0]) => {
    const game = scouted();
    const log = [
      ...game.told('confederate'),
      ...game.withMarkers('A').play(consult).play(order).told('confederate'),
    ];
    return [slipsOn(game, log), assumed(game, log)];
  };
  expect(after(march('A', 'base'))).toEqual([
    { base: '4 to 7 units, scouted in spring 1862' },
    '4 to 7 units, as scouted in spring 1862',
  ]);
  expect(after(march('A', 'base', 'I Ames'))[0]).toEqual({});
});

it('in whole games, an army has at least the units that its note gives it, unless it is known to have lost some', () => {
  const notes = boldPlays(CAMPAIGNS[1].referee, 3).flatMap(({ after }) => {
    const { board, secrets } = after.moment.position.state;
    if (board.battle && !board.battle.over) return [];
    return board.sleighs.flatMap((sleigh) => {
      const note = sleigh && noteOn(sleigh);
      return note && !note.reduced ? { note, has: secrets[sleigh.side].boxes[sleigh.id]!.units.length } : [];
    });
  });
  expect(notes.some(({ note }) => note.parts?.length)).toBe(true);
  expect(notes.filter(({ note, has }) => note.units.length > has)).toEqual([]);
});
