import { at, timesIn, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Problem } from '../../../engine/problem';
import { type Side, SIDES } from '../../../engine/side';
import { yearOf } from './calendar';
import type { Scenario } from './scenario';
import { checkSpecialRules } from './special';
import { MOST_UNITS } from './units';

type Note = (place: string, problem: string) => void;

/** What is well formed and names real things, but cannot be what the author meant. */
export function validate(scenario: Scenario): Problem[] {
  const problems: Problem[] = [];
  const note: Note = (place, problem) => problems.push({ place, problem });
  for (const check of [checkGround, checkArmies, checkCommanders, checkTurns, checkSpecialRules])
    check(scenario, note);
  return problems;
}

function checkGround({ campaign, map, home, cities, sides, armies }: Scenario, note: Note): void {
  const claims = new Map<AreaId, Side>();
  const claim = (area: AreaId, side: Side, place: string) => {
    const { id } = at(map.areas, area);
    if ((claims.get(area) ?? side) !== side) note(place, `both sides start in "${id}"`);
    if (home[area] === null && !campaign.kentucky?.joined) note(place, `"${id}" is in neutral Kentucky`);
    claims.set(area, side);
  };
  for (const side of SIDES) {
    for (const key of ['depots', 'garrisons', 'holds'] as const) {
      for (const area of sides[side][key]) claim(area, side, `sides.${side}.${key}`);
    }
    for (const key of ['sources', 'depots', 'garrisons'] as const) {
      const areas = sides[side][key];
      for (const area of unique(areas)) {
        const { id } = at(map.areas, area);
        if (!cities.has(area)) note(`sides.${side}.${key}`, `"${id}" is not a city`);
        if (timesIn(areas, area) > 1) note(`sides.${side}.${key}`, `"${id}" is listed twice`);
      }
    }
  }
  armies.forEach(({ area, side }, index) => claim(area, side, `armies[${index}].area`));
  const holderOf = (area: AreaId) => claims.get(area) ?? home[area] ?? campaign.kentucky?.joined;
  for (const side of SIDES) {
    if (!sides[side].sources.some((area) => holderOf(area) === side)) {
      note(`sides.${side}.sources`, 'this side starts with no supply source in its own hands');
    }
  }
}

function checkArmies({ armies }: Scenario, note: Note): void {
  armies.forEach(({ id, area, units }, index) => {
    const place = `armies[${index}]`;
    const earlier = armies.slice(0, index);
    if (id < 0) note(`${place}.letter`, 'the Confederacy’s sleighs are A to H');
    else if (earlier.some((army) => army.id === id)) note(`${place}.letter`, 'that sleigh is already in use');
    if (earlier.some((army) => army.area === area)) note(`${place}.area`, 'an area holds one army');
    if (units.length < 1 || units.length > MOST_UNITS) {
      note(place, `an army has 1 to ${MOST_UNITS} units, and this has ${units.length}`);
    }
  });
}

function checkCommanders({ campaign, armies, lastTurn }: Scenario, note: Note): void {
  campaign.commanders.forEach(({ side, name, turn }, id) => {
    const place = `commanders[${id}]`;
    const posts = armies.flatMap((army) => army.commanders.filter((each) => each === id).map(() => army));
    if (posts.some((army) => army.side !== side)) note(place, `${name} is in an enemy army`);
    if (posts.length + (turn === undefined ? 0 : 1) !== 1) {
      note(place, `${name} needs either a place in one army or a turn to arrive`);
    }
    if (turn !== undefined && (turn < campaign.firstTurn || turn > lastTurn)) {
      note(`${place}.turn`, `the campaign has no turn ${turn}`);
    }
  });
}

function checkTurns({ campaign, lastTurn }: Scenario, note: Note): void {
  const { firstTurn, turns, track, cards, election } = campaign;
  if (track.length !== turns || track.some(({ turn }, index) => turn !== firstTurn + index)) {
    note('track', `it needs one entry for each turn from ${firstTurn} to ${lastTurn}, in order`);
  }
  if (election && (election.turn < firstTurn || election.turn > lastTurn)) {
    note('election.turn', `the campaign has no turn ${election.turn}`);
  }
  const years = Array.from({ length: turns }, (_, index) => yearOf(firstTurn + index));
  for (const year of unique(years)) {
    // Two draws a turn, and the two cards that may be in the players' hands.
    const needed = timesIn(years, year) * 2 + 2;
    const deck = cards.filter((card) => card.year === year).length;
    if (deck < needed) note('cards', `${year} needs ${needed} cards, and has ${deck}`);
  }
  cards.forEach(({ number }, index) => {
    if (cards.findIndex((card) => card.number === number) < index) {
      note(`cards[${index}].number`, `card ${number} is listed twice`);
    }
  });
}
