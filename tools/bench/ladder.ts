// How often each player beats another. Every seed is played twice, with the sides swapped.
// It takes campaigns, players, pairings such as `rush:hard`, and the one side that the first of each pairing is to play.
// `released` is the earlier commit's `hard`. FOG=1 plays in deeper fog; GAMES and SEED change the games.
import { IDEAS } from '../../src/ai/general';
import { playOut } from '../../src/ai/play-out';
import { playerFor, type PlayerName, PLAYERS } from '../../src/ai/players';
import { sum } from '../../src/engine/lists';
import { bySide, type Side, SIDES } from '../../src/engine/side';
import { SIDE } from '../../src/engine/words';
import { ledger } from '../../src/games/blocks/rules/victory';
import { scoreOf } from '../../src/games/field-armies/rules/victory';
import { hasPlayer, inDeeperFog, refereeFor, type Setup } from '../../src/games/registry';
import { GENERALS } from '../../tests/ai/generals';
import { campaignsAsked, FIRST_SEED, gamesOf, percent } from './matches';

type Name = PlayerName | 'released';
type Pairing = [player: Name, rival: Name];

const PAIRINGS: Pairing[] = [
  ['normal', 'random'],
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['hard', 'released'],
  ...IDEAS.flatMap((idea): Pairing[] => [
    [idea, 'normal'],
    [idea, 'hard'],
  ]),
];

/** How far the Union is ahead of par, in the games that are scored so. */
const MARGINS = {
  blocks(scenario, state) {
    const { totals } = ledger(scenario, state);
    return totals.union - totals.confederate - scenario.campaign.victory.par;
  },
  'field-armies': (scenario, { board }) => scoreOf(scenario, board) - scenario.campaign.victory.par,
};

const words = process.argv.slice(2);
const deeperFog = process.env.FOG === '1';
const sides = SIDES.some((side) => words.includes(side))
  ? SIDES.filter((side) => words.includes(side))
  : SIDES;

const isName = (word: string): word is Name => [...PLAYERS, 'released'].includes(word);

function pairingsIn(word: string): Pairing[] {
  const [player, rival] = word.split(':');
  if (isName(player) && isName(rival)) return [[player, rival]];
  // A level means the pairings that it should win, and a weaker player those that it should lose.
  if (isName(word)) return PAIRINGS.filter((pairing) => pairing.indexOf(word) === placeOf(word));
  if ([...SIDES, ...campaignsAsked().map(({ campaign }) => campaign.id)].includes(word)) return [];
  console.error(`“${word}” is not a campaign, a player, a pairing or a side.`);
  return process.exit(1);
}

const placeOf = (name: Name) => (PAIRINGS.some(([player]) => player === name) ? 0 : 1);

const asked = words.flatMap(pairingsIn);
const pairings = asked.length > 0 ? asked : PAIRINGS;
const earlier = pairings.flat().includes('released') ? await import('./released') : null;

function measure(setup: Setup, [player, rival]: Pairing): string | null {
  const old = earlier?.released(setup.campaign.id, deeperFog);
  if (!old && [player, rival].includes('released')) return null;
  if (![player, rival].every((name) => hasPlayer(setup.ruleset, name))) return null;
  const referee = refereeFor(setup);
  const seated = (name: Name) =>
    name === 'released' ? old!.player() : playerFor(GENERALS[setup.ruleset], referee, name);
  const games = Math.ceil(gamesOf(setup) / 2);

  function playAs(side: Side) {
    let [wins, margin] = [0, 0];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
      const players = bySide((each) => seated(each === side ? player : rival));
      const { view, position } = playOut(referee, seed, undefined, players).last;
      if (view.result?.winner === side) wins++;
      margin += (side === 'union' ? 1 : -1) * MARGINS[setup.ruleset]?.(referee.scenario, position.state);
    }
    const byVp = Number.isNaN(margin) ? '' : `, mean margin ${(margin / games).toFixed(1)} VP`;
    return { wins, words: `${SIDE[side]} ${percent(wins, games)}${byVp}` };
  }

  const results = sides.map(playAs);
  const all = games * sides.length;
  const wins = results.map((result) => result.wins);
  const share =
    sides.length > 1 && IDEAS.some((idea) => idea === player)
      ? `${percent(Math.max(...wins), games)} of ${games} on its better side`
      : `${percent(sum(wins, Number), all)} of ${all}`;
  return `${player} beats ${rival} in ${share} (${results.map((result) => result.words).join('; ')})`;
}

for (const printed of campaignsAsked()) {
  const setup = deeperFog ? inDeeperFog(printed) : printed;
  if (!setup) continue;
  for (const pairing of pairings) {
    const line = measure(setup, pairing);
    if (line) console.log(`${setup.campaign.id}${deeperFog ? ', in deeper fog' : ''}: ${line}`);
  }
}
