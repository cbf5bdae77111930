import './field-armies.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { FieldArmyTypes } from '../rules';
import { peopleIn } from '../../../play/seating';
import { ruleOf } from '../rules/special';
import type { Secrets } from '../rules/state';
import { Button } from '../../../ui/common/Button';
import { resultName, SIDE, turnsLeft } from '../../../ui/common/words';
import { interludePrompt } from '../../../ui/computer/interlude';
import { promptPanel } from '../../../ui/computer/prompt';
import { suggestionPrompt } from '../../../ui/computer/suggestion';
import { sideToPlay } from '../../../ui/computer/to-play';
import { usePace } from '../../../ui/computer/usePace';
import { Announcer } from '../../../ui/game/Announcer';
import { useKeptFocus } from '../../../ui/game/focus';
import { Frame } from '../../../ui/game/Frame';
import { useFinalViews, useSelection } from '../../../ui/game/hooks';
import { EventList } from '../../../ui/game/EventList';
import { onwardPanel, type Panel } from '../../../ui/game/panel';
import { Sheet } from '../../../ui/game/Sheet';
import type { BoardProps } from '../../../ui/game/game-screens';
import { useCues } from '../../../ui/settings/cues';
import { useBattleToggle } from '../../../ui/kit/useBattleToggle';
import { BattleBoard } from './battle/BattleBoard';
import { CommitBoard } from './battle/CommitBoard';
import { Boxes } from './Boxes';
import type { PanelProps, Selection } from './panel-props';
import { planSummary } from './plan-summary';
import { dwellOf, interludePanel } from './interlude';
import { dateOf, namesOf } from './names';
import { narrate } from './narrate';
import { eventsOn, isPicking, isPrivateNews, showsBattlefields, worthALine } from './news';
import { Outcome } from './Outcome';
import { type Page, Pages } from './Pages';
import { areaPanel } from './panels/area';
import { dispatchPanel, openingPanel } from './panels/cards';
import { stepPanel } from './panels/step';
import { describeAction } from './describe-action';
import { Theatre } from './Theatre';
import { PhaseStrip, Tallies } from './TopBar';

/** The order that a consulting player is making, which waits for him behind any curtain. */
const begun = new WeakMap<object, Selection>();

