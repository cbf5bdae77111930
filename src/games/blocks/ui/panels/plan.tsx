import { Footprints, Ship, Swords, TrainFront } from 'lucide-preact';
import { at, sum } from '../../../../engine/lists';
import { estimateAt } from '../../rules/estimates';
import { oddsOfAttack } from '../../rules/odds';
import { distinctRoutes, type Offer, ownBlocksAt, samePath } from '../../rules/offers';
import { moversOf, prospectsOf } from '../../rules/prospects';
import { facesIn } from '../../rules/view';
import { marksOf, type PlanOf, type Target } from '../../../../ui/kit/panel-builders';
import { defenceWords } from '../estimate-words';
import type { PanelProps } from '../panel-props';
import { probeOutlook } from '../probe-words';
import { prospectWords } from '../prospect-words';
import { PROSPECT_RULES } from '../rule-links';

export function targetOf({ to, cap, attack, by }: Offer): Target {
  return { area: to, cost: cap, attack, label: `${attack ? 'attack' : 'move'} by ${by} for ${cap} CAP` };
}

function paceName({ move: { orders }, cap }: Offer): string {
  const paired = orders.filter(({ order }) => order === 'paired').length;
  const pace = paired === orders.length ? 'All paired' : `${paired} of ${orders.length} paired`;
  return `${paired === 0 ? 'Full march' : pace} · ${cap} CAP`;
}

function routeName({ names }: PanelProps, { by, move: { path } }: Offer): string {
  if (by !== 'road') return `By ${by}`;
  return path.length === 2 ? 'Direct' : `Via ${names.area(at(path, path.length - 2))}`;
}

function verbOf({ attack, by, move }: Offer) {
  if (attack) return { label: 'Attack', icon: Swords, tone: 'attack' } as const;
  if (by === 'rail') return { label: 'Go by rail', icon: TrainFront };
  if (by === 'sea') return { label: 'Sail', icon: Ship };
  return { label: move.orders.every(({ order }) => order === 'shift') ? 'Shift' : 'March', icon: Footprints };
}

/** The move about to be made. `ways` are those of the stack's offers that reach its target, the best first. */
export function planOf(context: PanelProps, ways: readonly Offer[], offers: Offer[]): PlanOf<PanelProps> {
  const { scenario, names, view, log, selection } = context;
  const side = view.active;
  const offer =
    ways.find(({ move }) => JSON.stringify(move) === JSON.stringify(selection.move)) ?? at(ways, 0);
  const { move, to, cap, attack } = offer;
  const chipsFor = (set: Offer[], nameOf: (each: Offer) => string, isChosen: (each: Offer) => boolean) =>
    (set.length > 1 ? set : []).map((each) => ({
      label: nameOf(each),
      chosen: isChosen(each),
      select: { ...selection, move: each.move },
    }));
  const onItsPath = (each: Offer) => samePath(each, offer);
  const left = selection.blocks?.filter((id) => !move.orders.some(({ block }) => block === id)) ?? [];
  const sp = sum([...moversOf(view, move), ...facesIn(view, to, side)], (block) => block.sp);
  const probe = attack && probeOutlook(context, to, ownBlocksAt(view, at(move.path, 0)));
  return {
    cost: cap,
    arrow: { path: move.path, tone: attack ? 'attack' : side },
    marks: marksOf(offers.filter((each) => each.to !== to || each === offer).map(targetOf)),
    hatched: attack ? [to] : [],
    title: `To ${names.area(to)}`,
    aside: [
      attack && `${sp} SP${view.stacks[side][to] ? ' in all' : ''} · `,
      <b>{cap > 0 ? `${cap} CAP` : 'Free'}</b>,
    ],
    odds: attack && {
      move,
      reckon: () => oddsOfAttack(scenario, view, move, log),
      against: (odds) => defenceWords(scenario, view, estimateAt(scenario, view, log, to), odds),
      side,
      losses: 'SP lost',
    },
    rows: [
      ...prospectsOf(scenario, view, move).map((prospect) => {
        const [name, figure, note] = prospectWords(names, prospect, move.orders.length);
        return { name, rule: PROSPECT_RULES[prospect.kind], figure, against: true, note };
      }),
      probe && { name: 'A probe first', figure: probe.chance, note: `chance ${probe.aim}` },
    ],
    remark: left.length > 0 && `${names.blocks(left)} cannot attack, and will stay.`,
    chips: [
      ...chipsFor(ways.filter(onItsPath), paceName, (each) => each === offer),
      ...chipsFor(distinctRoutes(ways), (each) => routeName(context, each), onItsPath),
    ],
    back: 'Cancel',
    buttons: [!attack && !!view.stacks[side][to] && { label: 'Pick there', select: { area: to } }],
    answer: { ...verbOf(offer), act: move },
  };
}
