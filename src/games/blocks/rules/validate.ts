import { at } from '../../../engine/lists';
import type { Problem } from '../../../engine/problem';
import { SIDES } from '../../../engine/side';
import { repeats } from './checks';
import type { Scenario } from './scenario';
import type { ReportProblem, RuleUse } from './special-rule';
import { isInfantry } from './state';

/** What is well formed and names real things, but cannot be what the author meant. */
export function validate(scenario: Scenario, uses: readonly RuleUse[]): Problem[] {
  const problems: Problem[] = [];
  const report: ReportProblem = (place, problem) => problems.push({ place, problem });
  if (!isOnTheCalendar(scenario.campaign.start)) report('start', 'that month has no such day');
  checkSetUp(scenario, report);
  checkLeaders(scenario, report);
  checkSides(scenario, report);
  checkObjectives(scenario, report);
  checkSpecialRules(scenario, uses, report);
  return problems;
}

const named = ({ map }: Scenario, area: number) => `"${at(map.areas, area).id}"`;

/** Some browsers cannot read 31 June at all. */
function isOnTheCalendar(date: string): boolean {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day <= (month === 2 ? 28 + Number(leap) : [4, 6, 9, 11].includes(month) ? 30 : 31);
}

function checkSetUp(scenario: Scenario, report: ReportProblem): void {
  const { campaign, units, control } = scenario;
  if (units.length === 0) report('setup', 'there are no blocks');
  for (const { id, side, area, turn } of units) {
    if (turn === 0 && control[area] !== side) {
      report(
        `setup[${id}].area`,
        `${named(scenario, area)} starts in enemy hands; give it to this side in "control"`,
      );
    }
    if ((at(campaign.setup, id).turn ?? 0) > campaign.turns) {
      report(`setup[${id}].turn`, `the campaign ends on turn ${campaign.turns}`);
    }
  }
}

function checkLeaders(scenario: Scenario, report: ReportProblem): void {
  const infantry = scenario.units.filter((unit) => unit.turn === 0 && isInfantry(unit));
  const camps = new Set(infantry.map(({ side, area }) => `${side} ${area}`));
  const reacts = repeats();
  for (const { id, side, area, reaction } of scenario.leaders) {
    if (area === null) continue;
    if (!camps.has(`${side} ${area}`)) {
      report(`leaders[${id}].area`, `${named(scenario, area)} has no infantry for him to ride with`);
    }
    if (reaction > 0 && reacts(side)) report(`leaders[${id}].reaction`, 'only one leader a side may react');
  }
}

function checkSides({ leaders, commanders, sources, control }: Scenario, report: ReportProblem): void {
  for (const side of SIDES) {
    if (!sources[side].some((area) => control[area] === side)) {
      report(`sides.${side}.sources`, 'this side has no source of supply in its own hands');
    }
    const commander = commanders[side];
    if (commander === null) continue;
    const leader = at(leaders, commander);
    if (leader.side !== side) report(`sides.${side}.commander`, 'he is the enemy’s leader');
    else if (leader.area === null) report(`sides.${side}.commander`, 'he is not in play at the start');
  }
}

function checkObjectives(scenario: Scenario, report: ReportProblem): void {
  const listed = repeats();
  scenario.objectives.forEach(({ area, vp, eachTurn, suddenDeath }, index) => {
    const note = (problem: string) => report(`objectives[${index}]`, `${named(scenario, area)} ${problem}`);
    if (listed(area)) note('is listed twice');
    if (vp === 0 && !suddenDeath) note('needs "vp" or "suddenDeath"');
    if (suddenDeath && (vp > 0 || eachTurn)) note('ends the game when it falls, so it scores no VP');
  });
}

function checkSpecialRules(scenario: Scenario, uses: readonly RuleUse[], report: ReportProblem): void {
  for (const rule of scenario.specialRules) {
    const entries = uses.filter((use) => use.rule === rule).map(({ entry }) => entry);
    for (const extra of rule.single ? entries.slice(1) : []) {
      report(extra.place, `a campaign has only one "${extra.rule}"`);
    }
    rule.check?.(scenario, report, entries);
  }
}
