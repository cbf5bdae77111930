// How the department campaigns go between normal generals: their balance, and whether they look like the war.
import { at, sum } from '../../src/engine/lists';
import { SIDES } from '../../src/engine/side';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import { dateOf } from '../../src/games/departments/rules/calendar';
import { leadOf } from '../../src/games/departments/rules/points';
import { hasRail, holderOf } from '../../src/games/departments/rules/scenario';
import type { Decided } from '../../src/games/departments/rules/state';
import { refereeFor, type Setup } from '../../src/games/registry';
import { campaignsAsked, FIRST_SEED, gamesOf, percent, tableFor } from './matches';

/** The men that each side has in a large battle. */
const LARGE = 15_000;

for (const each of campaignsAsked().filter(({ ruleset }) => ruleset === 'departments')) {
  const setup = each as Setup<DepartmentTypes>;
  const { scenario } = refereeFor(setup);
  const { campaign, map } = scenario;
  const prizes = ['nashville', 'memphis'].map((id) => map.areas.findIndex((area) => area.id === id));
  const play = tableFor(setup);
  const games = Array.from({ length: gamesOf(setup) }, (_, game) => {
    const battles = new Set<Decided>();
    const sieges = new Set<string>();
    let holdsPrize = false;
    const view = play(
      FIRST_SEED + game,
      { union: 'normal', confederate: 'normal' },
      (_before, _action, after) => {
        const { decided, turn, board } = after.moment.position.state;
        for (const { battle } of decided) battles.add(battle);
        for (const event of Object.values(after.reports).flat())
          if (event.type === 'contact' && event.outcome === 'invested')
            sieges.add(`${event.turn} ${event.area}`);
        if (dateOf(scenario, turn).year <= 1862)
          holdsPrize = prizes.some((area) => holderOf(scenario, board, area) === 'union');
      },
    );
    return { view, battles: [...battles], sieges: sieges.size, holdsPrize };
  });
  type Game = (typeof games)[number];
  const mean = (value: (game: Game) => number) => (sum(games, value) / games.length).toFixed(1);
  const balance = (some: Game[]) => {
    const leads = some.map(({ view }) => leadOf(view.board)).sort((a, b) => a - b);
    const won = percent(some.filter(({ view }) => view.result?.winner === 'union').length, some.length);
    return `${won} of ${some.length}, with leads by quartiles of ${[1, 2, 3].map((quarter) => leads[(some.length * quarter) >> 2]).join(', ')}`;
  };
  const fought = games.flatMap(({ battles }) => battles);
  const byKentucky = (scenario.kentucky ? SIDES : []).map((side) => [
    `Union wins when Kentucky is ${side}`,
    balance(games.filter(({ view }) => view.board.kentucky?.side === side)),
  ]);
  const facts = [
    ['Union wins', balance(games)],
    ...byKentucky,
    ['battles', mean(({ battles }) => battles.length)],
    [
      'large battles',
      mean(
        ({ battles }) =>
          battles.filter(({ parties }) => SIDES.every((side) => parties[side].later.men >= LARGE)).length,
      ),
    ],
    [
      'battles on a railroad or a navigable river',
      percent(
        fought.filter(({ area }) => hasRail(scenario, area) || at(map.reaches, area).length > 0).length,
        fought.length,
      ),
    ],
    ['sieges', mean(({ sieges }) => sieges)],
    [
      'the Union holds Nashville or Memphis as 1862, or the game, ends',
      percent(games.filter(({ holdsPrize }) => holdsPrize).length, games.length),
    ],
  ];
  for (const [fact, figure] of facts) console.log(`${campaign.id}, ${fact}: ${figure}`);
}
