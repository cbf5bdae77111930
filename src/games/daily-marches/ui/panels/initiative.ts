import type { ComponentChildren } from 'preact';
import { unique } from '../../../../engine/lists';
import { commandsAt, leadsOf, readyUnits } from '../../rules/ready';
import { hexOf, leaderHex } from '../../rules/units';
import { count, SIDE } from '../../../../ui/common/words';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { Mark } from '../../../../ui/map/scene';
import type { PanelProps } from '../panel-props';
import { frontOf, hidingMarks } from '../scene';
import { knownAt } from '../stacks';
import { activationPanel } from './activation';
import { assaultPanel } from './assault';
import { hexPanel } from './hex';
import {
  chipOf,
  layingOrdersOf,
  listPanel,
  orderPanel,
  ridesOf,
  SHOW,
  showPanel,
  specialOrdersOf,
} from './orders';
import { passButtons, passPanel, restPanel } from './pass';

/** The ground on which the side's infantry scores. An objective has a mark of its own. */
function scoringMarks({ scenario, view }: PanelProps): Mark[] {
  const hexes = scenario.scoring.flatMap(({ goal }) => (goal?.sides.includes(view.active) ? goal.hexes : []));
  return unique(hexes)
    .filter((hex) => !scenario.objectives.includes(hex))
    .map((area) => ({ area, kind: 'covered', text: '', label: 'your infantry scores here', strength: 0.3 }));
}

/** `recent` is the end of the log, for a screen with room for it. */
export function initiativePanel(context: PanelProps, recent: ComponentChildren): Panel {
  const { scenario, view, names, solo, selection } = context;
  const { area, order, confirming } = selection;
  if (confirming === 'pass') return passPanel(context);
  if (confirming === 'rest') return restPanel(context);
  if (confirming === 'assault') return assaultPanel(context);
  if (order === SHOW) return showPanel(context, view.hidden.length === 1 ? view.hidden : []);

  const [special, laying, rides] = [specialOrdersOf(context), layingOrdersOf(context), ridesOf(context)];
  const open = [...special, ...laying, ...rides].find(({ label }) => label === order);
  if (open) return orderPanel(context, open);
  const listed = [...laying, ...rides].filter(({ list }) => list?.title === order);
  if (order && listed.length > 0) return listPanel(context, order, listed);

  const hides = scenario.deployment?.side === view.active && view.hidden.length > 0;
  if (area !== undefined) {
    const chipsOf = (orders: typeof special) => orders.filter(({ from }) => from === area).map(chipOf);
    const commands = commandsAt(scenario, view, area);
    if (commands.length > 0)
      return activationPanel(context, area, commands, [chipsOf(special), chipsOf(laying), chipsOf(rides)]);
    const hidden = knownAt(view, area).filter((unit) => view.hidden.includes(unit));
    if (hides && hidden.length > 0) return showPanel(context, hidden);
    return hexPanel(context, area, { chips: chipsOf([...special, ...laying, ...rides]), strip: true });
  }

  const leads = leadsOf(scenario, view);
  const unled = readyUnits(scenario, view).filter((unit) => !leads.some(({ units }) => units.includes(unit)));
  const scoring = scoringMarks(context);
  const hiding = hidingMarks(context);
  const movers = [
    ...leads.map(({ leader, units }) => ({
      label: `${names.leader(leader)} leads`,
      count: count(units.length, 'unit'),
      select: { area: leaderHex(view, leader), leader },
    })),
    ...unled.map((unit) => ({
      label: `March ${names.unit(unit)}`,
      select: { area: hexOf(view, unit), leader: null, picked: [unit] },
    })),
  ];
  const passes = passButtons(context);
  // The only button under the thumb is never the one that ends the day.
  const [answer] = passes.length < 2 ? movers : [];
  const aim = view.initiative.count === 1 && scenario.campaign.sides[view.active].aim;
  return sheetPanel(context, {
    // With a place named, the map draws back to show the whole front.
    scene: { marks: hiding.length > 0 ? hiding : scoring, named: frontOf(context).slice(0, 1) },
    legend:
      hiding.length > 0
        ? `Dotted: ${hides ? 'not yet searched' : 'the enemy may be here'}`
        : scoring.length > 0 && 'Outlined: your infantry scores',
    title: solo ? 'Your initiative' : `${SIDE[view.active]} initiative`,
    aside: passes.length === 0 ? 'Opening moves are fixed' : 'Tap a unit',
    news: context.latest,
    hint: aim,
    reading: !!aim,
    // Chances that would be missed come first.
    chips: [
      hides && { label: SHOW, select: { order: SHOW } },
      ...special.map(chipOf),
      ...movers.filter((each) => each !== answer),
      ...[laying, rides].map(
        ([first]) => first?.list && { label: first.list.title, select: { order: first.list.title } },
      ),
    ],
    strip: true,
    chipsLabel: 'Who can act',
    more: recent,
    undo: 'icon',
    buttons: passes,
    answer: answer && { ...answer, label: `${answer.label}…` },
  });
}
