import { type Dice, shuffled } from '../../../engine/dice';
import { at, ranked } from '../../../engine/lists';

import type { Side } from '../../../engine/side';
import { distancesFrom } from '../../../engine/map';
import { type Clue, cluesTo } from './deal-limits';
import type { Scenario, Unit } from './scenario';
import { canFight, isCavalry, isContested, isDummy, isInfantry } from './state';
import { type Back, facesIn, type View } from './view';

/** The doubt, in links, about a block that was deployed in secret. */
const ANYWHERE = 99;

/** A place known to hold a hidden block: a back on the map, null for one away on a raid, or the disbanded. */
interface Place {
  back: Back | null | 'disbanded';
  fits(unit: Unit): boolean;
}

/** Deals a side's unaccounted units into its hidden places. Those left over were lost unseen. */
export function deal(scenario: Scenario, view: View, side: Side, dice: Dice): Map<Unit, Back | null> {
  const unaccounted = scenario.units.filter(
    ({ id, side: owner }) =>
      owner === side &&
      !view.sightings[id]?.lost &&
      !view.due.includes(id) &&
      !view.faces.some((face) => face.id === id),
  );
  const clues = cluesTo(scenario, view, side);
  const places = placesOf(view, side, clues);
  const wishes = new Map(unaccounted.map((unit) => [unit, likeliest(scenario, view, unit, places, dice)]));

  // A unit once placed may be moved to make room, but never put out. Garrisons and dummies cannot vanish
  // unseen, and infantry seldom does, so they go first.
  const rank = (unit: Unit) => (unit.kind === 'garrison' || isDummy(unit) ? 0 : isInfantry(unit) ? 1 : 2);
  const holders = new Map<Place, Unit>();
  const seat = (unit: Unit, tried: Set<Place>): boolean => {
    const wished = wishes.get(unit) ?? [];
    const place =
      wished.find((each) => !holders.has(each)) ??
      wished.find((each) => {
        const holder = holders.get(each);
        return !tried.has(each) && holder !== undefined && seat(holder, tried.add(each));
      });
    if (place) holders.set(place, unit);
    return place !== undefined;
  };
  for (const unit of ranked(shuffled(dice, unaccounted), (each) => -rank(each))) seat(unit, new Set());
  bringInfantry(view, side, holders, clues);
  const dealt = new Map<Unit, Back | null>();
  for (const [{ back }, unit] of holders) if (back !== 'disbanded') dealt.set(unit, back);
  return dealt;
}

/** Swaps infantry into areas that are known to hold some, if the deal left them with none. */
function bringInfantry(view: View, side: Side, holders: Map<Place, Unit>, clues: readonly Clue[]): void {
  for (const { areas } of clues.filter((clue) => clue.holdsInfantry)) {
    if (view.faces.some((face) => face.side === side && isInfantry(face) && areas.has(face.area))) continue;
    const dealt = [...holders];
    const inside = dealt.filter(
      ([{ back }]) => back !== null && back !== 'disbanded' && areas.has(back.area),
    );
    if (inside.some(([, unit]) => isInfantry(unit))) continue;
    for (const [here, rider] of inside) {
      const swap = dealt.find(([there, unit]) => isInfantry(unit) && here.fits(unit) && there.fits(rider));
      if (!swap) continue;
      holders.set(here, swap[1]).set(swap[0], rider);
      break;
    }
  }
}

function placesOf(view: View, side: Side, clues: readonly Clue[]): Place[] {
  const backs = view.backs.filter((back) => back.side === side);
  const onMap = backs.map((back): Place => {
    const { area, entrenched, approach } = back;
    const attacks = side === view.active && approach !== null;
    // An attacked area that threw no screen holds more than cavalry. Entrenched backs come first.
    const stood =
      side !== view.active &&
      isContested(view.stacks, area) &&
      facesIn(view, area, side).every((face) => isCavalry(face) || face.approach) &&
      back === backs.find((other) => other.area === area);
    const noInfantry = clues.some((clue) => !clue.holdsInfantry && clue.areas.has(area));
    return {
      back,
      fits: (unit) => {
        if (unit.kind === 'garrison') return unit.area === area && !approach;
        if (noInfantry && isInfantry(unit)) return false;
        if (attacks) return canFight(unit);
        return stood || approach ? isInfantry(unit) : !entrenched || !isCavalry(unit);
      },
    };
  });
  const raiding = (): Place => ({ back: null, fits: isCavalry });
  const disbanded = (): Place => ({ back: 'disbanded', fits: isInfantry });
  return [
    ...onMap,
    ...Array.from({ length: view.raiders[side] }, raiding),
    ...Array.from({ length: view.disbanded[side] }, disbanded),
  ];
}

/** The places that a unit fits, those nearest to where it was last seen first, with some doubt thrown in. */
function likeliest(
  scenario: Scenario,
  view: View,
  unit: Unit,
  places: readonly Place[],
  dice: Dice,
): Place[] {
  const sighting = view.sightings[unit.id];
  const away = distancesFrom(scenario.map, sighting?.area ?? unit.area);
  const anywhere = !sighting && scenario.deployment?.side === unit.side;
  const doubt = anywhere ? ANYWHERE : Math.min(view.turn - (sighting?.turn ?? 1) + 1, 6);
  // The weaker a block, the sooner it wastes away.
  const stretch = ({ back }: Place) =>
    back === 'disbanded' ? (sighting?.sp ?? unit.sp) - 2 : back ? at(away, back.area) : 1;
  const fitting = places
    .filter((place) => place.fits(unit))
    .map((place) => ({ place, odds: stretch(place) + dice.draw(doubt * 4) / 4 }));
  return ranked(fitting, ({ odds }) => -odds).map(({ place }) => place);
}
