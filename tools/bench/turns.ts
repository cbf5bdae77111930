// How long a turn of departments takes a person who plays with hard computers in every other seat: their thought, and the umpire's.
import { playOut } from '../../src/ai/play-out';
import { playerFor } from '../../src/ai/players';
import { keepHeapSmall } from '../../src/cli/heap';
import { seatOf } from '../../src/engine/seat';
import { refereeFor } from '../../src/games/registry';
import { GENERALS } from '../../tests/ai/generals';
import { campaignsAsked, FIRST_SEED } from './matches';

const GAMES = Number(process.env.GAMES ?? 2);

// As `simulate` does.
keepHeapSmall();
for (const setup of campaignsAsked().filter(({ ruleset }) => ruleset === 'departments')) {
  const referee = refereeFor(setup);
  const times = new Map<string, number>();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const [hard, person] = (['hard', 'easy'] as const).map((level) =>
      playerFor(GENERALS[setup.ruleset], referee, level),
    );
    let began = performance.now();
    const player: typeof hard = (decision, look, dice) => {
      if (seatOf(decision) !== 'union') return hard(decision, look, dice);
      const action = person(decision, look, dice);
      began = performance.now();
      return action;
    };
    playOut(
      referee,
      seed,
      ({ view }) => {
        const turn = `${seed} ${view.turn}`;
        times.set(turn, (times.get(turn) ?? 0) + performance.now() - began);
        began = performance.now();
      },
      { union: player, confederate: player },
    );
  }
  const sorted = [...times.values()].sort((a, b) => a - b).map(Math.round);
  console.log(`${setup.campaign.id}: median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`);
}
console.log(`Most memory held: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
