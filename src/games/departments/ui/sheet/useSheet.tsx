import { FastForward, Newspaper, Play } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at, sum, unique } from '../../../../engine/lists';
import { Chip } from '../../../../ui/common/Button';
import { playerName } from '../../../../ui/common/words';
import type { Line } from '../../../../ui/kit/EventList';
import type { Panels } from '../../../../ui/kit/GameBoard';
import type { Page } from '../../../../ui/kit/Pages';
import type { Panel } from '../../../../ui/kit/panel';
import type { Prompt } from '../../../../ui/kit/panel-props';
import { areaOf, areasOn } from '../../../../ui/kit/scenes';
import { isNothingPicked } from '../../../../ui/kit/sheet-fold';
import { sheetPanel, type PanelSpec } from '../../../../ui/kit/sheet-panel';
import type { BoardState } from '../../../../ui/kit/useBoard';
import { usePlayback } from '../../../../ui/kit/usePlayback';
import { soughtArea } from '../../../../ui/map/ringed-area';
import type { Arrow } from '../../../../ui/map/scene';

import type { DepartmentTypes } from '../../rules';
import type { Event } from '../../rules/events';
import { withId } from '../../rules/forces';
import type { View } from '../../rules/state';
import { useBattles } from '../battle/useBattles';
import { narrate } from '../narrate';
import { type PanelProps, picking } from '../panel-props';
import { STEP_RULES } from '../rule-links';
import { arrowsOf } from '../scene';
import { daysOf, viewOn } from './days';
import type { Item } from './item';
import { ofType } from './period';
import { reportOf, wordsOf } from './report';
import { ReportList } from './ReportList';
import { markSeen, resultWaits, seenIn } from './seen';

/** What the board is given of the report, the playing of the days and the battles. */
export interface TurnSheet {
  /** The top of the panel that has Seal. */
  report: Pick<PanelSpec<never, never>, 'title' | 'aside' | 'more' | 'scene' | 'legend'>;
  /** What must be read before anything else. */
  notice: Panel | null;
  /** What the map is to draw: the view, or a day of the fortnight. The fog stays until the last report is read. */
  shown: View;
  finalViews: PanelProps['finalViews'];
  moves: readonly Event[];
  /** The day that is being played. */
  date: string | null;
  battle: ((prompt: Prompt | null) => ComponentChildren) | null;
  page: Page;
  spoken: readonly Line[];
  interlude: Panels<DepartmentTypes>['interlude'];
}

const NO_MOVES: readonly Event[] = [];
/** For a turn that is only watched, after its days. */
const READING_MS = 2000;

/** The viewer's own moves, and the way that the enemy came at him. */
function sceneOf(events: readonly Event[], view: View): Panel['scene'] {
  const isEnemy = ({ side }: Event) => !view.viewer.startsWith(side ?? '');
  const attacks = ofType(events, 'contact')
    .filter(isEnemy)
    .flatMap(({ from, area }) => from.map((start): Arrow => ({ path: [start, area], tone: 'attack' })));
  const hatched = unique(ofType(events, 'contact', 'naval', 'raided', 'decided').map(({ area }) => area));
  return { arrows: [...arrowsOf(events), ...attacks], hatched, named: hatched };
}

