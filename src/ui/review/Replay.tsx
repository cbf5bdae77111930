import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp } from '../../engine/clamp';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { eventsIn, type Eyes } from '../../engine/replay';
import type { RulesetTypes } from '../../engine/ruleset';
import { seatsIn } from '../../engine/seat';
import { useBack } from '../common/back';
import { IconButton } from '../common/Button';
import { capitalised, namesOfSeats, seatName } from '../common/words';
import { Options } from '../common/Options';
import { Select } from '../common/Select';
import { Announcer } from '../kit/Announcer';
import { useKeptFocus } from '../game/focus';
import { EventList, withoutBareHeading } from '../kit/EventList';
import { Sheet } from '../kit/Sheet';
import { MapView } from '../map/MapView';
import { groundOf, notesByArea } from '../map/notes';
import type { ReviewProps } from './GameFigures';
import { useAutoplay } from './useAutoplay';

const TWO_SEATS: readonly Eyes[] = ['union', 'both', 'confederate'];

/** A finished game, scene by scene. */
export function Replay<T extends RulesetTypes>({
  scenario,
  review,
  frames,
  hadSecrets,
  onClose,
}: ReviewProps<T> & { hadSecrets: boolean; onClose: () => void }) {
  const [place, setPlace] = useState(0);
  const [eyes, setEyes] = useState<Eyes>('both');
  const [area, setArea] = useState<AreaId | null>(null);
  const [opened, setOpened] = useState<T['event'] | null>(null);
  useBack(onClose);
  useBack(opened !== null && (() => setOpened(null)));
  useKeptFocus();

  const frame = at(frames, place);
  const scene = useMemo(() => {
    const log = frames.slice(0, place + 1).flatMap((each) => eventsIn(each, eyes));
    return review.sceneOf(scenario, frame, eyes, log);
  }, [frame, eyes]);
  const events = eventsIn(frame, eyes);
  const open = (battle: T['event']) => {
    pause();
    setOpened(battle);
  };
  const whole = review.narrate(scenario, events, open, eyes);
  const lines = frame.views.union.result ? whole : withoutBareHeading(whole);
  // The frame that ends a turn already stands in the next.
  const { turn } = (frames[place - 1] ?? frame).views.union;
  const date = review.dateOf(scenario, turn);
  const show = (wanted: number) => {
    setArea(null);
    setPlace(clamp(wanted, 0, frames.length - 1));
  };
  const { playing, play, pause } = useAutoplay(place, frames.length - 1, lines.length, show);
  const goTo = (wanted: number) => {
    pause();
    show(wanted);
  };
  const lookAt = (tapped: AreaId | null) => {
    pause();
    setArea(tapped);
  };
  const told =
    area === null
      ? lines
      : [...(notesByArea(scene).get(area) ?? []), ...groundOf(scenario.map, scene, area)].map((note) => ({
          side: null,
          text: `${capitalised(note)}.`,
        }));
  const seats = seatsIn(frame.views);
  const names = namesOfSeats(scenario);
  const EyesField = seats.length > 2 ? Select : Options;

  return (
    <>
      <main class="frame replay" inert={opened !== null}>
        <header class="top-bar">
          <IconButton icon={X} label="Close the replay" onClick={onClose} />
          <div class="dateline">
            <h1>{date}</h1>
            <p>Replay</p>
          </div>
        </header>
        <div class="map-pane">
          <MapView map={scenario.map} scene={scene} onTap={lookAt} />
        </div>
        <Sheet
          title={area === null ? `Scene ${place + 1} of ${frames.length}` : at(scenario.map.areas, area).name}
          aside={`Tap ${scenario.map.hexes ? 'a hex' : 'an area'} for its pieces`}
          footer={
            <>
              <div class="scrubber">
                <IconButton
                  icon={playing ? Pause : Play}
                  label={playing ? 'Pause' : 'Play the replay'}
                  onClick={playing ? pause : play}
                />
                <IconButton icon={ChevronLeft} label="Step back" onClick={() => goTo(place - 1)} />
                <input
                  type="range"
                  aria-label="Scene of the game"
                  aria-valuetext={`${place + 1} of ${frames.length}, ${date}`}
                  max={frames.length - 1}
                  value={place}
                  onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
                />
                <IconButton icon={ChevronRight} label="Step on" onClick={() => goTo(place + 1)} />
              </div>
              {hadSecrets && (
                <EyesField<Eyes>
                  label="Seen by"
                  options={seats.length > 2 ? ['both', ...seats] : TWO_SEATS}
                  nameOf={(each) => (each === 'both' ? 'Fog lifted' : seatName(names, each))}
                  chosen={eyes}
                  onChoose={setEyes}
                />
              )}
            </>
          }
        >
          {told.length > 0 ? <EventList lines={told} /> : <p class="soft">Nothing was seen to happen.</p>}
        </Sheet>
        <Announcer key={eyes} lines={told} />
      </main>
      {opened && review.PastBattle && (
        <review.PastBattle
          scenario={scenario}
          events={events}
          opened={opened}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
