import { Footprints, Ship, Swords, TrainFront } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { oddsOfAttack } from '../../rules/odds';
import { distinctRoutes, type Offer, samePath } from '../../rules/offers';
import { prospectsOf } from '../../rules/prospects';
import { count } from '../../../../ui/common/words';
import { marksOf, type PlanOf, type Target } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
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
  const { scenario, names, view, selection } = context;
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
  const enemies = view.stacks[enemyOf(side)][to] ?? 0;
  const hidden = view.backs.filter(({ area }) => area === to).length;
  const facing = count(enemies, enemies === hidden ? 'hidden block' : 'enemy block');
  return {
    cost: cap,
    arrow: { path: move.path, tone: attack ? 'attack' : side },
    marks: marksOf(offers.filter((each) => each.to !== to || each === offer).map(targetOf)),
    hatched: attack ? [to] : [],
    title: `To ${names.area(to)}`,
    aside: [attack && `${facing} · `, <b>{cap > 0 ? `${cap} CAP` : 'Free'}</b>],
    odds: attack && { move, reckon: () => oddsOfAttack(scenario, view, move), side, losses: 'SP lost' },
    rows: prospectsOf(scenario, view, move).map((prospect) => {
      const [name, figure, note] = prospectWords(names, prospect, move.orders.length);
      return { name, rule: PROSPECT_RULES[prospect.kind], figure, against: true, note };
    }),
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
