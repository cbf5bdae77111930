// Every d10 can be opened from its half turn's report, and every loss is in the log and in the scene.
import { expect, test } from 'vitest';
import { shippedCampaigns } from '../../../src/campaign/catalogue';
import { isRoll, narrate, reportOf, unitsName } from '../../../src/games/brigades/ui/narrate';
import { beatsOf } from '../../../src/games/brigades/ui/playback/beats';
import { halvesIn } from '../../../src/games/brigades/ui/playback/rewind';
import { fought } from '../../games/brigades/ui/fought';
import { sample } from '../../sample';
import { facesIn } from './follow';

const BATTLES = shippedCampaigns().filter(({ ruleset }) => ruleset === 'brigades');

test.each(BATTLES.map(({ campaign }) => campaign.id))('in %s no loss or die goes untold', (id) => {
  let losses = 0;
  for (let seed = 1; seed <= sample(1, 6); seed++) {
    const { scenario, views, log, faces } = fought(id, seed);
    const halves = halvesIn(log);
    const opened = reportOf(scenario, halves).flatMap(({ events }) => events.filter(isRoll));
    expect(facesIn(opened).sort()).toEqual(faces.sort());

    halves.forEach(({ events }, nth) => {
      const told = narrate(scenario, events).map(({ text }) => text);
      expect(told.join(' ')).not.toMatch(/undefined|null|NaN| {2}| [,.]|did nothing\./);
      const shown = beatsOf(scenario, events).flatMap((beat) => beat.events);
      for (const { id: unit, stands } of views[nth + 1].units) {
        if (stands === views[nth].units[unit].stands) continue;
        losses += 1;
        const name = scenario.units[unit].arm === 'guns' ? 'batter' : unitsName(scenario, [unit]);
        const lines = told.filter((text) => text.includes(name));
        expect(lines.join(' '), `seed ${seed}, ${name}`).toMatch(/\d stand|destroyed|enemy’s hands/);
        expect(shown.flatMap(({ was }) => was).map((before) => before.id)).toContain(unit);
      }
    });
  }
  expect(losses).toBeGreaterThan(0);
});
