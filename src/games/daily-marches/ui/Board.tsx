import './board.css';
import { Users } from 'lucide-preact';
import { useMemo, useRef } from 'preact/hooks';
import type { MarchTypes } from '../rules';
import { GameBoard, type GameDisplay } from '../../../ui/kit/GameBoard';
import { type BoardProps, type Screen, useBoard } from '../../../ui/kit/useBoard';
import { BattleCard } from './battle/BattleCard';
import { useBattle } from './battle/useBattle';
import { Briefing } from './Briefing';
import { describeAction } from './describe-action';
import { Forces } from './Forces';
import { mapContent } from './map-content';
import { namesOf } from './names';
import { useNews } from './news';
import type { PanelProps, Selection } from './panel-props';
import { hexPanel } from './panels/hex';
import { questionPanel } from './panels/step';
import { planSummary } from './plan-summary';
import { marchReview } from './review';
import * as scenes from './scene';
import { scoreOf } from './score';
import { topBarOf } from './top-bar';

const display: GameDisplay<MarchTypes> = {
  currency: 'Points',
  scenes,
  review: marchReview,
  Briefing,
  scoreOf,
  cues: {
    moved: 'piece',
    retreated: 'piece',
    advanced: 'piece',
    activated: 'dice',
    'forced-march': 'dice',
    combat: 'dice',
  },
};

/** After a forced march he still wants the hex that he forced it for, and after showing a unit he wants that unit. */
function carriedOver({ view, latest, decision }: Screen<MarchTypes>, { target }: Selection): Selection {
  const last = decision && latest.at(-1);
  if (last?.type === 'forced-march') return { unit: last.unit, target };
  return last?.type === 'revealed' && view.step === 'initiative' && last.side === view.active
    ? { area: last.hex }
    : {};
}

export function Board(props: BoardProps<MarchTypes>) {
  const { screen } = props;
  const { view, decision } = screen;
  const before = useRef<Selection>({});
  const state = useBoard(
    props,
    useMemo(() => carriedOver(screen, before.current), [view]),
  );
  const { scenario, selection, suggest } = state.panelProps;
  before.current = selection;
  const battle = useBattle(state);
  const news = useNews(state, battle);
  const context: PanelProps = {
    ...state.panelProps,
    names: namesOf(scenario),
    latest: news.latest,
    suggest: news.unread ? null : suggest,
  };

  function notice() {
    const ordering = decision && !news.unread && (view.step === 'initiative' || view.step === 'march');
    return selection.area !== undefined && !ordering
      ? hexPanel(context, selection.area, {}, { picked: selection.picked })
      : news.panel(scenes.arrowsOf);
  }

  return (
    <div class="daily-marches">
      <GameBoard
        display={display}
        state={state}
        context={context}
        topBar={topBarOf(context)}
        map={() => mapContent(context, state, news.unread)}
        panels={{
          describe: (action) => describeAction(context, action),
          summarise: (plan) => planSummary(context, plan),
          notice,
          interlude: news.interlude,
          handOver: {
            title: 'Before you pass it on',
            secrets: view.hiddenAt.length > 0 && (
              <p class="soft">Your hidden units are the pale ones on the map.</p>
            ),
          },
          question: () => questionPanel(context, battle, news.interlude.aside),
        }}
        battle={battle.shown && ((prompt) => <BattleCard {...{ context, screen, battle, prompt }} />)}
        pages={[{ name: 'Forces', icon: Users, body: <Forces scenario={scenario} view={view} /> }]}
        log={() => news.lines}
        spoken={news.spoken}
      />
    </div>
  );
}
