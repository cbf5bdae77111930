import { useEffect, useState } from 'preact/hooks';
import { paced } from '../computer/pace';
import { readingTime } from '../kit/move-playback';

const SCENE_MS = 1600;

/** Steps through a replay's scenes, dwelling on each for as long as its `lines` take to read. */
export function useAutoplay(place: number, last: number, lines: number, goTo: (place: number) => void) {
  const [wanted, setWanted] = useState(false);
  const playing = wanted && place < last;
  useEffect(() => {
    if (!playing) return setWanted(false);
    const timer = setTimeout(() => goTo(place + 1), paced(readingTime(SCENE_MS, lines)));
    return () => clearTimeout(timer);
  }, [playing, place]);
  return {
    playing,
    pause: () => setWanted(false),
    play: () => {
      goTo(place < last ? place + 1 : 0);
      setWanted(true);
    },
  };
}
