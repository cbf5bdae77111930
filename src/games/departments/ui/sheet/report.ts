// What a seat reads first each turn. It is written from his view and log alone, so it is the same after a reload.
import { at, best } from '../../../../engine/lists';
import { distancesFrom } from '../../../../engine/map';
import { sideOf } from '../../../../engine/seat';
import { enemyOf, type Side } from '../../../../engine/side';
import { listOf, oneStop } from '../../../../ui/common/words';
import type { Event } from '../../rules/events';
import { menIn } from '../../rules/forces';
import { citiesOf, holderOf, type Scenario } from '../../rules/scenario';
import type { View } from '../../rules/state';
import { menName, namesOf } from '../names';
import { actionItems } from './actions';
import { forceItems } from './forces';
import { dispatchItems, intelligenceItems } from './intelligence';
import { type Item, latestBy, NOTABLE, type Source } from './item';
import { type Period, periodOf } from './period';

/** Any more go to the top of what is folded away. */
export const MOST_HEADLINES = 7;
/** A quiet turn's come from the routine. */
const QUIET_HEADLINES = 2;

export interface Report extends Period {
  title: string;
  headlines: Item[];
  routine: Item[];
}

/** Before the first turn: what the seat has, and what it is to do. */
function opening({ scenario, view, names }: Source, side: Side): Item[] {
  const { board, forces, departments } = view;
  const posts = forces.map(({ area }) => area);
  const theirs = scenario.cities.filter((city) => holderOf(scenario, board, city) === enemyOf(side));
  function bestNear(cities: readonly number[], places: readonly number[]) {
    const away = places.map((area) => distancesFrom(scenario.map, area));
    return best(
      cities,
      (city) => at(board.worth, city) / (1 + Math.min(...away.map((links) => at(links, city)))),
    );
  }
  const own = departments.flatMap(({ id }) => bestNear(citiesOf(scenario, board, id), theirs) ?? []);
  const prize = bestNear(theirs, posts);
  const line = (weight: number, areas: readonly number[], text: string): Item => ({
    kind: 'Dispatch',
    weight,
    side,
    areas,
    text,
  });
  const { aim } = scenario.campaign.sides[side];
  const tasks = [
    own.length > 0 && `Hold ${listOf(own.map(names.area))}.`,
    prize !== undefined && `${names.area(prize)} is worth ${board.worth[prize]} points if you take it.`,
  ].filter((task) => task !== false);
  const commands =
    departments.length > 1
      ? `${departments.length} departments`
      : `the ${names.department(at(departments, 0).id)}`;
  const goals = [...own, ...(prize === undefined ? [] : [prize])];
  return [
    line(
      100,
      goals.length > 0 ? goals : posts,
      [`You have ${commands}, and ${menName(menIn(forces))} men.`, ...tasks].join(' '),
    ),
    ...(aim ? [line(99, [...posts, ...goals], aim)] : []),
  ];
}

/** `items` are the heaviest first, and so is the cause that is chosen. */
function withConquests({ names }: Source, items: readonly Item[]): Item[] {
  return items
    .filter(({ conquest }) => conquest === 'city')
    .reduce(
      (all, city) => {
        const cause = all.find(
          ({ conquest, side, areas }) =>
            conquest === 'cause' && side === city.side && areas[0] === city.areas[0],
        );
        if (!cause) return all;
        const points = city.points && {
          ...city.points,
          points: city.points.points + (cause.points?.points ?? 0),
        };
        const [head, tail] = cause.lead ? [cause, city] : [city, cause];
        const text = `${head.text} ${wordsOf(tail)}`
          .replace(`reached ${names.area(at(city.areas, 0))}`, 'arrived')
          .trim();
        const both = { ...tail, ...head, text, points, conquest: undefined };
        return all.flatMap((item) => (item === head ? both : item === tail ? [] : item));
      },
      [...items],
    );
}

export function reportOf(scenario: Scenario, view: View, log: readonly Event[]): Report {
  const period = periodOf(view, log);
  const { first, last } = period;
  const viewer = sideOf(view.viewer);
  const side = viewer === 'table' ? null : viewer;
  const source: Source = { ...period, scenario, names: namesOf(scenario), view, side, log };
  const sorted = [
    ...(last === 0 && side ? opening(source, side) : []),
    ...[actionItems, forceItems, intelligenceItems, dispatchItems].flatMap((write) => write(source)),
  ]
    .map((item) => ({ ...item, lead: item.lead && oneStop(item.lead), text: oneStop(item.text) }))
    .sort((a, b) => b.weight - a.weight);
  const items = withConquests(source, latestBy(sorted, wordsOf));
  const notable = Math.min(
    MOST_HEADLINES,
    items.filter(({ weight }) => weight >= NOTABLE).length || QUIET_HEADLINES,
  );
  const title =
    last === 0
      ? 'Your command'
      : first < last
        ? `The last ${last - first + 1} turns`
        : `Report: ${source.names
            .date(last)
            .replace(/ \d.*/, '')
            .replace(/^./, (letter) => letter.toLowerCase())}`;
  return { ...period, title, headlines: items.slice(0, notable), routine: items.slice(notable) };
}

export const wordsOf = ({ lead, text }: Item) => [lead, text].filter(Boolean).join(' ');
