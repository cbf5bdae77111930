import { Eye } from 'lucide-preact';
import type { AreaId } from '../../../../engine/map';
import { markersOf } from '../../rules/spending';
import { letterOf, sleighAt } from '../../rules/state';
import { count, SIDE } from '../../../../ui/common/words';
import { nextLegs } from '../../../../ui/kit/next-legs';
import { UNTOUCHED, withDrags, withMovesOf } from '../../../../ui/kit/next-pieces';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { Boxes } from '../Boxes';
import { armiesToMove } from '../map-content';
import type { PanelProps } from '../panel-props';
import { REFUSALS } from '../refusals';
import { areaPanel } from './area';
import { armyPanel } from './army';
import { CardsAside } from './cards';
import { rpLeft, sleighName } from './common';
import { marchesOf } from './long-march';
import { sortiePanel } from './sortie';

const DISCARD_ALL = { type: 'discard-all' } as const;

export function activationPanel(context: PanelProps): Panel {
  const panelAt = (props: PanelProps, area: AreaId) => {
    const sleigh = sleighAt(props.board, area);
    return sleigh ? armyPanel(props, sleigh) : choosingPanel(props);
  };
  return withDrags(context, selectedPanel(context), panelAt, ['detach', 'way']);
}

function selectedPanel(context: PanelProps): Panel {
  const { board, selection, select } = context;
  const { area } = selection;
  if (area === undefined) return choosingPanel(context);
  const sleigh = sleighAt(board, area);
  if (sleigh?.side === board.active && sleigh.markers > 0)
    return selection.sortie ? sortiePanel(context, sleigh, selection.sortie) : armyPanel(context, sleigh);
  const objection = sleigh?.side === board.active ? REFUSALS['no-marker'] : undefined;
  return {
    ...areaPanel({ ...context, selection: { area, objection } }, area),
    onTap: (tapped) => select({ area: tapped ?? undefined }),
  };
}

function choosingPanel(context: PanelProps): Panel {
  const { board, view, selection } = context;
  const side = board.active;
  const armies = armiesToMove(context);
  const marked = armies.map(({ area }) => area);
  const only = armies.length === 1 && selection === UNTOUCHED && armies[0];
  const legs = nextLegs(context, marchesOf(context));
  const boxes = context.solo ? null : view.own;
  // One marker goes unasked, as it does from its army's sheet, unless there is something to warn of.
  const discardAll = () =>
    markersOf(board, side) > 1 || context.risks?.of([DISCARD_ALL])?.warnings().length
      ? context.select({ confirming: true })
      : context.act(DISCARD_ALL);
  const panel = sheetPanel(context, {
    reading: selection.readingBoxes,
    scene: { focus: marked, arrows: legs.arrows },
    title: `${SIDE[side]} to move`,
    aside: rpLeft(board),
    news: context.latest,
    newsLast: true,
    hint: only
      ? `Tap a marked area to move army ${letterOf(only.id)} there.`
      : 'Tap an army, or hold and drag it.',
    footer: legs.footer,
    chips: [...legs.chips, ...marked.map((area) => ({ label: sleighName(context, area), select: { area } }))],
    more: [boxes && <Boxes context={context} own={boxes} />, <CardsAside context={context} />],
    undo: !selection.confirming && 'button',
    buttons: selection.confirming
      ? [{ label: 'Keep them', select: {} }]
      : [
          !view.own && {
            label: 'My boxes',
            icon: Eye,
            onClick: () => context.openBoxes({ readingBoxes: true }),
          },
          { label: 'Discard all', onClick: discardAll },
          boxes && { label: 'Back to the table', act: { type: 'end-consult' } },
        ],
    answer: selection.confirming && {
      label: `Discard ${count(markersOf(board, side), 'marker')}`,
      note: `${board.accounts[side].left} RP go unspent`,
      act: DISCARD_ALL,
    },
  });
  return only ? withMovesOf(context, panel, marked, () => armyPanel(context, only)) : panel;
}
