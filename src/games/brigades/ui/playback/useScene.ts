// Plays each half turn that the viewer has yet to see, beat by beat.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { playsUnasked, useStepTimer } from '../../../../ui/kit/scene-timing';
import type { BoardState } from '../../../../ui/kit/useBoard';
import type { BrigadeTypes } from '../../rules';
import { beatsOf } from './beats';
import type { Half } from './rewind';

/** Someone who takes over a seat has seen none of the battle. */
const MOST_MISSED = 4;

export function useScene(
  { match, screen, page }: Omit<BoardState<BrigadeTypes>, 'panelProps'>,
  halves: readonly Half[],
) {
  const { viewer } = screen.view;
  // The count of those that he has seen is kept with the game, so that a reload neither repeats one nor loses it.
  const notes = match.notes.of(viewer);
  const seen = notes.read('halves-seen', v.number()) ?? 0;
  const oldest = useMemo(() => halves.length - MOST_MISSED, [viewer]);
  const [again, setAgain] = useState<number | null>(null);
  const first = again ?? (playsUnasked() ? Math.max(seen, oldest) : halves.length);
  const due = useMemo(
    () =>
      halves
        .map((half, index) => ({
          half,
          index,
          beats: index < first ? [] : beatsOf(match.scenario, half.events),
        }))
        .filter(({ beats }) => beats.length > 0),
    [halves, first],
  );
  const [scene] = due;
  const [place, setPlace] = useState({ scene: -1, beat: 0, paused: false });
  const { beat: nth, paused } = place.scene === scene?.index ? place : { beat: 0, paused: false };
  const beat = scene?.beats[nth];

  function goTo(half: number) {
    setPlace({ scene: -1, beat: 0, paused: false });
    if (again === null) notes.write('halves-seen', half);
    else setAgain(half);
  }
  function next() {
    if (!scene) return;
    if (nth + 1 < scene.beats.length) setPlace({ scene: scene.index, beat: nth + 1, paused });
    else goTo(scene.index + 1);
  }

  useLayoutEffect(() => {
    if (scene) return;
    setAgain(null);
    // A quiet half turn has been seen as soon as it is over, and one with no dice may have been undone.
    if (seen !== halves.length) notes.write('halves-seen', halves.length);
  }, [scene, seen, halves.length]);

  useStepTimer(`${scene?.index} ${nth}`, beat && !paused && page === null ? beat.ms : null, next);

  const playing = scene &&
    beat && {
      half: scene.half,
      index: scene.index,
      beat,
      paused,
      next,
      pause: (wanted: boolean) => setPlace({ scene: scene.index, beat: nth, paused: wanted }),
      skip: () => goTo(scene.index + 1),
      skipAll: due.length > 2 && (() => goTo(halves.length)),
    };
  return { playing, playFrom: setAgain };
}

export type Playing = NonNullable<ReturnType<typeof useScene>['playing']>;
