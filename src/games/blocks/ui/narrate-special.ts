import type { Event, SpecialEvent } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { eventRule } from '../rules/special-rule';

/** A special rule has the words for its own events. `run` is the event and those that share its line. */
export function specialLine(scenario: Scenario, event: SpecialEvent, run: readonly Event[]) {
  const faces = run.flatMap((each) => ('faces' in each ? each.faces : 'die' in each ? (each.die ?? []) : []));
  const blocks = run.flatMap((each) => ('block' in each ? each.block : []));
  return { text: eventRule(scenario, event).words(scenario, event, blocks), faces };
}
