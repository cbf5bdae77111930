import { useMemo, useRef } from 'preact/hooks';
import { unique } from '../../../engine/lists';
import { EventList, type Line, withoutBareHeading } from '../../../ui/kit/EventList';
import { onwardPanel, type Panel } from '../../../ui/kit/panel-builders';
import { areasOn, type Scenes } from '../../../ui/kit/scenes';
import type { BoardState } from '../../../ui/kit/useBoard';
import { WideOnly } from '../../../ui/kit/WideOnly';
import type { MarchTypes } from '../rules';
import type { Event } from '../rules/events';
import type { BattleControls } from './battle/useBattle';
import { narrate } from './narrate';
import { dwellOf } from './pace';
import { newsLines, recapOf } from './recap';

const RECENT = { events: 60, lines: 12 };

const whole = (lines: readonly Line[]) => lines.map((line) => ({ ...line, whole: true }));

type State = Pick<BoardState<MarchTypes>, 'match' | 'screen' | 'watching' | 'openPage' | 'read' | 'markRead'>;

/** All that the board tells of what has happened: the log, the last action, and what the player missed. */
export function useNews(state: State, battle: BattleControls) {
  const { screen } = state;
  const { scenario } = state.match;
  const { view, log, decision, interlude } = screen;
  const open = (opened: Event) => {
    state.openPage(null);
    battle.review(opened);
  };

  const missed = useMemo(() => newsLines(scenario, view, screen.news, open), [screen.news]);

  // In the middle of a battle its card is the news.
  const isWorthAPage =
    !view.result &&
    !view.attack &&
    missed.some(({ side, routine }) => side && side !== view.viewer && !routine);
  const unread = isWorthAPage && state.read !== screen.news;
  const all = unique([...screen.news, ...screen.latest]);
  const recalls = screen.solo && decision && view.step === 'initiative' && screen.news.length === 0;
  const recap = recalls ? recapOf(scenario, view.active, log, screen.latest) : [];
  const latest = [
    ...recap.filter(({ heading }) => !heading),
    ...newsLines(scenario, view, isWorthAPage ? screen.latest : all),
  ];
  // A suggestion need not repeat what the sheet before it told.
  const told = useRef<object | null>(null);
  if (decision && !screen.suggestion && !unread) told.current = view;
  const before = log.slice(-RECENT.events).filter((event) => !screen.latest.includes(event));
  const recent = narrate(scenario, before, open)
    .filter(({ routine }) => !routine)
    .slice(-RECENT.lines);

  return {
    /** The whole log is put into words only when it is opened. */
    get lines() {
      return narrate(scenario, log, open);
    },
    latest: whole(latest),
    unread,
    spoken: narrate(scenario, all),
    interlude: {
      dwell: dwellOf(state, battle, latest),
      // The top bar has the initiative.
      lines: screen.suggestion && told.current === view ? [] : latest.filter(({ routine }) => !routine),
      aside: (
        <WideOnly kind="soft">
          <EventList lines={withoutBareHeading(recent)} />
        </WideOnly>
      ),
    },
    panel(arrowsOf: Scenes<MarchTypes>['arrowsOf']): Panel | null {
      if (!unread || interlude) return null;
      const arrows = arrowsOf(screen.news);
      return {
        ...onwardPanel('Since you last looked', whole(missed), 'Carry on', () => state.markRead(screen.news)),
        scene: arrows.length > 0 ? { arrows, focus: areasOn(arrows), centred: true } : {},
      };
    },
  };
}
