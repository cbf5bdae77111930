// What a viewer knows of an army whose box he cannot open.
import { type Dice, drawFrom, shuffled } from '../../../engine/dice';
import { best } from '../../../engine/lists';
import type { Event } from './events';
import { knownBesides, noteOn } from './seen-in-boxes';
import type { ArmyId, Box, Note, Report, Sleigh, View } from './state';
import { inOrder, MOST_UNITS, type Unit } from './units';

/** The best of what he has: a report of his cavalry, units seen in this army, or else a seen army that it split from. */
export type Estimate = { since: number; turn: number } & (
  | { from: 'scouts'; least: number; most: number; units: readonly Unit[] }
  | { from: 'seen'; units: readonly Unit[]; reduced: boolean; partOf: number }
  | { from: 'part'; units: readonly Unit[] }
);

/** Whether the event leaves an earlier report on the army behind. */
function outdates(event: Event, army: ArmyId): boolean {
  if (event.type === 'split') return event.from === army || event.army === army;
  if (event.type === 'merged') return event.into === army;
  if (event.type === 'revealed') return Object.values(event.fields).some((field) => field.army === army);
  return (event.type === 'raised' || event.type === 'exposed') && event.army === army;
}

/** With no log, only this turn's report on an army that has not moved or fought. */
function reportOn({ board, own }: View, sleigh: Sleigh, log?: readonly Event[]) {
  if (!log) {
    const report = own?.reports?.find(({ army, area }) => army === sleigh.id && area === sleigh.area);
    return report && sleigh.seen?.turn !== board.turn ? { ...report, turn: board.turn } : null;
  }
  let turn = board.turn;
  let latest: (Report & { turn: number }) | null = null;
  for (const event of log) {
    if (event.type === 'turn-began') turn = event.turn;
    else if (event.type === 'scouted' && event.report.army === sleigh.id && event.report.size)
      latest = { ...event.report, turn };
    else if (outdates(event, sleigh.id)) latest = null;
  }
  return latest;
}

const ageOf = ({ turn, since = turn }: Pick<Note, 'turn' | 'since'>) => ({ turn, since });

export function estimateOf(view: View, sleigh: Sleigh, log?: readonly Event[]): Estimate | null {
  const report = reportOn(view, sleigh, log);
  if (report?.size) {
    const [least, most] = report.size;
    return { from: 'scouts', ...ageOf(report), least, most, units: report.box?.units ?? [] };
  }
  const note = noteOn(sleigh);
  const part = best(note?.parts ?? [], ({ units }) => units.length);
  if (!note?.units.length) return part ? { from: 'part', ...ageOf(part), units: part.units } : null;
  const { units, reduced } = note;
  return { from: 'seen', ...ageOf(note), units, reduced: !!reduced, partOf: part?.units.length ?? 0 };
}

/** An imagined box, made to agree with the estimate. After the turn of a report, reinforcements may have come. */
export function asEstimated({ board }: View, box: Box, estimate: Estimate | null, dice: Dice): Box {
  if (!estimate) return box;
  const known = shuffled(dice, estimate.units);
  const units = [...known, ...shuffled(dice, knownBesides(box.units, known))];
  let size = Math.max(known.length, box.units.length);
  if (estimate.from === 'part') size = 1 + dice.draw(Math.max(known.length - 1, box.units.length));
  if (estimate.from === 'scouts') {
    const { least, most, turn } = estimate;
    size = Math.max(least + dice.draw(most - least + 1), turn < board.turn ? size : 0);
  }
  while (units.length < size) units.push(drawFrom(dice, units));
  return { ...box, units: inOrder(units.slice(0, Math.min(size, MOST_UNITS))) };
}
