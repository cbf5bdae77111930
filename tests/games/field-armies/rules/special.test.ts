import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { Referee } from '../../../../src/engine/referee';
import { rulesInWords, SpecialRuleEntry } from '../../../../src/games/field-armies/rules/special';
import { nameOf } from '../../../../src/games/field-armies/rules/special-rule';
import { CAMPAIGNS } from './support/campaigns';
import { example } from './support/example';
import { gunboats } from './support/orders';

const { referee: west } = CAMPAIGNS.find(({ id }) => id === 'west-1861')!;
const { campaign, map } = west.scenario;
const reversed = west.rules.prepare({ ...campaign, rules: campaign.rules!.toReversed() }, map);

describe('the special rules', () => {
  it('are each listed, and in a file of the name that a campaign uses', () => {
    const files = SpecialRuleEntry.options.map((schema) => `${nameOf(schema)}.ts`);
    expect(readdirSync('src/games/field-armies/rules/special').sort()).toEqual([...files, 'index.ts'].sort());
  });

  it('play the same in whatever order a campaign lists them', () => {
    const other = new Referee(west.rules, reversed);
    for (const seed of [1, 2, 3])
      expect(playOut(other, seed).last.position).toEqual(playOut(west, seed).last.position);
  });

  it('are described in the campaign’s order, with its figures', () => {
    expect(rulesInWords(west.scenario)).toEqual([
      expect.stringContaining('at 1,000 to a hit'),
      expect.stringContaining('the Confederacy scores 150'),
      expect.stringContaining('a railroad within 4 links'),
      expect.stringContaining('enemy armies within 2 links'),
      expect.stringContaining('Each side has a flotilla'),
    ]);
    expect(rulesInWords(reversed)).toEqual(rulesInWords(west.scenario).toReversed());
  });

  it('give no orders to a campaign that lacks them', () => {
    const game = example({
      roads: 'cairo-camp delta-rear',
      river: 'cairo bend delta',
      union: { cairo: 'A II' },
      confederate: { rear: 'E II' },
    }).withMarkers('A');
    expect(game.refusal(gunboats('A', 'bend'))).toBe('not-now');
  });
});
