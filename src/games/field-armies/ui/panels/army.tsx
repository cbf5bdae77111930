import { Eye, Split, X } from 'lucide-preact';
import { unique } from '../../../../engine/lists';
import { goalOf } from '../../../../engine/map';
import type { Move } from '../../rules/actions';
import { isDefended } from '../../rules/ground';
import { marchTo } from '../../rules/long-march';
import { supplyWarningOf } from '../../rules/move-preview';
import { ruleOf } from '../../rules/special';
import { freeSleigh, letterOf, type Sleigh, sleighAt } from '../../rules/state';
import { costOf } from '../../rules/travel-costs';
import { NextFrame } from '../../../../ui/common/NextFrame';
import { capitalised } from '../../../../ui/common/words';
import { WideOnly } from '../../../../ui/kit/WideOnly';
import { movePanel, type Panel, type Target } from '../../../../ui/kit/panel-builders';
import { ArmyHeading, ArmyInside, DetachmentHeading } from '../ArmyBox';
import { Counters } from '../Counter';
import { armiesToMove } from '../map-content';
import type { PanelProps, Selection } from '../panel-props';
import { routesOf } from '../route-cache';
import { SendDialog } from '../SendDialog';
import { SplitDialog } from '../SplitDialog';
import { CardsAside } from './cards';
import { marchesOf, whyNoMarch, withoutBarredVoyages } from './long-march';
import { planOf } from './plan';

function targetsOf({ scenario, board }: PanelProps, routes: readonly Move[]): Target[] {
  const side = board.active;
  const hunger = supplyWarningOf(scenario, board, side);
  return routes.map((route) => {
    const [area, cost] = [goalOf(route), costOf(scenario, board, side, route.way, route.path)];
    const [attack, warn] = [isDefended(board, side, area), !!hunger(area)];
    const label = `${attack ? 'attack' : 'move here'} for ${cost} RP${warn ? ', out of supply' : ''}`;
    return { area, cost, attack, warn, label };
  });
}

/** An army that has a marker, or the part split from it, with where it can go and what else it can do. */
export function armyPanel(context: PanelProps, sleigh: Sleigh): Panel {
  const { scenario, board, view, selection, select } = context;
  const { area, side, id: army } = sleigh;
  const { detach, way, dialog } = selection;
  const routes = routesOf(context, army, detach);
  const ways = unique(routes.map((route) => route.way));
  const shownWay = way ?? ways[0];
  const shown = routes.filter((route) => route.way === shownWay);
  const box = view.own?.boxes[army];
  const inPrivate = (wanted: Selection) => () => (view.own ? select : context.openBoxes)({ area, ...wanted });
  const [heading, pieces] = detach
    ? [<DetachmentHeading {...{ context, sleigh, detach }} />, <Counters side={side} units={detach.units} />]
    : [<ArmyHeading context={context} sleigh={sleigh} />, <ArmyInside context={context} sleigh={sleigh} />];
  const cards = <CardsAside context={context} />;

  return movePanel(context, shownWay === 'sea' ? routes : withoutBarredVoyages(context, routes), {
    picked: { area, detach, way },
    goalOf,
    targets: () => targetsOf(context, shown),
    whyNot: (to) =>
      sleighAt(board, to)?.side === side && !detach ? null : whyNoMarch(context, sleigh, to, detach),
    waiting: detach ? [] : armiesToMove(context).map((each) => each.area),
    marches: marchesOf(context),
    marchers: [(detach ? freeSleigh(board, side, army) : undefined) ?? army],
    marchTo: (to) => marchTo(scenario, board, routes, to),
    turnsLeft: scenario.lastTurn - board.turn + 1,
    inPrivate: { label: 'Set in secret', icon: Eye, onClick: inPrivate(selection) },
    plan: (leading) => ({
      ...planOf(context, sleigh, leading),
      heading: <WideOnly kind="roomy">{[heading, pieces, cards]}</WideOnly>,
    }),
    choosing: () => ({
      costs: true,
      scene: {
        focus: [area, ...shown.filter(({ path }) => path.length <= 2 || shownWay === 'sea').map(goalOf)],
      },
      title: `Army ${letterOf(army)}`,
      heading,
      hint:
        routes.length === 0 ? 'It has no move that it can pay for.' : 'Tap where it should go, however far.',
      chips: [
        ...ways.map((way) => ({
          label: capitalised(way),
          chosen: way === shownWay,
          select: { area, detach, way },
        })),
        !detach && { label: 'Send commander', onClick: inPrivate({ dialog: 'send' }) },
        !detach &&
          ruleOf(scenario, 'cavalry-raids') && {
            label: 'Cavalry raid',
            onClick: inPrivate({ sortie: 'cavalry-raid' }),
          },
        !detach && board.flotillas?.[side] && { label: 'Gunboats', select: { area, sortie: 'steam' } },
      ],
      more: [
        detach ? pieces : box ? <NextFrame room="13rem">{pieces}</NextFrame> : <WideOnly>{pieces}</WideOnly>,
        cards,
      ],
      buttons: [
        { label: 'Back', select: detach ? { area } : {} },
        !detach && { label: 'Discard', icon: X, act: { type: 'discard', army } },
        {
          key: 0,
          label: detach ? 'Change the split' : 'Split',
          icon: Split,
          onClick: inPrivate({ detach, dialog: 'split' }),
        },
      ],
      dialog: box && [
        dialog === 'split' && <SplitDialog context={context} sleigh={sleigh} box={box} />,
        dialog === 'send' && <SendDialog context={context} sleigh={sleigh} box={box} />,
      ],
    }),
  });
}
