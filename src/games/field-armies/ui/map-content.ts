import { Boxes, Eye } from 'lucide-preact';
import { enemyOf, SIDES } from '../../../engine/side';
import type { FieldArmyTypes } from '../rules';
import type { Event } from '../rules/events';
import { sleighsOf } from '../rules/state';
import { SIDE } from '../../../ui/common/words';
import type { Panel } from '../../../ui/kit/panel';
import type { MapContent } from '../../../ui/kit/BoardMap';
import { areasOn } from '../../../ui/kit/scenes';
import type { BoardState } from '../../../ui/kit/useBoard';
import type { PanelProps } from './panel-props';
import { STEP_RULES } from './rule-links';
import { arrowsOf, sideInView, stacksOf } from './scene';

export const armiesToMove = ({ board, choices }: PanelProps) =>
  choices.length > 0 && board.step === 'activation'
    ? sleighsOf(board, board.active).filter(({ markers }) => markers > 0)
    : [];

/** The arrows of `moves` stay on the map until the next move is planned. */
export function mapContent(
  context: PanelProps,
  { screen, openPage, peek }: BoardState<FieldArmyTypes>,
  { scene = {}, costs }: Panel,
  moves: readonly Event[],
): MapContent<FieldArmyTypes> {
  const { scenario, board, view, finalViews, selection, select, solo } = context;
  const side = sideInView(view);
  const laidOpen = SIDES.flatMap((each) => finalViews?.[each].own ?? []);
  const arrows = arrowsOf(moves);
  // A move just made stays in view until the next player picks an army.
  const idle = !screen.suggestion && !screen.interlude && selection.area === undefined;
  const choosesArmy = idle && board.step === 'activation';
  const follows = arrows.length > 0 && idle && (board.step === 'activation' || !scene.focus);

  function lookAtBoxes() {
    if (view.own) openPage('Field Army Boxes');
    else if (screen.decision && board.step === 'activation')
      context.openBoxes(selection.area === undefined ? { readingBoxes: true } : selection);
    else peek(board.active);
  }

  return {
    scene: {
      stacks: stacksOf(scenario, board, selection.area ?? selection.target, laidOpen),
      arrows: !choosesArmy && (scene.arrows || scene.marks?.length) ? [] : arrows,
      hatched: board.battle && !board.battle.over ? [board.battle.area] : [],
      // Beside discs that give costs, discs that give VP would be misread.
      prizes: costs ? [] : undefined,
      // The computer's last move comes with the player's next question.
      ...(follows && { focus: areasOn(arrows), centred: solo }),
    },
    moves,
    waiting: armiesToMove(context).map(({ area }) => area),
    onTap: (area) => select({ ...selection, area, objection: undefined }),
    rule: STEP_RULES[board.step],
    supply: {
      sides: [side, enemyOf(side)],
      shownUnasked: board.phase === 'depots',
      legend: (shown) => `${SIDE[shown]} supply: links and reach`,
    },
    tool: !board.result &&
      (!!view.own || !solo) && {
        label: view.own ? 'Field Army Boxes' : `Look at the ${SIDE[side]} boxes`,
        icon: view.own ? Boxes : Eye,
        onClick: lookAtBoxes,
      },
  };
}
