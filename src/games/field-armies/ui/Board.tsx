import './field-armies.css';
import { useMemo } from 'preact/hooks';
import type { FieldArmyTypes } from '../rules';
import { ruleOf } from '../rules/special';
import { onwardPanel } from '../../../ui/kit/panel';
import { GameBoard, type GameDisplay } from '../../../ui/kit/GameBoard';
import { PRIVATE_TITLE } from '../../../ui/kit/hand-over';
import { useRisks } from '../../../ui/kit/risks';
import { useBattleToggle } from '../../../ui/kit/useBattleToggle';
import type { BoardProps } from '../../../ui/kit/useBoard';
import { BattleBoard } from './battle/BattleBoard';
import { CommitBoard } from './battle/CommitBoard';
import { Boxes } from './Boxes';
import { Briefing } from './Briefing';
import { useConsultingBoard } from './consulting';
import { describeAction } from './describe-action';
import { dwellOf } from './pace';
import { armiesToMove, mapContent } from './map-content';
import { useMarkerQueue } from './marker-queue';
import { namesOf } from './names';
import { narrate } from './narrate';
import { eventsOn, isPicking, isPrivateNews, showsBattlefields, worthALine } from './news';
import { pagesOf } from './pages';
import type { PanelProps } from './panel-props';
import { areaPanel } from './panels/area';
import { CardsAside, dispatchPanel, openingPanel } from './panels/cards';
import { stepPanel } from './panels/step';
import { planSummary } from './plan-summary';
import { fieldArmyReview } from './review';
import { riskRulesOf } from './risks';
import { useRoutesAhead } from './route-cache';
import * as scenes from './scene';
import { scoreSheetOf } from './score';
import { topBarOf } from './top-bar';

const display: GameDisplay<FieldArmyTypes> = {
  currency: 'RP',
  scenes,
  review: fieldArmyReview,
  Briefing,
  scoreOf: scoreSheetOf,
  cues: {
    moved: 'piece',
    retreated: 'piece',
    advanced: 'piece',
    fortune: 'dice',
    fought: 'dice',
    'cavalry-raided': 'dice',
    'gunboats-fought': 'dice',
  },
};

export function Board(props: BoardProps<FieldArmyTypes>) {
  const { screen } = props;
  const { view, decision, solo } = screen;
  const { board, own } = view;
  const { state, consults, openBoxes } = useConsultingBoard(props);
  const { read, markRead } = state;
  const { scenario, selection, suggest } = state.panelProps;
  const { shown: showsBattle, toggle: toggleBattle } = useBattleToggle(view, {
    isShown: (toggled) => showsBattlefields(screen, toggled),
    waits: !!decision && !board.battle?.over,
  });
  const opens = board.laid.length === 2 && screen.latest.some(({ type }) => type === 'laid');
  const showsCards = opens && read !== view;
  const unread = !solo && read !== screen.news && screen.news.some(isPrivateNews);

  const events = useMemo(() => eventsOn(screen), [view]);
  // Every state that is warned of is in plain view, and a player moves both on the table and off it.
  const warned = { ...state.panelProps, notes: props.match.notes.of('table') };
  const context: PanelProps = {
    ...state.panelProps,
    ...useRisks(warned, () => riskRulesOf(scenario, view, screen.log)),
    names: namesOf(scenario),
    board,
    latest: narrate(scenario, worthALine(showsBattle && solo ? screen.latest : events, showsBattle)),
    suggest: showsCards ? null : suggest,
    prompt: null,
    openBoxes,
    placeMarkers: useMarkerQueue(state.panelProps),
  };
  const { names, latest } = context;
  // The turn's opening has been read with its cards.
  const fresh = opens ? [] : latest;
  useRoutesAhead(
    context,
    armiesToMove(context).map(({ id }) => id),
  );

  function notice() {
    if (own && decision && board.step === 'card' && read !== view && ruleOf(scenario, 'dispatches'))
      return dispatchPanel(context, own, screen.log, () => markRead(view));
    if (showsCards) return openingPanel(context, () => markRead(view));
    if (selection.area === undefined) return null;
    // The order that he began on the table has a sheet of its own, with no room for news.
    if (consults && !state.touched && unread)
      return onwardPanel('Since you last looked', latest, 'Carry on', () => markRead(screen.news));
    if (decision && board.step === 'activation') return null;
    const onTap = decision ? stepPanel(context, toggleBattle).onTap : undefined;
    return { ...areaPanel(context, selection.area), onTap };
  }

  function handOver() {
    if (own && screen.latest.length > 0) return { title: PRIVATE_TITLE };
    const battle = board.step === 'battlefield' && board.battle;
    const title = battle ? `Battle of ${names.area(battle.area)}` : 'The armies rest';
    return { title, secrets: own && <Boxes context={context} own={own} /> };
  }

  return (
    <GameBoard
      display={display}
      state={state}
      context={context}
      topBar={topBarOf(context)}
      map={(panel) => mapContent(context, state, panel, solo ? events : screen.latest)}
      panels={{
        describe: (action) => describeAction(context, action),
        summarise: (plan) => planSummary(context, plan),
        unread: unread ? latest : [],
        notice,
        interlude: {
          dwell: dwellOf(state, showsCards ? 'cards' : showsBattle ? 'battlefields' : 'map', latest.length),
          lines: fresh,
          aside: <CardsAside context={context} />,
        },
        handOver: handOver(),
        question: () => stepPanel({ ...context, latest: fresh }, toggleBattle),
      }}
      battle={
        showsBattle &&
        ((prompt) =>
          own && isPicking(screen) ? (
            <CommitBoard context={{ ...context, prompt }} own={own} onMap={toggleBattle} />
          ) : (
            <BattleBoard context={{ ...context, prompt }} onMap={toggleBattle} />
          ))
      }
      pages={pagesOf(context, screen.log)}
      log={() => narrate(scenario, screen.log)}
      spoken={narrate(scenario, events)}
    />
  );
}
