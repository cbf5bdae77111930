import './blocks.css';
import { Badge } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { BlockTypes } from '../rules';
import { peopleIn } from '../../../play/seating';
import type { Event } from '../rules/events';
import { today } from '../rules/special/today';
import type { Step } from '../rules/state';
import { resultName, SIDE } from '../../../ui/common/words';
import { interludePrompt } from '../../../ui/computer/interlude';
import { PaceButton } from '../../../ui/computer/PaceControls';
import { promptPanel } from '../../../ui/computer/prompt';
import { SuggestButton, suggestionPrompt } from '../../../ui/computer/suggestion';
import { usePace } from '../../../ui/computer/usePace';
import { Announcer } from '../../../ui/game/Announcer';
import { useKeptFocus } from '../../../ui/game/focus';
import { Frame } from '../../../ui/game/Frame';
import { NextPieceButton, SupplyButton } from '../../../ui/game/MapTools';
import { useFinalViews, useFocus, useSelection } from '../../../ui/game/hooks';
import { onwardPanel } from '../../../ui/game/panel';
import { MapView } from '../../../ui/map/MapView';
import { RuleButton } from '../../../ui/rulebook/RuleLink';
import type { BoardProps } from '../../../ui/game/game-screens';
import { useCues } from '../../../ui/settings/cues';
import { BattleBoard } from './battle/BattleBoard';
import { spokenNotesOf } from './battle/notes';
import { useBattle } from './battle/useBattle';
import { conditionsInBrief } from './effect-words';
import { planSummary } from './plan-summary';
import { dwellOf, interludePanel } from './interlude';
import { namesOf, shortDateOf } from './names';
import { narrate } from './narrate';
import { isRoutine, newsOf, trailOf } from './news';
import { Outcome } from './Outcome';
import { type Page, Pages } from './Pages';
import { areaPanel } from './panels/area';
import { waitingIn } from './panels/orders';
import type { PanelProps, Panel } from './panel-props';
import { pickedIn } from './panels/stack';
import { questionPanel } from './panels/step';
import { newsPanel } from './panels/table';
import { describeAction } from './describe-action';
import { STEP_RULES } from './rule-links';
import { arrowsOf, frontOf, marchesOf, sceneOf, supplyOf } from './scene';
import { carriedOver } from './selection';
import { Tallies } from './Tallies';
import { tokensIn, tokensLaidOpen } from './tokens';

const RECENT_LINES = 12;

const PHASES: Record<Step, string> = {
  deployment: 'deployment',
  arrival: 'upkeep',
  'going-home': 'upkeep',
  raiders: 'upkeep',
  replacements: 'upkeep',
  reinforcements: 'upkeep',
  drafts: 'upkeep',
  orders: 'orders',
  reaction: 'reaction',
  'reaction-failed': 'reaction',
  'next-battle': 'attack',
  'main-force': 'attack',
  'press-on': 'attack',
  stand: 'defence',
  retreat: 'retreat',
  over: '',
};

