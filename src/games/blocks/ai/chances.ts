// What handfuls of dice do, worked out once.
import { clamp } from '../../../engine/clamp';

const MOST_DICE = 40;
const SIZE = MOST_DICE + 1;
const MOST_HITS = 24;

/** The chance of each number of sixes, for as many dice as a whole battle can roll. */
const SIXES = [[1]];
for (let dice = 1; dice <= 3 * MOST_DICE; dice++) {
  const fewer = SIXES[dice - 1] ?? [];
  const length = Math.min(dice, MOST_HITS) + 1;
  SIXES.push(Array.from({ length }, (_, hits) => ((fewer[hits] ?? 0) * 5 + (fewer[hits - 1] ?? 0)) / 6));
}

const AT_LEAST = SIXES.map((chances) => {
  let left = 1;
  return chances.map((chance) => (left -= chance) + chance);
});

function breakTable(modifier: number): Float64Array {
  return Float64Array.from({ length: SIZE * SIZE }, (_, index) => {
    let total = 0;
    SIXES[Math.floor(index / SIZE)]?.forEach((ofTaken, taken) => {
      SIXES[index % SIZE]?.slice(0, taken).forEach((ofGiven, given) => {
        total += ofTaken * ofGiven * clamp((taken - given + modifier + 1) / 6);
      });
    });
    return total;
  });
}

const [STEADY, EVEN, SHAKY] = [breakTable(-2), breakTable(0), breakTable(2)];

const whole = (dice: number) => (dice < MOST_DICE ? (dice + 0.5) | 0 : MOST_DICE);

/** That a side breaks in one round. `outnumbered` runs from 1, surely 2 to 1 against it, to -1, surely for it. */
export function chanceToBreak(enemyDice: number, ownDice: number, outnumbered: number): number {
  const index = whole(enemyDice) * SIZE + whole(ownDice);
  const even = EVEN[index] ?? 0;
  const uneven = (outnumbered > 0 ? SHAKY : STEADY)[index] ?? 0;
  return even + Math.abs(outnumbered) * (uneven - even);
}

/** That so many dice score so many hits or more. Guessed strengths are not whole numbers. */
export function chanceOfHits(dice: number, hits: number): number {
  const chances = AT_LEAST[(dice + 0.5) | 0] ?? [];
  const fewer = hits < 1 ? 1 : hits | 0;
  if (fewer + 1 >= chances.length) return fewer < chances.length ? (chances[fewer] ?? 0) : 0;
  const part = clamp(hits - fewer);
  return (chances[fewer] ?? 0) * (1 - part) + (chances[fewer + 1] ?? 0) * part;
}

/** The chance that two dice make so much or more. A fraction is read between its neighbours. */
export function chanceOfTwoDice(needs: number): number {
  const ways = (least: number) =>
    (least > 7 ? (13 - least) * (14 - least) : 72 - (least - 1) * (least - 2)) / 2;
  const least = Math.min(13, Math.max(2, needs));
  const share = least - Math.floor(least);
  return ((1 - share) * ways(Math.floor(least)) + share * ways(Math.ceil(least))) / 36;
}
