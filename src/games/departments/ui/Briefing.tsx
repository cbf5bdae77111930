import { at, sum, unique } from '../../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import { count, halves, listOf, NATION, oneStop, SIDE } from '../../../ui/common/words';
import { CampaignBriefing } from '../../../ui/kit/CampaignBriefing';
import { isBefore } from '../rules/calendar';
import { holderOf, type PrintedDepartment, type Scenario } from '../rules/scenario';
import { printedMen } from '../rules/start';
import type { Board } from '../rules/state';
import { dateOf, menName, namesOf, shipsName } from './names';

export const inSentence = (scenario: Scenario, turn: number) =>
  dateOf(scenario, turn).replace(/^./, (first) => first.toLowerCase());

/** A par as what it asks of the Union. */
const asked = (par: number) =>
  par < 0 ? `trail by less than ${-par}` : par > 0 ? `lead by more than ${par}` : 'lead';

/** What Kentucky's choice does to par, or has done. */
export function kentuckyPar({ campaign }: Scenario, joined: Board['kentucky']): string[] {
  const { kentucky, victory } = campaign;
  if (!kentucky) return [];
  const { union, confederate } = kentucky.par;
  if (joined?.violated)
    return [`The ${NATION[enemyOf(joined.side)]} invaded Kentucky, so par makes no allowance for its loss.`];
  if (joined) return [`Par allows for Kentucky’s having chosen the ${NATION[joined.side]}.`];
  return [
    `Par will allow for Kentucky’s choice. To win, the Union must ${asked(union)} if it gets Kentucky, and ${asked(confederate)} if not.`,
    `If Kentucky is invaded there is no allowance, and the Union must ${asked(victory.par)}.`,
  ];
}

const menAtStart = ({ forces }: PrintedDepartment) =>
  sum(forces, (force) => (force.turn === 1 ? printedMen(force) : 0));

function citiesWords(scenario: Scenario, holder: Side | null): string {
  const cities = scenario.cities.filter((city) => holderOf(scenario, scenario, city) === holder);
  // Some names have a comma of their own.
  return cities
    .map((city) => `${namesOf(scenario).area(city)}\u00a0${at(scenario.values, city)}`)
    .join(' · ');
}

function sideOf(scenario: Scenario, side: Side) {
  const names = namesOf(scenario);
  const own = scenario.departments.filter((department) => department.side === side);
  const objectives = own.map((department) => {
    const { name, forces, squadrons, transports } = department;
    const troops = forces.map(
      (force) =>
        `${menName(printedMen(force))} at ${names.area(force.area)}${force.turn > 1 ? ` from ${inSentence(scenario, force.turn)}` : ''}`,
    );
    const boats = [
      ...squadrons.map(({ area, ships }) => `${shipsName(ships)} at ${names.area(area)}`),
      ...(transports > 0 ? [count(transports, 'transport')] : []),
    ];
    return {
      label: name,
      notes: [...troops, boats.join(' · ')],
      value: menName(menAtStart(department)),
    };
  });
  const cities = citiesWords(scenario, side);
  return {
    means: `${menName(sum(own, menAtStart))} men`,
    objectives,
    note: cities && `Its cities, and what the enemy scores for them: ${cities}.`,
  };
}

function rulesOf(scenario: Scenario): string[] {
  const { campaign, kentucky, missouri } = scenario;
  const dates = scenario.dates.slice(0, campaign.turns);
  const years = unique(dates.map(({ year }) => year));
  const yearly = (side: Side, figures: 'recruits' | 'yields') =>
    listOf(years.map((year) => `${halves(campaign.sides[side][figures][year] ?? 0)} in ${year}`));
  const forSides = (figures: 'recruits' | 'yields', opening: string) =>
    SIDES.some((side) => years.some((year) => campaign.sides[side][figures][year])) &&
    `${opening}: ${SIDES.map((side) => `${SIDE[side]} ${yearly(side, figures)}`).join('; ')}.`;
  const declares = kentucky ? dates.findIndex((date) => !isBefore(date, kentucky.declares)) : -1;
  const emergencies = SIDES.flatMap((side) => {
    const { emergency } = campaign.sides[side];
    return emergency ? `the ${NATION[side]} if it loses cities worth ${emergency}` : [];
  });
  return [
    kentucky &&
      `Kentucky is neutral${declares < 0 ? '' : ` until ${inSentence(scenario, Math.max(1, declares) + 1)}, and then joins either side at even odds`}. Troops that enter it sooner drive it to the enemy. It brings brigades and ${sum(kentucky.areas, (area) => at(scenario.values, area))} points: ${citiesWords(scenario, null)}.`,
    kentuckyPar(scenario, null).join(' '),
    missouri.length > 0 && 'Missouri may rise for the Confederacy, while that holds three of its cities.',
    forSides('recruits', 'Brigades of recruits for each department, in March, June, September and December'),
    forSides('yields', 'A city’s production each turn, for each point of its value'),
    emergencies.length > 0 && `Once before 1863, fresh brigades join ${listOf(emergencies)}.`,
    dates.some(({ winter }) => winter) &&
      'Winter is one turn. A force that moves in it, or is outside a city, loses a tenth of its men.',
  ].flatMap((line) => (line ? oneStop(line) : []));
}

export function Briefing({ scenario }: { scenario: Scenario }) {
  const { campaign } = scenario;
  const { union, confederate } = campaign.sides;
  const starts = union.points + confederate.points > 0;
  const endings = [
    `It lasts ${count(campaign.turns, 'turn')} of half a month, from ${inSentence(scenario, 1)} to ${inSentence(scenario, campaign.turns)}. Then the points are counted.`,
    `A city scores its value when it is taken, and half as much each time after. Its home guard keeps out a small force: the richer the city, the more men it takes.`,
    `A victory scores 1 for each 1,000 men that both sides lost, and more if it was cheaply won.`,
    ...(starts
      ? [
          `The Union starts with ${count(union.points, 'point')}, and the Confederacy with ${confederate.points}.`,
        ]
      : []),
  ];
  return (
    <CampaignBriefing
      campaign={campaign}
      sideOf={(side) => sideOf(scenario, side)}
      endings={endings}
      rules={rulesOf(scenario)}
      step={1}
    />
  );
}

export const campaignScreens = { Briefing, dateOf };
