// What a marcher might do with its movement points.
import type { Candidate } from '../../../ai/tactics';
import { best } from '../../../engine/lists';
import type { MarchTypes } from '../rules';
import type { Action } from '../rules/actions';
import { attackFrom } from '../rules/odds';
import { canForce, canRefuse, pathTo, reach, type Stop, targetsAt } from '../rules/routes';
import type { Board, Marcher } from '../rules/state';
import { attackGain, type Outlook, progressAt, standingAt, threatTo } from './gains';
import { awayFrom, type Force } from './survey';
import { THUMB } from './thumb';

export type Option = Candidate<MarchTypes>;

export const option = (gain: number, ...actions: Action[]): Option => ({ actions, gain });

/** A forced march adds about this many movement points. */
const FORCED = 4;

/** `real` is the board without the hidden units. Only the best is given, unless `all` are wanted. */
export function marchOptions(
  outlook: Outlook,
  real: Board,
  force: Force,
  marcher: Marcher,
  all: boolean,
): Option[] {
  const { scenario, side, jobs, manpower } = outlook;
  const { unit } = marcher;
  const stops = reach(scenario, real, marcher);
  const here = standingAt(outlook, force, force.hex);
  const choices: { stop: Stop; target: number | null; gain: number }[] = [];
  for (const stop of stops) {
    const gain = standingAt(outlook, force, stop.hex) - here - (stop.slipped ? 0.03 * force.attack : 0);
    choices.push({ stop, target: null, gain });
    for (const target of targetsAt(scenario, real, marcher, stop))
      choices.push({
        stop,
        target,
        gain: gain + attackGain(outlook, ...attackFrom(real, marcher, stop, target)),
      });
  }
  const chosen = best(choices, ({ gain }) => gain);
  const options = (all ? choices : chosen ? [chosen] : []).map(({ stop, target, gain }) => {
    const path = pathTo(stop);
    if (target !== null) return option(gain, { type: 'attack', unit, path, target });
    const refuse = canRefuse(marcher, stop) && force.infantry && isOutflanked(outlook, force, stop.hex);
    return option(gain, { type: 'move', unit, path, ...(refuse && { refuse }) });
  });

  const job = jobs.get(unit);
  if (!job || !chosen || !canForce(real, marcher) || chosen.stop.inZone || chosen.target !== null)
    return options;
  const cost = manpower[side] * (0.15 + 0.04 * force.attack) + 0.15 * job.worth;
  const left = awayFrom(job.away, chosen.stop.hex);
  const gainTo = (points: number) =>
    (job.defends ? 1 : THUMB.forcing) * (progressAt(force, job, points) - progressAt(force, job, left)) -
    cost;
  // The longer routes are found only if an open road would make them worth it.
  if (left === 0 || (!all && gainTo(Math.max(0, left - FORCED)) <= 0)) return options;
  const further = reach(scenario, real, { ...marcher, points: marcher.points + FORCED });
  const nearest = Math.min(...further.map(({ hex }) => awayFrom(job.away, hex)));
  return nearest < left
    ? [...options, option(chosen.gain + gainTo(nearest), { type: 'force', unit })]
    : options;
}

const isOutflanked = (outlook: Outlook, force: Force, hex: number) =>
  threatTo(outlook, outlook.side, hex) > 3 * force.defence;
