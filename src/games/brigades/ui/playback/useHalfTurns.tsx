// All that the board shows of the half turns that have been played: their scenes, and then their report.
import { Newspaper, Play } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { Chip } from '../../../../ui/common/Button';
import { interludePrompt } from '../../../../ui/computer/interlude-prompt';
import { paced } from '../../../../ui/computer/pace';
import type { Line } from '../../../../ui/kit/EventList';
import { BEAT_MS } from '../../../../ui/kit/move-playback';
import type { Panel } from '../../../../ui/kit/panel';
import type { Selection } from '../../../../ui/kit/panel-props';
import { isNothingPicked } from '../../../../ui/kit/sheet-fold';
import type { BoardState } from '../../../../ui/kit/useBoard';
import { prefersReducedMotion } from '../../../../ui/settings/motion';
import type { BrigadeTypes } from '../../rules';
import type { Event } from '../../rules/events';
import { type Item, narrate, reportOf } from '../narrate';
import { beatsOf } from './beats';
import { type Effects, effectsOf, focusOf, pathsOf, trailsOf } from './drawing';
import { ReportLines, Reports } from './Report';
import { halvesIn, rewound } from './rewind';
import { SceneSheet } from './SceneSheet';
import { type Playing, useScene } from './useScene';

const PAGE = 'Reports and dice';
const MOST_HEADLINES = 3;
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
      headlines: reportOf(scenario, halves.slice(from))
        .filter(({ weight }) => weight > 0)
        .slice(0, MOST_HEADLINES),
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
    point(wanted === item ? null : { item: wanted, view: screen.view });
  }
  function replay() {
    point(null);
    playFrom(from);
  }

  const events = beat?.events ?? item?.events ?? NO_EVENTS;
  const drawn = useMemo(() => {
    const effects = effectsOf(events);
    const focus = focusOf(scenario, events);
    const named = effects.callouts.map(({ area }) => area);
    const battle: Effects = beat?.ahead ? { charges: effects.charges } : effects;
    const arrows = beat?.ahead && effects.charges.length > 0 ? [] : trailsOf(events);
    const scene: Panel['scene'] =
      focus.length > 0
        ? { arrows, named: beat ? (beat.ahead ? [] : named) : focus, focus, centred: true }
        : {};
    return { battle, scene, paths: pathsOf(beat && !beat.ahead ? events : NO_EVENTS) };
  }, [events, beat?.ahead]);
  // Nothing glides backwards when a scene is played again.
  const glide = prefersReducedMotion() || beat?.ahead ? 0 : beat && paced(beat.ms) * GLIDE;

  const last = playing?.half ?? halves.at(-1);
  const spoken = useMemo((): Line[] => {
    const told = playing ? [playing.half] : halves.slice(prefersReducedMotion() ? -2 : -1);
    return told.flatMap((half) => {
      const [heading, ...lines] = narrate(scenario, half.events);
      const chief = reportOf(scenario, [half])
        .slice(0, MOST_SPOKEN)
        .map(({ text }) => text);
      return [
        ...(heading ? [heading] : []),
        ...lines.filter(({ text }) => lines.length === 1 || chief.includes(text)),
      ];
    });
  }, [last?.start]);

  const report = last && (
    <>
      {headlines.length === 0 && <p class="soft">Nothing has changed.</p>}
      <ReportLines scenario={scenario} items={headlines} onShow={onShow} />
      <div class="chips">
        <Chip icon={Newspaper} onClick={() => openPage(PAGE)}>
          Full report
        </Chip>
        {canReplay && (
          <Chip icon={Play} onClick={replay}>
            Watch again
          </Chip>
        )}
      </div>
    </>
  );
  const panel: Panel | null = playing
    ? {
        sheet: (
          <SceneSheet
            scenario={scenario}
            playing={playing}
            buttons={watching && interludePrompt(state)?.buttons}
          />
        ),
        scene: drawn.scene,
        onTap: playing.next,
      }
    : null;
  const dwell = watching ? (prefersReducedMotion() ? READING_MS : BEAT_MS) : 0;
  return {
    state: shown,
    panel,
    battle: { ...drawn.battle, glide },
    paths: drawn.paths,
    report: report ?? null,
    scene: drawn.scene,
    page: {
      name: PAGE,
      icon: Newspaper,
      body: !!last && <Reports scenario={scenario} halves={halves} onShow={onShow} />,
    },
    spoken,
    lines: headlines.map(({ side, text }): Line => ({ side, text })),
    interlude: { dwell: playing ? null : dwell, lines: [], aside: report },
  };
}
