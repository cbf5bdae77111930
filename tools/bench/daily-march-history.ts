// How the daily march campaigns go between normal generals: their balance, and whether they look like the war.
import { sideBetween } from '../../src/engine/hexes';
import { sum } from '../../src/engine/lists';
import type { MarchTypes } from '../../src/games/daily-marches/rules';
import type { EventOf } from '../../src/games/daily-marches/rules/events';
import { isRiver } from '../../src/games/daily-marches/rules/ground';
import { scoreOf } from '../../src/games/daily-marches/rules/victory';
import { refereeFor, type Setup } from '../../src/games/registry';
import { campaignsAsked, FIRST_SEED, gamesOf, percent, tableFor } from './matches';

for (const each of campaignsAsked().filter(({ ruleset }) => ruleset === 'daily-marches')) {
  const setup = each as Setup<MarchTypes>;
  const { scenario } = refereeFor(setup);
  const { hexes, scoring, campaign } = scenario;
  const play = tableFor(setup);
  const atRiver = (hex: number) =>
    hexes.around.slice(hex * 6, hex * 6 + 6).some((next) => isRiver(sideBetween(hexes, hex, next)));
  const onHeights = (hex: number) => hexes.ridges.some((ridge) => ridge.hexes.includes(hex));
  const count = gamesOf(each);
  const games = Array.from({ length: count }, (_, game) => {
    const combats: EventOf<'combat'>[] = [];
    const view = play(
      FIRST_SEED + game,
      { union: 'normal', confederate: 'normal' },
      (_before, _action, { reports }) =>
        combats.push(...reports.table.filter((event) => event.type === 'combat')),
    );
    return { view, combats };
  });
  type Game = (typeof games)[number];
  const share = (holds: (game: Game) => boolean) => percent(games.filter(holds).length, count);
  const mean = (value: (game: Game) => number) => (sum(games, value) / count).toFixed(1);
  const scores = games.map(({ view }) => scoreOf(scenario, view)).sort((a, b) => a - b);
  const facts = {
    'Union wins': share(({ view }) => view.result?.winner === 'union'),
    'score with par, by quartiles': [1, 2, 3].map((quarter) => scores[(count * quarter) >> 2]).join(', '),
    initiatives: mean(({ view }) => view.initiative.count),
    combats: mean(({ combats }) => combats.length),
    'a combat beside a river': share(({ combats }) => combats.some(({ attack }) => atRiver(attack.target))),
    'a Union attack on heights': share(({ combats }) =>
      combats.some(({ side, attack }) => side === 'union' && onHeights(attack.target)),
    ),
    'the Union loses more': share(({ view }) => view.losses.union > view.losses.confederate),
    ...Object.fromEntries(
      scoring.map(({ label, count }) => [label, mean(({ view }) => count(scenario, view))]),
    ),
  };
  for (const [fact, figure] of Object.entries(facts)) console.log(`${campaign.id}, ${fact}: ${figure}`);
}
