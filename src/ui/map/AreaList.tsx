import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { AreaId, GameMap } from '../../engine/map';
import { SIDES } from '../../engine/side';
import { Dialog } from '../common/Dialog';
import { capitalised, oneStop, SIDE } from '../common/words';
import { groundOf, listedAreas, notesByArea, piecesOf } from './notes';
import type { Scene } from './scene';

export const AREA_LIST = 'Areas and pieces';

/** The menu opens it too, from outside the map. */
export const listingAreas = signal(false);

interface Props {
  map: GameMap;
  scene: Scene;
  onChoose: (area: AreaId) => void;
}

/** The map as a list. Choosing an area is the same as tapping it. */
export function AreaList({ map, scene, onChoose }: Props) {
  const [query, setQuery] = useState('');
  const close = () => (listingAreas.value = false);
  const sought = query.trim().toLowerCase();
  const notes = notesByArea(scene);
  const notesOn = (area: AreaId) => notes.get(area) ?? [];
  const areas = listedAreas(map, scene, sought)
    .filter(({ area, title }) => [title, ...notesOn(area)].join().toLowerCase().includes(sought))
    .sort((a, b) => a.title.localeCompare(b.title));
  const sides = scene.viewer === 'confederate' ? SIDES.toReversed() : SIDES;
  const groupOf = (area: AreaId) => {
    const holder = sides.find((side) =>
      piecesOf(scene).some((each) => each.area === area && each.side === side),
    );
    if (scene.marks.some((mark) => mark.area === area)) return 'Marked areas';
    return holder ? `${SIDE[holder]} pieces` : 'Other areas';
  };
  const groups = ['Marked areas', ...sides.map((side) => `${SIDE[side]} pieces`), 'Other areas']
    .map((title) => ({ title, members: areas.filter(({ area }) => groupOf(area) === title) }))
    .filter(({ members }) => members.length > 0);

  return (
    <Dialog title={AREA_LIST} kind="area-list" onClose={close}>
      <div class="field">
        <input
          type="search"
          aria-label="Find an area or a piece"
          placeholder="Find an area or a piece"
          maxLength={60}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      {groups.length === 0 && <p role="status">Nothing on the map has that name.</p>}
      {groups.map(({ title, members }) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {members.map(({ area, title: name }) => (
              <li key={area}>
                <button
                  type="button"
                  onClick={() => {
                    close();
                    onChoose(area);
                  }}
                >
                  <b>{oneStop(`${name}.`)}</b> {notesOn(area).map((note) => `${capitalised(note)}. `)}
                  <span class="note">{oneStop(`${groundOf(map, scene, area).join('. ')}.`)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
