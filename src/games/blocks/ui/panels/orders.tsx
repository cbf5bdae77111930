import { moversAt, waitingIn } from '../../rules/offers';
import { contestedAreas } from '../../rules/state';
import { dueOn } from '../../rules/words';
import { count } from '../../../../ui/common/words';
import { EventList, latestTurnFirst } from '../../../../ui/kit/EventList';
import { WideOnly } from '../../../../ui/kit/WideOnly';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { callButton, callPanel, pontoonChip, pontoonPanel, rushChip, rushPanel } from './special-orders';
import { stackPanel } from './stack';

export function ordersPanel(context: PanelProps): Panel {
  const { scenario, names, view, latest, recent } = context;
  const { area, confirming } = context.selection;
  if (area !== undefined && view.stacks[view.active][area]) return stackPanel(context, area);
  if (confirming === 'call') return callPanel(context);
  if (confirming === 'bridge') return pontoonPanel(context);
  if (confirming === 'rush' && scenario.approachMarch) return rushPanel(context, scenario.approachMarch);

  const cap = view.command?.cap ?? 0;
  if (confirming === 'end-orders')
    return sheetPanel(context, {
      title: `End with ${cap} CAP unspent?`,
      hint: 'CAP cannot be saved for a later turn.',
      buttons: [{ label: 'Keep going', select: {} }],
      answer: { label: 'Yes, end orders', act: { type: 'end-orders' } },
    });

  const battles = contestedAreas(view.stacks).length;
  const waiting = waitingIn(view);
  const quiet = latest.length === 0;
  // Blocks that have been paid for and are still on their way.
  const awaited = view.own.filter(({ status, returns }) => status === 'due' && returns > view.turn);
  return sheetPanel(context, {
    title: 'Your orders',
    aside: view.command?.pairOpen
      ? 'Your next paired march is free'
      : battles > 0
        ? `End orders to fight ${count(battles, 'battle')}`
        : waiting.length > 0
          ? 'Tap a stack to order it'
          : 'Nothing more can move',
    news: latest,
    hint: quiet && 'Orders cost CAP, your command points. A shift of one link is free.',
    notes: [
      ...awaited.map(({ id, returns }) => quiet && `${names.block(id)}: due ${dueOn(scenario, returns)}.`),
      view.turn === 1 && !view.own.some(({ ordered }) => ordered) && scenario.campaign.sides[view.active].aim,
    ],
    chips: [
      pontoonChip(context),
      rushChip(context),
      ...waiting.map((area) => ({
        label: names.area(area),
        count: moversAt(view, area).length,
        select: { area },
      })),
    ],
    strip: true,
    chipsLabel: 'Stacks that can still move',
    more: (
      <WideOnly kind="soft">
        <EventList lines={latestTurnFirst(recent)} />
      </WideOnly>
    ),
    undo: 'always',
    buttons: [callButton(context)],
    answer: {
      label: 'End orders',
      ...(cap > 0 ? { select: { confirming: 'end-orders' } } : { act: { type: 'end-orders' } }),
    },
  });
}
