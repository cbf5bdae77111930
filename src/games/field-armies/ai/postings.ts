// Sending a commander to the army that needs him.
import { isStandIn } from '../rules/command';
import { SEND_RP } from '../rules/movement';
import { promiseOf } from './might';
import type { Option } from './options';
import { joined, parted } from './outcomes';
import type { Force } from './position';
import type { Survey } from './survey';

/** Commanders who would add more to one of those armies than they do to this one, the most useful first. */
export function postings(survey: Survey, hosts: readonly Force[], force: Force): Option[] {
  const { scenario, temper } = survey;
  const commanders = force.box?.commanders ?? [];
  if (commanders.length < 2) return [];
  const change = (before: Force, after: Force | null) =>
    after ? promiseOf(after.might) - promiseOf(before.might) : 0;
  return commanders
    .filter((commander) => !isStandIn(scenario, commander))
    .flatMap((commander) => {
      const traveller = { units: [], commanders: [commander] };
      const loss = -change(force, parted(survey, force, traveller));
      return hosts
        .filter((host) => host.id >= 0 && host !== force && host.box)
        .map((host) => ({
          commander,
          to: host.id,
          gain: change(host, joined(survey, host, traveller)) - loss,
        }));
    })
    .filter(({ gain }) => gain >= 1)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, temper.breadth)
    .map(({ commander, to }) => ({ order: { type: 'send', army: force.id, commander, to }, rp: SEND_RP }));
}
