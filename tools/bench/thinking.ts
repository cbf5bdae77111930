// How long the computer takes over everything that one side decides in one turn, or in daily marches for one initiative.
import { GENERALS } from '../../tests/ai/generals';
import { type Player, playOut } from '../../src/ai/play-out';
import { playerFor } from '../../src/ai/players';
import { keepHeapSmall } from '../../src/cli/heap';
import { bySide } from '../../src/engine/side';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { refereeFor, type Setup } from '../../src/games/registry';
import { campaignsAsked, FIRST_SEED } from './matches';

const GAMES = 5;

function turnTimes<T extends RulesetTypes>(setup: Setup<T>, level: 'normal' | 'hard') {
  const referee = refereeFor(setup);
  const times = new Map<string, number>();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const players = bySide((side): Player<T> => {
      const player = playerFor(GENERALS[setup.ruleset], referee, level);
      return (decision, look, dice) => {
        const view = look();
        const turn = `${seed} ${side} ${'initiative' in view && setup.ruleset === 'daily-marches' ? JSON.stringify(view.initiative) : view.turn}`;
        const began = performance.now();
        const action = player(decision, look, dice);
        times.set(turn, (times.get(turn) ?? 0) + performance.now() - began);
        return action;
      };
    });
    playOut(referee, seed, undefined, players);
  }
  return [...times.values()].sort((a, b) => a - b).map(Math.round);
}

// As `simulate` does.
keepHeapSmall();
for (const setup of campaignsAsked()) {
  for (const level of ['normal', 'hard'] as const) {
    const times = turnTimes(setup, level);
    console.log(
      `${setup.campaign.id}, ${level}: median ${times[times.length >> 1]} ms, worst ${times.at(-1)} ms`,
    );
  }
}
console.log(`Most memory held: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
