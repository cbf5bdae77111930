// How often each player beats another. Every seed is played twice, with the sides swapped.
import { IDEAS } from '../../src/ai/general';
import type { PlayerName } from '../../src/ai/players';
import { campaignsAsked, FIRST_SEED, percent, tableFor } from './matches';

const SHORT = ['valley-1864', 'memphis-1862', 'monocacy-1864', 'staunton-1864', 'fort-stevens-1864'];
const PAIRINGS: [PlayerName, PlayerName][] = [
  ['normal', 'random'],
  ['normal', 'easy'],
  ['hard', 'normal'],
  ...IDEAS.map((idea): [PlayerName, PlayerName] => [idea, 'normal']),
];

/** These two come near their limit under the block rules, where 40 games cannot tell. */
const CLOSE: PlayerName[] = ['rush', 'raid'];
const asked = PAIRINGS.filter(
  ([player, rival]) =>
    process.argv.includes(player === 'normal' ? rival : player) ||
    (player === 'normal' && process.argv.includes(player)),
);

for (const setup of campaignsAsked()) {
  const play = tableFor(setup);
  for (const [player, rival] of asked.length > 0 ? asked : PAIRINGS) {
    const usual = setup.ruleset === 'daily-marches' ? 60 : 40;
    const long = setup.ruleset === 'blocks' && CLOSE.includes(player) ? 120 : usual;
    const games = Number(process.env.GAMES ?? (SHORT.includes(setup.campaign.id) ? 200 : long));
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
