import { Eye } from 'lucide-preact';
import { markersOf } from '../../rules/spending';
import { sleighAt, sleighsOf } from '../../rules/state';
import { count, SIDE } from '../../../../ui/common/words';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { Boxes } from '../Boxes';
import type { PanelProps } from '../panel-props';
import { REFUSALS } from '../refusals';
import { areaPanel } from './area';
import { armyPanel } from './army';
import { CardsAside } from './cards';
import { rpLeft, sleighName } from './common';
import { sortiePanel } from './sortie';

export function activationPanel(context: PanelProps): Panel {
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
  const marked = sleighsOf(board, side).flatMap(({ markers, area }) => (markers > 0 ? area : []));
  const boxes = context.solo ? null : view.own;
  return sheetPanel(context, {
    reading: selection.readingBoxes,
    scene: { focus: marked },
    title: `${SIDE[side]} to move`,
    aside: rpLeft(board),
    news: context.latest,
    newsLast: true,
    hint: 'Pick an army that has a marker.',
    chips: marked.map((area) => ({ label: sleighName(context, area), select: { area } })),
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
          { label: 'Discard all', select: { confirming: true } },
          boxes && { label: 'Back to the table', act: { type: 'end-consult' } },
        ],
    answer: selection.confirming && {
      label: `Discard ${count(markersOf(board, side), 'marker')}`,
      note: `${board.accounts[side].left} RP go unspent`,
      act: { type: 'discard-all' },
    },
  });
}
