import { Binoculars, Footprints } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import { followingMove, type Offer, ownBlocksAt, probesBy } from '../../rules/offers';
import type { BlockId } from '../../rules/scenario';
import type { PlanOf } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';

/** The plan of an attack, with what the rest of the stack can do for it: look first, or follow it up. */
export function withFollowers(
  { scenario, names, view, selection }: PanelProps,
  plan: PlanOf<PanelProps>,
  ways: readonly Offer[],
  picked: readonly BlockId[],
): PlanOf<PanelProps> {
  const { answer, chips = [] } = plan;
  const attack = answer && ways.find(({ attack, move }) => attack && move === answer.act);
  if (!attack) return plan;
  const { move, to } = attack;
  const probe = probesBy(scenario, view, ownBlocksAt(view, at(move.path, 0))).find(({ area }) => area === to);
  const look = probe && { label: 'Probe first', icon: Binoculars, act: probe };
  const following = followingMove(scenario, view, move, picked);
  if (!following) return { ...plan, chips: [look, ...chips] };

  const blocks = following.move.orders.map(({ block }) => block);
  const who = blocks.every((id) => at(scenario.units, id).kind === 'cavalry')
    ? 'Cavalry follows'
    : 'The rest follow';
  const { follow = false } = selection;
  const chip = {
    label: `${who} · ${following.cap > 0 ? `${following.cap} CAP` : 'free'}`,
    icon: Footprints,
    chosen: follow,
    select: { ...selection, follow: !follow },
  };
  const offered = { ...plan, chips: [chip, look, ...chips] };
  if (!follow) return offered;
  const cost = plan.cost + following.cap;
  return {
    ...offered,
    cost,
    aside: <b>{cost} CAP in all</b>,
    remark: `${names.blocks(blocks)} will follow as far as ${names.area(following.to)}.`,
    // They go first, since enemy cavalry that gives way could fall back across their road.
    answer: { ...answer, act: [following.move, move] },
  };
}
