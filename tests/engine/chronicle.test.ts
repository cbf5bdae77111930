import { describe, expect, it } from 'vitest';
import { type Entry, logFor, newsFor } from '../../src/engine/chronicle';
import type { RulesetTypes } from '../../src/engine/ruleset';
import type { Viewer } from '../../src/engine/side';

const act = (name: string, holder: Viewer | null, next: Viewer): Entry<RulesetTypes> => ({
  kind: 'happening',
  holder,
  next,
  reports: { union: [`${name} u`], confederate: [`${name} c`], table: [`${name} t`] },
  views: null,
});
const undo = { kind: 'undo' } as const;
const start = act('start', null, 'union');
const [march, dig] = [act('march', 'union', 'union'), act('dig', 'union', 'union')];
const attack = act('attack', 'union', 'table');
const battle = act('battle', 'table', 'confederate');

describe('the log', () => {
  it('gives each viewer his own reports, in order', () => {
    expect(logFor([start, march], 'union')).toEqual(['start u', 'march u']);
    expect(logFor([start, march], 'confederate')).toEqual(['start c', 'march c']);
    expect(logFor([start, march], 'table')).toEqual(['start t', 'march t']);
  });

  it('strikes out one standing action for each undo', () => {
    expect(logFor([start, march, dig, undo], 'union')).toEqual(['start u', 'march u']);
    expect(logFor([start, march, dig, undo, undo, attack], 'union')).toEqual(['start u', 'attack u']);
    expect(logFor([start, march, undo, dig, march, undo], 'union')).toEqual(['start u', 'dig u']);
  });
});

describe('the news', () => {
  it('is everything, for a side that has never acted', () => {
    expect(newsFor([start], 'union')).toEqual(['start u']);
    expect(newsFor([start, attack, battle], 'confederate')).toEqual(['start c', 'attack c', 'battle c']);
  });

  it('is nothing, for a side that has kept the device', () => {
    expect(newsFor([start, march], 'union')).toEqual([]);
  });

  it('starts with the action that took the device away', () => {
    expect(newsFor([start, march, attack, battle], 'union')).toEqual(['attack u', 'battle u']);
  });

  it('leaves out what both players watched on the table', () => {
    const reports = { union: ['round', 'supply roll'], confederate: ['round'], table: ['round'] };
    expect(newsFor([attack, { ...battle, reports }], 'union')).toEqual(['attack u', 'supply roll']);
  });

  it('leaves that out after the game has been through a file, too', () => {
    const [round, roll] = [{ type: 'round' }, { type: 'supply roll' }];
    const reports = { union: [round, roll], confederate: [round], table: [round] };
    const imported = JSON.parse(JSON.stringify([attack, { ...battle, reports }]));
    expect(newsFor(imported, 'union')).toEqual(['attack u', roll]);
  });

  it('never tells the enemy of an order that was taken back', () => {
    expect(newsFor([start, march, undo, attack], 'confederate')).toEqual(['start c', 'attack c']);
  });
});