export function useSheet(
  state: Omit<BoardState<DepartmentTypes>, 'panelProps'>,
  context: PanelProps,
): TurnSheet {
  const { screen, watching, page, openPage } = state;
  const { scenario, view, log, names, notes, selection, select, drafting } = context;
  const { interlude, suggestion } = screen;
  const report = useMemo(() => reportOf(scenario, view, log), [view]);
  const battles = useBattles(state, context, report);
  const isLast = resultWaits(context) && !interlude;
  const isFresh = view.departments.every(({ draft }) => draft.length === 0);

  const days = useMemo(() => daysOf(report), [report]);
  const playback = usePlayback(
    days,
    view,
    !!battles.board || !!suggestion || page !== null || !isNothingPicked(selection),
  );
  const day = playback.step;
  const key = `days ${report.last}`;
  const isDue =
    (watching || isLast || battles.waits || drafting) &&
    !battles.board &&
    days.length > 0 &&
    !seenIn(notes).includes(key);
  useLayoutEffect(() => {
    if (!isDue) return;
    markSeen(notes, key);
    playback.playUnasked();
  }, [isDue, key]);
  const shown = useMemo(() => (day ? viewOn(scenario, view, log, day) : view), [view, day]);
  const date = day
    ? day.day > 0
      ? names.day(day.turn, day.day).replace('day', 'Day')
      : names.date(day.turn)
    : null;

  const [pointed, point] = useState<{ view: View; item: Item } | null>(null);
  function show(item: Item) {
    const piece =
      item.piece !== undefined && drafting && withId([...view.forces, ...view.squadrons], item.piece);
    playback.stop();
    openPage(null);
    if (piece) select(picking(piece));
    else {
      point({ view, item });
      soughtArea.value = at(scenario.map.areas, at(item.areas, 0)).id;
    }
  }
  function play() {
    point(null);
    soughtArea.value = null;
    playback.play();
  }
  const scene = useMemo((): Panel['scene'] => {
    const played = days.flatMap(({ events }) => events);
    if (day) {
      const focus = unique([...areasOn(arrowsOf(played)), ...played.flatMap((event) => areaOf(event) ?? [])]);
      return {
        ...sceneOf(
          days
            .slice(0, days.indexOf(day) + 1)
            .flatMap(({ turn, events }) => (turn === day.turn ? events : [])),
          view,
        ),
        focus,
      };
    }
    if (pointed?.view === view) return { named: pointed.item.areas, focus: pointed.item.areas };
    const fight = view.battle?.area;
    if (fight !== undefined)
      return {
        ...sceneOf(
          played.filter((event) => areaOf(event) === fight),
          view,
        ),
        focus: [fight],
      };
    return isFresh ? { arrows: arrowsOf(played.filter(({ turn }) => turn === report.last)) } : {};
  }, [view, day, pointed]);

  const answers = {
    given: ({ asks }: Item) =>
      withId(view.departments, asks?.department ?? -1)?.answers.find(({ to }) => to === asks?.to)?.agrees,
    give: ({ asks }: Item, agrees: boolean | null) =>
      asks && context.act({ type: 'answer', ...asks, agrees }),
  };
  function open(working: Event) {
    openPage(null);
    battles.open(working);
  }
  const list = { report, onShow: show, onOpen: open, answers: drafting ? answers : undefined };
  const caption = day && narrate(scenario, day.events, view.viewer).at(-1)?.text;
  const spec: TurnSheet['report'] = {
    title: report.title,
    aside: days.length > 0 && (
      <Chip icon={day ? FastForward : Play} onClick={day ? playback.stop : play}>
        {day ? 'Skip' : 'Replay'}
      </Chip>
    ),
    more: <ReportList {...list} whole={isFresh} />,
    scene,
    legend: caption ?? false,
  };

  const onward = (label: string, onClick: () => void, title = spec.title) =>
    sheetPanel(context, { ...spec, title, rule: STEP_RULES.sheet, answer: { label, onClick } });
  function notice(): Panel | null {
    if (selection.area !== undefined) return null;
    if (battles.waits && view.battle)
      return onward('To the battle', battles.show, `Battle at ${names.area(view.battle.area)}`);
    if (isLast && screen.waitsOn && screen.waitsOn !== 'table')
      return onward(
        `Pass to the ${playerName(state.match.summary, screen.waitsOn)}`,
        state.passOn,
        'The last report',
      );
    return isLast ? onward('See the result', () => markSeen(notes, 'end'), 'The last report') : null;
  }

  const lines = report.headlines.map((item) => ({ side: item.side, text: wordsOf(item) }));
  // It is read out once, and not again as orders shorten it.
  const spoken = useMemo(
    () => [{ side: null, text: report.title, heading: true }, ...lines],
    [report.last, !view.battle],
  );
  const isNews = watching || !interlude;
  return {
    report: spec,
    notice: notice(),
    shown,
    finalViews: isLast ? null : context.finalViews,
    moves: day?.events ?? NO_MOVES,
    date,
    battle: battles.board,
    page: { name: 'The last report', icon: Newspaper, body: <ReportList {...list} /> },
    spoken: battles.spoken ?? (isNews ? spoken : []),
    interlude: {
      dwell: battles.isUnread ? null : watching ? sum(days, ({ ms }) => ms) + READING_MS : 0,
      lines: watching && !view.battle && isFresh ? lines.slice(0, 3) : [],
      aside: null,
    },
  };
}
