import { useMemo } from 'preact/hooks';
import { unique } from '../../../engine/lists';
import { EventList, withoutBareHeading } from '../../../ui/kit/EventList';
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

  const missed = useMemo(() => newsLines(scenario, screen.news, open), [screen.news]);

  // In the middle of a battle its card is the news.
  const isWorthAPage =
    !view.result &&
    !view.attack &&
    missed.some(({ side, routine }) => side && side !== view.viewer && !routine);
  const unread = isWorthAPage && state.read !== screen.news;
  const all = narrate(scenario, unique([...screen.news, ...screen.latest]));
  const recalls = screen.solo && decision && view.step === 'initiative' && screen.news.length === 0;
  const recap = recalls ? recapOf(scenario, view.active, log, screen.latest) : [];
  const latest = [...recap, ...(isWorthAPage ? narrate(scenario, screen.latest) : all)].filter(
    ({ heading }) => !heading,
  );
  const before = log.slice(-RECENT.events).filter((event) => !screen.latest.includes(event));
  const recent = narrate(scenario, before, open)
    .filter(({ routine }) => !routine)
    .slice(-RECENT.lines);

  return {
    /** The whole log is put into words only when it is opened. */
    get lines() {
      return narrate(scenario, log, open);
    },
    latest,
    unread,
    spoken: all,
    interlude: {
      dwell: dwellOf(state, battle, latest),
      // The top bar has the initiative.
      lines: latest.filter(({ routine }) => !routine),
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
        ...onwardPanel('Since you last looked', missed, 'Carry on', () => state.markRead(screen.news)),
        scene: arrows.length > 0 ? { arrows, focus: areasOn(arrows), centred: true } : {},
      };
    },
  };
}
