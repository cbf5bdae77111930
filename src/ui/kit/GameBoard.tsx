import { BookOpen } from 'lucide-preact';
import type { ComponentChildren, FunctionComponent } from 'preact';
import type { RulesetTypes } from '../../engine/ruleset';
import { sideOf } from '../../engine/seat';
import { interludePrompt } from '../computer/interlude-prompt';
import { ordersPrompt } from '../files/orders-prompt';
import { type Prompt, promptPanel } from './prompt';
import { toPlayWords } from '../computer/to-play';
import { usePace } from '../computer/usePace';
import { useSuggestion } from '../computer/useSuggestion';
import { Announcer } from './Announcer';
import type { Line } from './EventList';
import { useKeptFocus } from '../game/focus';
import { Frame } from './Frame';
import type { Panel } from './panel';
import { type Cue, useCues } from '../settings/cues';
import { BoardMap, type MapContent } from './BoardMap';
import { type HandOver, handOverPanel } from './hand-over';
import { interludeScene } from './move-playback';
import type { PlanSummary, Proposal } from './proposal';
import { type Page, Pages } from './Pages';
import type { PanelProps } from './panel-props';
import type { Scenes } from './scenes';
import { BudgetFigure, PhaseStrip, type TopBar } from './top-bar-figures';
import type { BoardState } from './useBoard';
import { type Scoring, useScore } from './useScore';

type WithTypedEvents = RulesetTypes & { event: { type: string } };

/** The parts of a game's screen that never change. */
export interface GameDisplay<T extends WithTypedEvents> extends Scoring<T> {
  /** What orders are paid in. */
  currency: string;
  scenes: Scenes<T>;
  Briefing: FunctionComponent<{ scenario: T['scenario'] }>;
  cues: Partial<Record<T['event']['type'], Cue>>;
}

/** A game's panels. The kit opens the first that applies, in this order; its own for the result follows the interlude. */
export interface Panels<T extends RulesetTypes> {
  /** A suggested action, and the plan that it opens. */
  describe: (action: T['action']) => Proposal;
  summarise: (plan: readonly T['action'][]) => PlanSummary;
  /** Private news, for which a suggestion must make room. */
  unread?: readonly Line[];
  /** News to be read, or an area that has been tapped. */
  notice: () => Panel | null;
  /** While the computer moves. Null for `dwell` waits until the player says that he has seen it. */
  interlude: { dwell: number | null; lines: readonly Line[]; aside: ComponentChildren };
  handOver: HandOver;
  question: () => Panel;
}

interface Props<T extends WithTypedEvents> {
  display: GameDisplay<T>;
  state: BoardState<T>;
  context: PanelProps<T>;
  topBar: TopBar;
  map: (panel: Panel) => MapContent<T>;
  panels: Panels<T>;
  /** The board that lies over the map, if any. The prompt takes the place of its question, but a suggestion waits for its end to be read. */
  battle: ((prompt: Prompt | null) => ComponentChildren) | null | false;
  /** Besides the log, the score and the briefing. */
  pages: readonly Page[];
  log: () => readonly Line[];
  /** What a screen reader is told. */
  spoken: readonly Line[];
}

/** The screen of a game in play. */
export function GameBoard<T extends WithTypedEvents>(props: Props<T>) {
  const { display, state, context, topBar, panels, battle } = props;
  const { currency, scenes, Briefing } = display;
  const { match, screen, page, openPage } = state;
  const { view, waitsOn } = screen;
  const score = useScore(display, state, context, !!battle);
  const reading = page !== null || context.selection.area !== undefined;
  usePace(state, reading ? null : panels.interlude.dwell);
  useCues(screen.latest, display.cues);
  useKeptFocus();

  const notice = panels.notice();
  const suggested = useSuggestion(state, context, {
    ...panels,
    news: notice && props.spoken,
    trail: () => scenes.arrowsOf(screen.news),
    inBattle: !!battle,
  });
  const prompt = suggested?.prompt ?? ordersPrompt(state) ?? interludePrompt(state);

  function openPanel(): Panel {
    if (suggested) return suggested.panel;
    if (notice) return notice;
    if (prompt) {
      const { lines, aside } = panels.interlude;
      return promptPanel(prompt, interludeScene(scenes, context, screen.latest), lines, aside);
    }
    if (score.resultPanel) return score.resultPanel;
    if (waitsOn) return handOverPanel(waitsOn, match.summary, panels.handOver, context.latest, state.passOn);
    return panels.question();
  }

  const panel = openPanel();
  const toPlay = toPlayWords(screen, match.seats.seating, topBar.activity, !!match.ordersByFile);
  const pages = [
    score.page,
    ...props.pages,
    { name: 'The campaign', icon: BookOpen, body: <Briefing scenario={match.scenario} /> },
  ];
  return (
    <>
      <Frame
        viewer={sideOf(view.viewer)}
        covered={!!score.resultScreen || !!battle}
        date={topBar.date}
        {...toPlay}
        progress={topBar.progress}
        strip={topBar.phases && <PhaseStrip names={topBar.phases} current={topBar.phase} />}
        tallies={
          <>
            {topBar.budget && (
              <BudgetFigure
                budget={topBar.budget}
                currency={currency}
                spending={panel.spending ?? 0}
                openPage={openPage}
              />
            )}
            {score.figure}
          </>
        }
        onMenu={() => openPage('Menu')}
        map={
          <BoardMap
            state={state}
            context={context}
            panel={panel}
            scenes={scenes}
            contentOf={props.map}
            currency={currency}
          />
        }
        selection={context.selection}
        panel={panel}
      />
      {battle && battle(suggested && !match.isMidBattle(view) ? null : prompt)}
      {score.resultScreen}
      <Announcer lines={props.spoken} />
      {page && <Pages key={page} state={state} pages={pages} log={props.log} />}
    </>
  );
}
