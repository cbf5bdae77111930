// Whenever a seat's brigades lose men, its log of that turn says so.
import { expect, test } from 'vitest';
import { eventsIn } from '../../../src/engine/replay';
import { narrate } from '../../../src/games/departments/ui/narrate';
import { sample } from '../../sample';
import { played } from '../review/played';

const menByBrigade = (views) =>
  new Map<number, number>(
    views.flatMap(({ forces }) => forces.flatMap(({ brigades }) => brigades.map(({ id, men }) => [id, men]))),
  );

test.each(['twin-rivers-1862', 'western-war-1861'])('in %s no loss goes untold', (id) => {
  let losses = 0;
  for (let seed = 1; seed <= sample(id === 'twin-rivers-1862' ? 3 : 1, 6); seed++) {
    const { referee, scenario, frames } = played(id, seed);
    frames.slice(1).forEach((frame, before) => {
      // A force may have been given to another seat, who is then the one to be told.
      const now = menByBrigade(Object.values(frame.views));
      for (const seat of referee.seats) {
        const events = eventsIn(frame, seat);
        const had = menByBrigade([frames[before].views[seat]]);
        const fell = [...had].some(([brigade, men]) => (now.get(brigade) ?? 0) < men);
        if (!fell || events.some(({ type }) => type === 'given')) continue;
        losses += 1;
        const told = narrate(scenario, events, seat).map(({ text }) => text);
        expect(told.join(' '), `seed ${seed}, ${seat}`).toMatch(/lost|losses|surrender/i);
      }
    });
  }
  expect(losses).toBeGreaterThan(0);
});
