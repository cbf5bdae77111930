import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Estimate, estimateAt, lastSeenSp } from '../rules/estimates';
import type { BlockId } from '../rules/scenario';
import { reportWords } from '../rules/special/graded-probes';
import { isInfantry } from '../rules/state';
import { lastUpkeep } from '../rules/upkeep';
import { capitalised, listOf } from '../../../ui/common/words';
import { basisWords, seenAmong, strengthWords } from './estimate-words';
import type { PanelProps } from './panel-props';
import { probeOutlook } from './probe-words';
import { tokenOf } from './tokens';

/** More would be a list of the whole army. */
const MOST_NAMED = 6;

/** What the viewer remembers of the face-down blocks in an area. Only blocks that he has seen are named. */
export function lastSeenLines(context: PanelProps, area: AreaId) {
  const { scenario, view, log, names, finalViews } = context;
  const estimate = !finalViews && estimateAt(scenario, view, log, area);
  if (!estimate) return [];
  const { sure, maybe, report } = estimate;
  const named = (id: BlockId) => {
    const { face } = tokenOf(scenario, id, lastSeenSp(scenario, view, id));
    return `${face?.name} (${face?.spoken} on turn ${view.sightings[id]?.turn})`;
  };
  const probe = probeOutlook(context, area);
  const [here, perhaps] = [seenAmong(view, sure), seenAmong(view, maybe)];
  return [
    `${capitalised(strengthWords(estimate))}, ${basisWords(scenario, view, estimate)}.`,
    report &&
      `Reported on turn ${report.turn}: ${reportWords(scenario, report)}. ${report.credible ? 'It may be false.' : 'That does not fit what you have seen.'}`,
    here.length > 0 && `Followed here: ${listOf(here.map(named))}.`,
    perhaps.length > 0 && perhaps.length <= MOST_NAMED && `Perhaps here: ${listOf(perhaps.map(named))}.`,
    ...changesSince(context, estimate),
    probe && `A probe by ${names.block(probe.block)} has a ${probe.chance} chance ${probe.aim}.`,
  ];
}

/** The campaign's own figures say how far the strengths last seen may be out. */
function changesSince({ scenario, view }: PanelProps, { side, sure, maybe }: Estimate) {
  const infantry = [...sure, ...maybe].map((id) => at(scenario.units, id)).filter(isInfantry);
  if (infantry.length === 0) return [];
  const since = Math.min(...infantry.map(({ id }) => view.sightings[id]?.turn ?? 0));
  const now = lastUpkeep(scenario, view, side);
  const missing = sum(infantry, ({ id, sp }) => Math.max(0, sp - lastSeenSp(scenario, view, id)));
  const replaced = Math.min(missing, (now - since) * scenario.campaign.sides[side].replacements);
  const sentHome = sum(scenario.goingHome, (rule) =>
    rule.side === side && rule.turn > since && rule.turn <= now ? rule.steps : 0,
  );
  return [
    replaced > 0 && `Replacements may since have added up to ${replaced} SP.`,
    sentHome > 0 && `${sentHome} SP of his army have since gone home, perhaps some from here.`,
  ];
}
