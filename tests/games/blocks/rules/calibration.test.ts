// The rulebook's calibration table, fought by the real rules. Nobody withdraws by choice.
import { expect, it } from 'vitest';
import { diceFrom } from '../../random-games';
import { sample } from '../../../sample';
import { assault } from './support/assault';
import { fight, fightOn } from './support/orders';

const TRIALS = sample(5000, 40_000);

const corps = (prefix: string, strengths: number[], note = '') =>
  strengths.map((sp, n) => `${prefix}${n} ${sp}${note}`).join(', ');

it.each([
  { attack: [12, 12, 12], defence: [12, 12, 12], note: '', target: [37, 12, 12] },
  { attack: [12, 12, 12, 8], defence: [12, 12, 8], note: '', target: [54, 8, 17] },
  { attack: [10, 10, 10, 8], defence: [10, 9, 8], note: ' entrenched', target: [26, 12, 13] },
  { attack: [12, 12], defence: [12], note: '', target: [91, 5, 23] },
  { attack: [12, 12], defence: [12], note: ' entrenched', target: [58, 7, 19] },
  { attack: [12, 12, 12, 8], defence: [4, 2], note: ' garrison', target: [48, 7, 80] },
])('comes within 2 points of $target for $attack against $defence', ({ attack, defence, note, target }) => {
  const game = assault(corps('U', attack), corps('C', defence, note), {
    fortresses: { town: note === ' garrison' ? 2 : 0 },
  });
  const { rules, scenario } = game.referee;
  const [open, onward, dice] = [fight('town')(game), fightOn(game), diceFrom(1864)];

  const count = { wins: 0, union: 0, confederate: 0 };
  for (let trial = 0; trial < TRIALS; trial++) {
    let { state } = game;
    do {
      const played = rules.apply(scenario, state, state.battle ? onward : open, dice);
      state = played.state;
      for (const event of played.events) {
        if (event.type === 'battle-ended' && event.winner === 'union') count.wins += 1;
        // The table's losses leave out surrenders.
        if (event.type === 'surrendered') count[event.side] -= event.sp;
      }
    } while (state.battle);
    count.union += state.losses.union;
    count.confederate += state.losses.confederate;
  }

  const total = (strengths: number[]) => strengths.reduce((a, b) => a + b);
  const measured = [count.wins, count.union / total(attack), count.confederate / total(defence)].map(
    (n) => (100 * n) / TRIALS,
  );
  if (process.env.FIGURES) console.log(measured.map((figure) => `${figure.toFixed(1)}%`).join(' '));
  measured.forEach((figure, column) => {
    expect
      .soft(Math.abs(figure - target[column]), `${figure} against ${target[column]}`)
      .toBeLessThanOrEqual(2);
  });
});
