import { Mail, Users } from 'lucide-preact';
import { unique } from '../../../engine/lists';
import { sideOf } from '../../../engine/seat';
import type { MapContent } from '../../../ui/kit/BoardMap';
import { GameBoard, type GameDisplay } from '../../../ui/kit/GameBoard';
import type { Panel } from '../../../ui/kit/panel';
import { turnsLeftFigure } from '../../../ui/kit/top-bar-figures';
import { type BoardProps, useBoard } from '../../../ui/kit/useBoard';
import { useCarriedSelection } from '../../../ui/kit/useCarriedSelection';
import type { DepartmentTypes } from '../rules';
import { isDrafting } from '../rules/refusal';
import { Briefing } from './Briefing';
import { describeAction } from './describe-action';
import { correspondentsIn } from './Dispatches';
import { namesOf } from './names';
import { narrate } from './narrate';
import { pagesOf } from './pages';
import type { PanelProps, Selection } from './panel-props';
import { areaPanel } from './panels/area';
import { pickedIn, piecePanel } from './panels/force';
import { turnPanel } from './panels/turn';
import { planSummary } from './plan-summary';
import { departmentReview } from './review';
import { STEP_RULES } from './rule-links';
import * as scenes from './scene';
import { scoreSheetOf } from './score';
import { stillWriting, suggestedButtons } from './sealing';
import { resultWaits } from './sheet/seen';
import { useSheet } from './sheet/useSheet';

const display: GameDisplay<DepartmentTypes> = {
  currency: 'Days',
  scenes,
  review: departmentReview,
  Briefing,
  scoreOf: scoreSheetOf,
  resultWaits,
  cues: { moved: 'piece', sailed: 'piece', round: 'dice', 'battle-ended': 'dice', naval: 'dice' },
};

export function Board(props: BoardProps<DepartmentTypes>) {
  const { match, screen } = props;
  const { scenario } = match;
  const { view, decision, suggestion } = screen;
  const { untouched, carry } = useCarriedSelection<Selection>(view);
  const state = useBoard(props, untouched);
  const { selection, select, act } = state.panelProps;
  const drafting = !!decision && isDrafting(view);
  const byFile = Object.values(match.seats.seating).includes('absent');
  // In an interlude the kit names those who are awaited.
  const writing = !screen.interlude && stillWriting(match.summary, view);
  const context: PanelProps = {
    ...state.panelProps,
    names: namesOf(scenario),
    latest: writing ? [{ side: null, text: writing }] : [],
    drafting,
    byFile,
    openPage: state.openPage,
    actAndSelect(action, next) {
      carry({ ...next, objection: undefined });
      act(action);
    },
  };
  const sheet = useSheet(state, context);
  const drawn = { ...context, view: sheet.shown, finalViews: sheet.finalViews };
  const picked = drafting ? pickedIn(context) : undefined;

  function notice() {
    if (picked) return piecePanel(context, picked);
    return selection.area === undefined ? sheet.notice : areaPanel(context, selection.area);
  }

  function mapContent({ scene }: Panel): MapContent<DepartmentTypes> {
    const { shown, moves } = sheet;
    const side = sideOf(view.viewer);
    const inHand = picked?.id ?? selection.ordered;
    const standing = shown !== view || view.result ? [] : [...view.forces, ...view.squadrons];
    const arrows = standing.flatMap((piece) =>
      piece.id === inHand ? [] : scenes.orderArrows(scenario, view, piece),
    );
    const isBusy = !!suggestion || inHand !== undefined || !!scene?.arrows?.length;
    const page =
      correspondentsIn(context).length > 0
        ? { label: 'Dispatches', icon: Mail }
        : { label: 'Forces', icon: Users };
    return {
      scene: {
        stacks: scenes.stacksOf(scenario, scenes.viewsIn(drawn), inHand, drafting && shown === view),
        arrows: arrows.map((arrow) => ({ ...arrow, faint: isBusy })),
        hatched: view.board.fighting ? [view.board.fighting.area] : [],
        // Beside discs that give days, discs that give points would be misread.
        prizes: picked ? [] : undefined,
      },
      moves,
      refocusOn: [view.turn],
      waiting: drafting ? unique(scenes.idleIn(view).map(({ area }) => area)) : [],
      nextLabel: 'Next idle force',
      onTap: (area) => select({ area }),
      rule: view.board.fighting ? STEP_RULES.battle : STEP_RULES.orders,
      supply: { sides: side === 'table' ? [] : [side], legend: () => 'Where your depots reach' },
      legend: shown.board.control.includes(null) ? 'Kentucky is neutral' : undefined,
      tool: side !== 'table' && { ...page, onClick: () => state.openPage(page.label) },
    };
  }

  return (
    <GameBoard
      display={display}
      state={state}
      context={drawn}
      topBar={{
        date: sheet.date ?? context.names.date(view.turn),
        activity: view.board.fighting ? 'in battle' : 'orders',
        progress: view.result ? 'Game over' : turnsLeftFigure(view.turn, scenario.campaign.turns),
      }}
      map={mapContent}
      panels={{
        describe: (action) => describeAction(context, action),
        summarise: (plan) => ({ ...planSummary(context, plan), buttons: suggestedButtons(context, plan) }),
        notice,
        interlude: sheet.interlude,
        handOver: { title: writing ? 'Your orders are sealed' : 'Pass the device' },
        question: () => turnPanel(context, sheet.report),
      }}
      battle={sheet.battle}
      pages={[sheet.page, ...pagesOf(context)]}
      log={() => narrate(scenario, screen.log, view.viewer)}
      spoken={sheet.spoken}
    />
  );
}
