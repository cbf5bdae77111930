// How often each player beats another. Every seed is played twice, with the sides swapped.
import { IDEAS } from '../../src/ai/general';
import type { PlayerName } from '../../src/ai/players';
import { campaignsAsked, FIRST_SEED, gamesOf, percent, tableFor } from './matches';

const PAIRINGS: [PlayerName, PlayerName][] = [
  ['normal', 'random'],
  ['normal', 'easy'],
  ['hard', 'normal'],
  ...IDEAS.map((idea): [PlayerName, PlayerName] => [idea, 'normal']),
];

/** The older games are slower. Two strategies come near their limit under the block rules, where 40 games cannot tell. */
const LONG_GAMES: Record<string, (player: PlayerName) => number> = {
  blocks: (player) => (player === 'rush' || player === 'raid' ? 120 : 40),
  'field-armies': () => 40,
};
const asked = PAIRINGS.filter(
  ([player, rival]) =>
    process.argv.includes(player === 'normal' ? rival : player) ||
    (player === 'normal' && process.argv.includes(player)),
);

for (const setup of campaignsAsked()) {
  const play = tableFor(setup);
  for (const [player, rival] of asked.length > 0 ? asked : PAIRINGS) {
    const games = gamesOf(setup, LONG_GAMES[setup.ruleset]?.(player));
    let [asUnion, asConfederate] = [0, 0];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + games / 2; seed++) {
      if (play(seed, { union: player, confederate: rival }).result?.winner === 'union') asUnion++;
      if (play(seed, { union: rival, confederate: player }).result?.winner === 'confederate') asConfederate++;
    }
    console.log(
      `${setup.campaign.id}: ${player} beats ${rival} in ${percent(asUnion + asConfederate, games)} of ${games} (${asUnion} as the Union, ${asConfederate} as the Confederacy)`,
    );
  }
}
