import { findCampaign } from '../../../../src/campaign/catalogue';
import { general } from '../../../../src/games/brigades/ai';
import type { Event } from '../../../../src/games/brigades/rules/events';
import type { View } from '../../../../src/games/brigades/rules/state';
import { refereeFor } from '../../../../src/games/registry';
import { diceFrom } from '../../random-games';

/** A battle in which both sides rush: the view before each half turn and at the end, the log, and every d10. */
export function fought(campaign: string, seed: number) {
  const { rules, scenario } = refereeFor(findCampaign(campaign)!);
  const [real, whim, faces] = [diceFrom(seed), diceFrom(seed + 1), [] as number[]];
  const dice = { roll: () => real.roll(), draw: (count) => faces[faces.push(real.draw(count) + 1) - 1] - 1 };
  let { state } = rules.start(scenario, dice);
  const views: View[] = [rules.view(scenario, state, 'table')];
  const log: Event[] = [];
  while (!state.result) {
    const [action] = general(scenario, rules.view(scenario, state, state.side), 'rush', whim);
    const played = rules.apply(scenario, state, action, dice, state.side);
    ({ state } = played);
    log.push(...played.events);
    views.push(rules.view(scenario, state, 'table'));
  }
  return { scenario, views, log, faces };
}
