// Says what the main force is doing, and answers what team-mates ask.
import { correspondentsOf } from '../rules/scenario';
import type { Message } from '../rules/state';
import type { Draft } from './draft';
import type { Given, Job } from './gains';
import type { Survey } from './place';

/** Below this chance of holding a place, it asks for help. */
const ALARM = 0.35;

function messageFor({ kind, area, chance }: Job): Message {
  if (kind !== 'hold') return { kind: 'march', area };
  return { kind: chance < ALARM ? 'help' : 'hold', area };
}

export function writeDispatches({ scenario, view }: Survey, draft: Draft, given: Given): void {
  for (const { id: department, dispatches, message: written, answers } of view.departments) {
    if (correspondentsOf(scenario, department).length === 0) continue;
    const main = given.find(({ force }) => force.department === department);
    if (main && !written) draft.give({ type: 'message', department, message: messageFor(main.job) });
    for (const { from, message } of dispatches) {
      if ((message?.kind !== 'attack' && message?.kind !== 'help') || answers.some(({ to }) => to === from))
        continue;
      draft.give({
        type: 'answer',
        department,
        to: from,
        agrees: given.some(({ job }) => job.area === message.area),
      });
    }
  }
}
