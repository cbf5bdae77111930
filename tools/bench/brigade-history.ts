// How the battles go between normal generals: their balance, and their losses beside history's.
import { sum } from '../../src/engine/lists';
import { bySide } from '../../src/engine/side';
import type { BrigadeTypes } from '../../src/games/brigades/rules';
import { fieldOf, MEN_A_STAND } from '../../src/games/brigades/rules/field';
import { conditionCounts } from '../../src/games/brigades/rules/victory';
import { refereeFor, type Setup } from '../../src/games/registry';
import { campaignsAsked, FIRST_SEED, gamesOf, percent, tableFor } from './matches';

for (const each of campaignsAsked().filter(({ ruleset }) => ruleset === 'brigades')) {
  const setup = each as Setup<BrigadeTypes>;
  const { scenario } = refereeFor(setup);
  const { campaign, attacker, defender, sectors } = scenario;
  const play = tableFor(setup);
  const games = Array.from({ length: gamesOf(setup) }, (_, game) =>
    fieldOf(scenario, play(FIRST_SEED + game, { union: 'normal', confederate: 'normal' })),
  );
  const share = (holds: (game: (typeof games)[number]) => boolean) =>
    percent(games.filter(holds).length, games.length);
  const men = bySide((side) => (MEN_A_STAND * sum(games, ({ lost }) => lost[side])) / games.length);
  const losses = ({ union, confederate }: typeof men) =>
    `${Math.round(union)} Union to ${Math.round(confederate)}, or ${(union / confederate).toFixed(2)} times`;
  const facts = [
    [
      'the attacker beats history',
      `${share(({ state }) => state.result?.winner === attacker)} of ${games.length}`,
    ],
    ['he wins outright', share((game) => conditionCounts(game)[attacker] > conditionCounts(game)[defender])],
    ...sectors.flatMap(({ key }, sector) => [
      [`he reaches the ${key.name}`, share(({ state }) => state.keys[sector]?.lostBy !== null)],
      [`he ends in the ${key.name}`, share(({ state }) => state.keys[sector]?.holder === attacker)],
    ]),
    ['men lost', losses(men)],
    ...(campaign.history ? [['men lost in history', losses(campaign.history.losses)]] : []),
  ];
  for (const [fact, figure] of facts) console.log(`${campaign.id}, ${fact}: ${figure}`);
}
