import './blocks.css';
import { Users } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { BlockTypes } from '../rules';
import type { Event } from '../rules/events';
import { today } from '../rules/today';
import { EventList, withoutBareHeading } from '../../../ui/kit/EventList';
import { WideOnly } from '../../../ui/kit/WideOnly';
import { GameBoard, type GameDisplay } from '../../../ui/kit/GameBoard';
import { useRisks } from '../../../ui/kit/risks';
import { type BoardProps, useBoard } from '../../../ui/kit/useBoard';
import { BattleBoard } from './battle/BattleBoard';
import { spokenNotesOf } from './battle/notes';
import { useBattle } from './battle/useBattle';
import { Briefing } from './Briefing';
import { describeAction } from './describe-action';
import { Forces } from './Forces';
import { dwellOf } from './pace';
import { isOrdering, mapContent } from './map-content';
import { namesOf } from './names';
import { narrate } from './narrate';
import { isWorthAPage, newsOf, verdictOf } from './news';
import type { PanelProps } from './panel-props';
import { areaPanel } from './panels/area';
import { questionPanel } from './panels/step';
import { newsPanel } from './panels/news';
import { planSummary } from './plan-summary';
import { blockReview } from './review';
import { riskRulesOf } from './risks';
import * as scenes from './scene';
import { scoreOf } from './score';
import { carriedOver } from './selection';
import { topBarOf } from './top-bar';

const RECENT_LINES = 12;

const display: GameDisplay<BlockTypes> = {
  currency: 'CAP',
  scenes,
  review: blockReview,
  Briefing,
  scoreOf,
  cues: { moved: 'piece', retreated: 'piece', reacted: 'piece', round: 'dice', pursuit: 'dice' },
};

export function Board(props: BoardProps<BlockTypes>) {
  const { match, screen } = props;
  const { view, decision, log, solo, interlude } = screen;
  const state = useBoard(props, decision ? carriedOver(view, screen.latest) : {});
  const { selection, finalViews, suggest } = state.panelProps;
  const scenario = today(match.scenario, view);
  const battle = useBattle(match, screen);

  const openBattle = (opened: Event) => {
    state.openPage(null);
    battle.review(opened);
  };
  const lines = useMemo(() => narrate(scenario, log, openBattle), [log]);
  const missed = useMemo(() => newsOf(screen), [screen.news]);
  const news = useMemo(() => narrate(scenario, missed, openBattle), [missed]);
  const newsRead = state.read === screen.news;
  const hasNews = !newsRead && isWorthAPage(screen, missed, news, battle);
  const latest = [...narrate(scenario, screen.latest), ...(newsRead || hasNews ? [] : news)];
  // Someone who comes back to a battle in progress reads first how it came about.
  const shown = hasNews && solo && battle.isLive ? null : battle.shown;

  const context: PanelProps = {
    ...state.panelProps,
    ...useRisks(state.panelProps, () => riskRulesOf(scenario, view, log)),
    scenario,
    names: namesOf(scenario),
    tokens: useMemo(() => scenes.tokensOn({ scenario, view, finalViews, log }), [view, finalViews]),
    latest: state.touched && selection.area !== undefined ? [] : latest.filter(({ heading }) => !heading),
    recent: lines.slice(0, lines.length - latest.length).slice(-RECENT_LINES),
    suggest: hasNews && !shown ? null : suggest,
  };
  const verdict = verdictOf(context, screen.latest);

  function notice() {
    if (selection.area !== undefined && (hasNews || !isOrdering(context)))
      return areaPanel(context, selection.area);
    return hasNews && !interlude ? newsPanel(missed, news, () => state.markRead(screen.news)) : null;
  }

  return (
    <GameBoard
      display={display}
      state={state}
      context={context}
      topBar={topBarOf(context)}
      map={() => mapContent(context, screen, hasNews)}
      panels={{
        describe: (action) => describeAction(context, action),
        summarise: (plan) => planSummary(context, plan),
        notice,
        interlude: {
          dwell: dwellOf(state, battle, context.latest.length),
          lines: [...verdict, ...context.latest],
          aside: (
            <WideOnly kind="soft">
              <EventList
                lines={withoutBareHeading(context.recent.filter((line) => !verdict.includes(line)))}
              />
            </WideOnly>
          ),
        },
        handOver: { title: view.viewer === 'table' ? 'The fighting is over' : 'Before you pass it on' },
        question: () => questionPanel(context, battle),
      }}
      battle={
        shown &&
        ((prompt) => (
          <BattleBoard {...{ context, screen, battle, prompt }} record={shown} passOn={state.passOn} />
        ))
      }
      pages={[{ name: 'Forces', icon: Users, body: <Forces {...state.panelProps} /> }]}
      log={() => lines}
      spoken={[...news, ...spokenNotesOf(context.names, screen.latest), ...narrate(scenario, screen.latest)]}
    />
  );
}
