// All that the board shows of the half turns that have been played: their scenes, and then their report.
import { Newspaper, Play } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../../engine/lists';
import { Chip } from '../../../../ui/common/Button';
import type { Line } from '../../../../ui/kit/EventList';
import { BEAT_MS } from '../../../../ui/kit/move-playback';
import type { Panel } from '../../../../ui/kit/panel';
import type { Selection } from '../../../../ui/kit/panel-props';
import { glideTime, playsUnasked, watcherButtons } from '../../../../ui/kit/scene-timing';
import { isNothingPicked } from '../../../../ui/kit/sheet-fold';
import type { BoardState } from '../../../../ui/kit/useBoard';
import { soughtArea } from '../../../../ui/map/ringed-area';
import type { BrigadeTypes } from '../../rules';
import type { Event } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';
import { headlinesOf, type Item, lineOf, narrate, reportOf } from '../narrate';
import { beatsOf } from './beats';
import { type Effects, effectsOf, focusOf, pathsOf, trailsOf } from './drawing';
import { ReportLines, Reports } from './Report';
import { type Half, halvesIn, rewound } from './rewind';
import { SceneSheet } from './SceneSheet';
import { type Playing, useScene } from './useScene';

const PAGE = 'Reports and dice';
const MOST_SPOKEN = 8;
/** The share of a beat that troops spend in moving. */
const GLIDE = 0.65;
/** For a watcher who has had no scene to watch. */
const READING_MS = 2500;
const NO_EVENTS: readonly Event[] = [];

/** The board as it was at a beat, with nothing to decide. So nothing on the screen, the score included, runs ahead. */
function useRewound<S extends Selection>(state: BoardState<BrigadeTypes, S>, playing: Playing | undefined) {
  const { screen, match } = state;
  const done = playing ? playing.half.start + playing.beat.done : screen.log.length;
  const past = useMemo(
    () => playing && { view: rewound(screen.view, screen.log.slice(done)), log: screen.log.slice(0, done) },
    [done, playing?.half.start],
  );
  // The sounds go with the beats, and are not made again when the scene is over.
  if (!playing || !past) return { ...state, screen: { ...screen, latest: NO_EVENTS } };
  const { side } = playing.half;
  const shown: typeof screen = {
    ...screen,
    ...past,
    decision: null,
    suggestion: null,
    waitsOn: null,
    canUndo: false,
    asked: side,
    askedSeat: side,
    latest: playing.beat.ahead ? NO_EVENTS : playing.beat.events,
    interlude: match.seats.seating[side] === 'person' ? null : { state: 'showing' },
  };
  const panelProps = {
    ...state.panelProps,
    ...past,
    finalViews: null,
    choices: [],
    undo: null,
    suggest: null,
  };
  return { ...state, screen: shown, panelProps };
}

/** A screen reader is told the chief things of each half turn, in order, as its scene begins. */
function useSpoken(scenario: Scenario, halves: readonly Half[], reached: number): Line[] {
  const told = useRef(0);
  return useMemo(() => {
    const fresh = halves.slice(Math.max(0, reached - 2, Math.min(told.current, reached - 1)), reached);
    told.current = reached;
    return fresh.flatMap((half) => {
      const lesser = reportOf(scenario, [half]).slice(MOST_SPOKEN);
      return narrate(scenario, half.events).filter((line) => !lesser.some(({ text }) => text === line.text));
    });
  }, [reached]);
}

export function useHalfTurns<S extends Selection>(state: BoardState<BrigadeTypes, S>) {
  const { match, screen, openPage, watching } = state;
  const { scenario } = match;
  const halves = useMemo(() => halvesIn(screen.log), [screen.log.length]);
  const { playing, playFrom } = useScene(state, halves);
  const beat = playing?.beat;
  const shown = useRewound(state, playing);

  // A report covers each side's last half.
  const from = Math.max(0, halves.length - 2);
  const { headlines, canReplay } = useMemo(
    () => ({
      headlines: headlinesOf(scenario, halves.slice(from)),
      canReplay: halves.slice(from).some(({ events }) => beatsOf(scenario, events).length > 0),
    }),
    [halves],
  );
  const [pointed, point] = useState<{ item: Item; view: object } | null>(null);
  const { selection } = state.panelProps;
  const item = pointed?.view === screen.view && isNothingPicked(selection) ? pointed.item : null;
  function onShow(wanted: Item) {
    openPage(null);
    state.panelProps.select({} as S);
    point({ item: wanted, view: screen.view });
    soughtArea.value = at(scenario.map.areas, at(wanted.areas, 0)).id;
  }
  function replay() {
    point(null);
    playFrom(from);
  }

  const events = beat?.events ?? item?.events ?? NO_EVENTS;
  const drawn = useMemo(() => {
    const effects = effectsOf(events);
    const focus = focusOf(scenario, events);
    const battle: Effects = beat?.ahead ? { charges: effects.charges } : effects;
    const centred = events.length === 1 || effects.charges.length > 0;
    const scene: Panel['scene'] = focus.length > 0 ? { arrows: trailsOf(events), focus, centred } : {};
    // Troops of every sector glide in the first one's beat.
    const moved = playing?.beat.ahead ? undefined : playing?.half.events.slice(0, playing.beat.done);
    return { battle, scene, paths: pathsOf(moved ?? NO_EVENTS) };
  }, [events, beat?.ahead]);
  // Nothing glides backwards when a scene is played again.
  const glide = beat && glideTime(beat.ahead ? 0 : beat.ms * GLIDE);

  const spoken = useSpoken(scenario, halves, playing ? playing.index + 1 : halves.length);
  const past = halves.slice(0, playing?.index);

  const report = halves.length > 0 && (
    <div class="headlines">
      {headlines.length === 0 && <p class="soft">Nothing has changed.</p>}
      <ReportLines scenario={scenario} items={headlines} onShow={onShow} />
      <div class="report-chips">
        <Chip icon={Newspaper} onClick={() => openPage(PAGE)}>
          Full report
        </Chip>
        {canReplay && (
          <Chip icon={Play} onClick={replay}>
            Watch again
          </Chip>
        )}
      </div>
    </div>
  );
  const panel: Panel | null = playing
    ? {
        sheet: <SceneSheet scenario={scenario} playing={playing} buttons={watcherButtons(state)} />,
        scene: drawn.scene,
        onTap: playing.next,
      }
    : null;
  const dwell = watching ? (playsUnasked() ? BEAT_MS : READING_MS) : 0;
  return {
    state: shown,
    panel,
    battle: { ...drawn.battle, glide },
    paths: drawn.paths,
    report,
    scene: drawn.scene,
    page: {
      name: PAGE,
      icon: Newspaper,
      body: past.length > 0 && <Reports scenario={scenario} halves={past} onShow={onShow} />,
    },
    spoken,
    lines: headlines.map((each) => lineOf(each)),
    interlude: { dwell: playing ? null : dwell, lines: [], aside: report },
  };
}