export function Board(props: BoardProps<BlockTypes>) {
  const { match, screen } = props;
  const { view, decision, waitsOn, asked, log, solo, interlude, suggestion } = screen;
  const scenario = today(match.scenario, view);
  const { selection, select, touched } = useSelection(view, () =>
    decision ? carriedOver(view, screen.latest) : {},
  );
  const [page, setPage] = useState<Page | null>(null);
  const [read, setRead] = useState<object | null>(null);
  const newsRead = read === screen.news;
  const [resultPutAway, setResultPutAway] = useState(false);
  const [showsSupply, setShowsSupply] = useState(false);
  const battle = useBattle(match, screen);
  const finalViews = useFinalViews(props);
  useCues(screen.latest, {
    moved: 'piece',
    retreated: 'piece',
    reacted: 'piece',
    round: 'dice',
    pursuit: 'dice',
  });

  const openBattle = (opened: Event) => {
    setPage(null);
    battle.review(opened);
  };
  const lines = useMemo(() => narrate(scenario, log, openBattle), [log]);
  const missed = useMemo(() => newsOf(screen), [screen.news]);
  const news = useMemo(() => narrate(scenario, missed, openBattle), [missed]);
  const inTheBattle = (event: Event) => battle.isLive && battle.shown?.events.includes(event);
  const hasNews =
    !newsRead &&
    !view.result &&
    (!solo || news.some(({ heading }) => !heading)) &&
    missed.some(
      (event) => !(solo && inTheBattle(event)) && (event.side !== view.viewer || !isRoutine(event)),
    );
  const latest = [...narrate(scenario, screen.latest), ...(newsRead || hasNews ? [] : news)];

  const context: PanelProps = {
    scenario,
    names: namesOf(scenario),
    view,
    finalViews,
    tokens: useMemo(
      () => (finalViews ? tokensLaidOpen(scenario, finalViews) : tokensIn(scenario, view)),
      [view, finalViews],
    ),
    choices: decision?.choices ?? [],
    latest: touched && selection.area !== undefined ? [] : latest.filter(({ heading }) => !heading),
    recent: lines.slice(0, lines.length - latest.length).slice(-RECENT_LINES),
    selection,
    select,
    act: (...actions) => void match.act(...actions),
    undo: screen.canUndo ? () => void match.undo() : null,
    suggest: decision && !suggestion ? () => void match.suggest() : null,
    solo,
  };
  const proposal = suggestion?.state === 'ready' ? describeAction(context, suggestion.action) : null;
  const prompt =
    suggestionPrompt(props, proposal, (plan) => planSummary(context.names, view, plan)) ??
    interludePrompt(props);
  const reading = page !== null || selection.area !== undefined;
  usePace(
    props,
    reading
      ? null
      : dwellOf(screen, battle, context.latest.length, peopleIn(match.seats.seating).length === 0),
  );

  function stepPanel(): Panel {
    if (prompt && interlude) return interludePanel(context, prompt, screen.latest);
    if (prompt) return { ...promptPanel(prompt, proposal?.scene), spending: proposal?.spending };
    if (hasNews) return newsPanel(missed, news, () => setRead(screen.news));
    if (view.result)
      return onwardPanel(resultName(view.result), context.latest, 'See the result', () =>
        setResultPutAway(false),
      );
    if (waitsOn === 'table')
      return onwardPanel('For your eyes only', context.latest, 'Back to the table', () => match.passOn());
    if (waitsOn)
      return onwardPanel(
        view.viewer === 'table' ? 'The fighting is over' : 'Before you pass it on',
        context.latest,
        `Pass to the ${SIDE[waitsOn]} player`,
        () => match.passOn(),
      );
    return questionPanel(context, battle);
  }

  const area = suggestion ? undefined : selection.area;
  const ordering =
    !hasNews && decision && view.step === 'orders' && area !== undefined && view.stacks[view.active][area];
  const panel = area === undefined || ordering ? stepPanel() : areaPanel(context, area);
  const picked = ordering
    ? pickedIn(context, area).map(({ id }) => id)
    : (!suggestion && selection.blocks) || [];

  // The map goes back to the front when the news is put down, or the computer has moved.
  const front = useMemo(() => frontOf(scenario, view), [hasNews, solo && view.active === view.viewer]);
  const trail = useMemo(() => (solo ? arrowsOf(trailOf(screen)) : []), [log]);
  const supply = useMemo(() => (showsSupply ? supplyOf(scenario, view) : null), [showsSupply, view]);
  const focus = useFocus(front, panel.scene?.focus);

  const marches = useMemo(() => marchesOf(screen.latest, context.tokens), [screen.latest]);
  const outlook = view.result ? [] : conditionsInBrief(scenario);
  useKeptFocus();

  // Someone who comes back to a battle in progress reads first how it came about.
  const shown = hasNews && solo && battle.isLive ? null : battle.shown;
  const showsResult = view.result !== null && !interlude && !resultPutAway && !shown;
  return (
    <>
      <Frame
        viewer={view.viewer}
        covered={showsResult || shown !== null}
        date={shortDateOf(scenario, view.turn)}
        asked={asked}
        phase={PHASES[view.step]}
        progress={
          <>
            <span>Turn </span>
            {view.turn} of {scenario.campaign.turns}
          </>
        }
        tallies={
          <Tallies
            scenario={scenario}
            view={view}
            spending={panel.spending ?? 0}
            onLedger={() => setPage('Victory points')}
          />
        }
        onMenu={() => setPage('Menu')}
        map={
          <MapView
            map={match.scenario.map}
            buttons={
              <>
                {decision && view.step === 'orders' && !prompt && !hasNews && (
                  <NextPieceButton
                    waiting={waitingIn(view)}
                    selected={area}
                    onSelect={(next) => select({ area: next })}
                  />
                )}
                {view.viewer !== 'table' && (
                  <SupplyButton pressed={showsSupply} onClick={() => setShowsSupply(!showsSupply)} />
                )}
              </>
            }
            scene={{
              ...sceneOf(context, panel, picked, focus, ordering || hasNews ? [] : trail),
              supply,
              marches,
            }}
            onTap={panel.onTap ?? ((tapped) => select({ steps: selection.steps, area: tapped ?? undefined }))}
          >
            {context.suggest && !hasNews && <SuggestButton onClick={context.suggest} />}
            {decision && <RuleButton rule={panel.rule ?? STEP_RULES[view.step]} />}
            {interlude && interlude.state !== 'absent' && <PaceButton />}
            {panel.costs && (
              <p class="legend">
                <i class="disc" /> CAP to move <Badge size={16} aria-hidden /> to attack
              </p>
            )}
            {!panel.costs && outlook.length > 0 && <p class="legend">{outlook.join(' · ')}</p>}
          </MapView>
        }
        panel={panel}
      />
      {shown && (
        <BattleBoard
          context={context}
          screen={screen}
          record={shown}
          battle={battle}
          prompt={prompt}
          passOn={() => match.passOn()}
        />
      )}
      {showsResult && <Outcome match={match} view={view} log={log} onMap={() => setResultPutAway(true)} />}
      <Announcer
        lines={[...news, ...spokenNotesOf(context.names, screen.latest), ...narrate(scenario, screen.latest)]}
      />
      {page && <Pages key={page} page={page} match={match} context={context} log={lines} open={setPage} />}
    </>
  );
}
