import { describe, expect, test } from 'vitest';
import { advance, andThen, resign } from '../../../src/engine/game';
import { framesOf } from '../../../src/engine/replay';
import type { DepartmentTypes } from '../../../src/games/departments/rules';
import { plainSeal } from '../../../src/games/departments/rules/decision';
import { refereeFor } from '../../../src/games/registry';
import { gameFile } from '../../../src/storage/game-file';
import { packGame } from '../../../src/storage/pack-game';
import { begun, playedOn } from '../../storage/played';

describe('a war of six seats', () => {
  const start = begun<DepartmentTypes>('western-war-1861');
  const referee = refereeFor(start.setup);
  const { head, chronicle } = playedOn(start, ({ view }) => view.turn === 4);

  test('keeps every seat’s view at the start and after each turn, and at no other seal', () => {
    const kept = chronicle.flatMap((entry) => (entry.kind === 'happening' && entry.views) || []);
    expect(kept.map((views) => JSON.parse(views).union.turn)).toEqual([1, 2, 3, 4]);
    expect(Object.keys(JSON.parse(kept[3]))).toEqual(referee.seats);
  });

  test('that is given up in mid-turn has a replay to its end', () => {
    const frames = framesOf(referee.rules, [...chronicle, resign(referee, head, 'union').entry]);
    expect(frames.at(-1)!.views.union.result).toMatchObject({ resigned: true });
  });

  test('played to its end, goes whole into a file of under 2 MB', async () => {
    const { packed, shortfalls } = await packGame(playedOn(start, Infinity));
    expect(shortfalls).toEqual([]);
    expect(gameFile(packed).size).toBeLessThan(2e6);
  });

  test('plays nothing more for a seat in the tap that sealed its orders', () => {
    const seal = plainSeal(referee.view(start.head.position, 'union'));
    const sealed = advance(referee, start.head, seal, 'union');
    expect(andThen(referee, sealed, seal)).toBe(sealed);
  });
});