export function Board(props: BoardProps<FieldArmyTypes>) {
  const { match, screen } = props;
  const { scenario } = match;
  const { view, decision, waitsOn, solo, interlude, suggestion } = screen;
  const { board, own } = view;
  const consults = board.consulting && !solo && view.viewer === board.active;
  const { selection, select, touched } = useSelection<Selection>(
    view,
    () => (consults && begun.get(match)) || {},
  );
  const [page, setPage] = useState<Page | null>(null);
  // Each of these is put away for one view: the next action may bring it back.
  const [read, setRead] = useState<object | null>(null);
  const [resultPutAway, setResultPutAway] = useState(false);
  useLayoutEffect(() => {
    if (!consults) begun.delete(match);
  }, [consults]);
  useLayoutEffect(() => {
    if (consults) begun.set(match, selection);
  });

  useCues(screen.latest, {
    moved: 'piece',
    retreated: 'piece',
    advanced: 'piece',
    fortune: 'dice',
    fought: 'dice',
    'cavalry-raided': 'dice',
    'gunboats-fought': 'dice',
  });

  const { battle } = board;
  const { shown: showsBattle, toggle: toggleBattle } = useBattleToggle(view, {
    isShown: (toggled) => showsBattlefields(screen, toggled),
    waits: !!decision && !battle?.over,
  });

  const opens = board.laid.length === 2 && screen.latest.some(({ type }) => type === 'laid');
  const showsCards = opens && read !== view;

  const events = useMemo(() => eventsOn(screen), [view]);
  const bare: PanelProps = {
    scenario,
    names: namesOf(scenario),
    view,
    board,
    finalViews: useFinalViews(props),
    choices: decision?.choices ?? [],
    latest: narrate(scenario, worthALine(showsBattle && solo ? screen.latest : events, showsBattle)),
    selection,
    select,
    act: (...actions) => void match.act(...actions),
    undo: screen.canUndo ? () => void match.undo() : null,
    suggest: decision && !suggestion && !showsCards ? () => void match.suggest() : null,
    solo,
    prompt: null,
    openBoxes: (wanted) => {
      begun.set(match, wanted);
      void match.act({ type: 'consult' });
    },
  };
  const proposal = suggestion?.state === 'ready' ? describeAction(bare, suggestion.action) : null;
  const prompt =
    suggestionPrompt(props, proposal, (plan) => planSummary(bare.names, board, plan)) ??
    interludePrompt(props);
  const context = { ...bare, prompt };
  const reading = page !== null || selection.area !== undefined;
  const showing = showsCards ? 'cards' : showsBattle ? 'battlefields' : 'map';
  usePace(
    props,
    reading
      ? null
      : dwellOf(screen, showing, context.latest.length, peopleIn(match.seats.seating).length === 0),
  );

  const unread = !solo && read !== screen.news && screen.news.some(isPrivateNews);

  function panelOf(): Panel {
    if (prompt && suggestion)
      return {
        ...promptPanel(prompt, proposal?.scene, unread ? context.latest : []),
        spending: proposal?.spending,
      };
    if (own && decision && board.step === 'card' && read !== view && ruleOf(scenario, 'dispatches'))
      return dispatchPanel(context, own, screen.log, () => setRead(view));
    if (showsCards) return openingPanel(context, () => setRead(view));
    // The order that he began on the table has a sheet of its own, with no room for news.
    if (consults && !touched && selection.area !== undefined && unread)
      return onwardPanel('Since you last looked', context.latest, 'Carry on', () => setRead(screen.news));
    const orders = !!decision && board.step === 'activation';
    if (selection.area !== undefined && !orders) {
      const panel = areaPanel(context, selection.area);
      return { ...panel, onTap: decision ? stepPanel(context, toggleBattle).onTap : undefined };
    }
    if (prompt) return interludePanel(opens ? { ...context, latest: [] } : context, prompt, screen.latest);
    if (view.result)
      return onwardPanel(resultName(view.result), context.latest, 'See the result', () =>
        setResultPutAway(false),
      );
    if (waitsOn && own && screen.latest.length > 0) {
      const onward = waitsOn === 'table' ? 'Back to the table' : `Pass to the ${SIDE[waitsOn]} player`;
      return onwardPanel('For your eyes only', context.latest, onward, () => match.passOn());
    }
    if (waitsOn === 'table' && own) return peekPanel(context, own, () => match.passOn());
    if (waitsOn && waitsOn !== 'table') {
      const title =
        board.step === 'battlefield' && battle
          ? `Battle of ${context.names.area(battle.area)}`
          : 'The armies rest';
      return onwardPanel(title, context.latest, `Pass to the ${SIDE[waitsOn]} player`, () => match.passOn());
    }
    return stepPanel(opens ? { ...context, latest: [] } : context, toggleBattle);
  }

  useKeptFocus();
  const panel = panelOf();
  const showsResult = view.result !== null && !interlude && !resultPutAway && !showsBattle;
  const lookAtBoxes = () => {
    if (own) setPage('Field Army Boxes');
    else if (decision && board.step === 'activation')
      context.openBoxes(selection.area === undefined ? { readingBoxes: true } : selection);
    else match.peek(board.active);
  };
  return (
    <>
      <Frame
        viewer={view.viewer}
        covered={showsResult || showsBattle}
        date={dateOf(view.turn)}
        asked={sideToPlay(screen, match.seats.seating)}
        phase="to play"
        progress={view.result ? 'Game over' : turnsLeft(view.turn, scenario.lastTurn)}
        strip={<PhaseStrip board={board} />}
        tallies={
          <Tallies
            scenario={scenario}
            board={board}
            spending={panel.spending ?? 0}
            onTrack={() => setPage('Turn track')}
            onScore={() => setPage('Score')}
          />
        }
        onMenu={() => setPage('Menu')}
        map={
          <Theatre
            context={context}
            panel={panel}
            latest={solo ? events : screen.latest}
            inInterlude={!!interlude && interlude.state !== 'absent'}
            onBoxes={lookAtBoxes}
          />
        }
        panel={panel}
      />
      {showsBattle &&
        (own && isPicking(screen) ? (
          <CommitBoard context={context} own={own} onMap={toggleBattle} />
        ) : (
          <BattleBoard context={context} onMap={toggleBattle} />
        ))}
      {showsResult && <Outcome match={match} board={board} onMap={() => setResultPutAway(true)} />}
      <Announcer lines={narrate(scenario, events)} />
      {page && (
        <Pages key={page} page={page} match={match} context={context} log={screen.log} open={setPage} />
      )}
    </>
  );
}

function peekPanel(context: PanelProps, own: Secrets, onDone: () => void): Panel {
  return {
    reading: true,
    sheet: (
      <Sheet
        title="For your eyes only"
        buttons={
          <Button tone="primary" onClick={onDone}>
            Back to the table
          </Button>
        }
      >
        <EventList lines={context.latest} />
        <Boxes context={context} own={own} />
      </Sheet>
    ),
  };
}
