import { at, sum, unique } from '../../../engine/lists';
import type { Odds } from '../../../engine/odds';
import { type Estimate, lastSeenSp } from '../rules/estimates';
import type { BlockId, Scenario } from '../rules/scenario';
import type { View } from '../rules/view';
import { rangeWords } from '../../../ui/kit/strength-words';

/** "18 to 24 SP", or "probably 53 SP", since a face-down block may have changed unseen. */
export function strengthWords({ least, most, report }: Estimate): string {
  const hedge = report?.credible ? 'reportedly ' : least === most ? 'probably ' : '';
  return hedge + (most === 0 ? 'no infantry' : `${rangeWords(least, most)} SP`);
}

export const seenAmong = (view: View, blocks: readonly BlockId[]) =>
  blocks.filter((id) => view.sightings[id]);

/** The oldest sighting among the blocks that may be there, or the report. */
export const oldestTurn = (view: View, { sure, maybe, report }: Estimate) =>
  report?.credible
    ? report.turn
    : Math.min(...[...sure, ...maybe].flatMap((id) => view.sightings[id]?.turn ?? []));

function whenSeen(view: View, blocks: readonly BlockId[]): string {
  const turns = unique(blocks.flatMap((id) => view.sightings[id]?.turn ?? [])).sort((a, b) => a - b);
  return turns.length > 1 ? `on turns ${turns[0]} to ${turns.at(-1)}` : `on turn ${turns[0]}`;
}

/** What the face-down part of an estimate rests on, if it is more than the published set-up. */
export function sourceWords(scenario: Scenario, view: View, estimate: Estimate): string | null {
  const { sure, maybe, faceUp, report } = estimate;
  if (report?.credible) return `probed on turn ${report.turn}`;
  const spIn = (blocks: readonly BlockId[]) => sum(blocks, (id) => lastSeenSp(scenario, view, id));
  const [seen, all] = [seenAmong(view, sure), [...sure, ...maybe]];
  const allSeen = seenAmong(view, all);
  if (seen.length === all.length && faceUp === 0) return `seen ${whenSeen(view, seen)}`;
  if (spIn(seen) > 0) return `${spIn(seen)} of them seen ${whenSeen(view, seen)}`;
  const isPart = allSeen.length === all.length && faceUp === 0;
  return isPart ? `part of ${spIn(all)} SP seen ${whenSeen(view, all)}` : null;
}

/** The face-up part as well. */
export function basisWords(scenario: Scenario, view: View, estimate: Estimate): string {
  const { faceUp, sure, maybe } = estimate;
  const source = sourceWords(scenario, view, estimate);
  if (faceUp > 0) return source ? `${faceUp} face up and ${source}` : `${faceUp} of them face up`;
  const isFresh = seenAmong(view, [...sure, ...maybe]).length === 0;
  return source ?? `going by ${isFresh ? 'the set-up' : 'his marches'}`;
}

/** The defence that an attack's odds assume. With no estimate, every block there is face up or was dealt at random. */
export function defenceWords(
  scenario: Scenario,
  view: View,
  estimate: Estimate | undefined,
  odds: readonly Odds[],
) {
  const defences = odds.map(({ defence = 0 }) => defence);
  const [least, most] = [Math.min(...defences), Math.max(...defences)];
  const range = `${rangeWords(least, most)} SP`;
  const basis = estimate
    ? `${least === most ? 'about ' : ''}${range}, ${basisWords(scenario, view, estimate)}`
    : range;
  const { help } = at(odds, 0);
  return help ? `${basis}, and up to ${help} more that may march to help` : basis;
}
