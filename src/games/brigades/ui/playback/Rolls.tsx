// A roll, term by term, against its table.
import '../../../../ui/kit/side-card.css';
import './playback.css';
import { at } from '../../../../engine/lists';
import { enemyOf, type Side } from '../../../../engine/side';
import type { Rule } from '../../../../ui/common/citation';
import { Dialog } from '../../../../ui/common/Dialog';
import { RuleLink } from '../../../../ui/common/RuleLink';
import { capitalised, count, halves, signed } from '../../../../ui/common/words';
import { Rows } from '../../../../ui/kit/Section';
import { SideBySide, SideCard } from '../../../../ui/kit/SideCard';
import type { Event, EventOf, Roll } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';
import { namesOf } from '../names';
import { describeEvent, isRoll, leaderName, placeName, unitsName } from '../narrate';
import { citationOf, STEP_RULES } from '../rule-links';
import { bandsOf, type Table, TABLES } from './bands';
import { CHARGE_NAMES } from './drawing';
import { termName } from './terms';

function D10({ face }: { face: number }) {
  return (
    <svg class="d10" viewBox="0 0 30 30" role="img" aria-label={`a ${face}`}>
      <path d="M15 1 29 14v4L15 29 1 18v-4Z" />
      <text x="15" y="20">
        {face}
      </text>
    </svg>
  );
}

function Sum({ side, title, rule, roll }: { side: Side; title: string; rule: Rule; roll: Roll }) {
  return (
    <SideCard side={side} title={capitalised(title)}>
      <ul class="rows terms">
        <li>
          <RuleLink rule={rule}>Die</RuleLink>
          <D10 face={roll.die} />
        </li>
        {roll.terms.map((term) => (
          <li key={term.name}>
            <RuleLink {...citationOf(rule, term.name)}>{termName(term)}</RuleLink>
            <span>{signed(term.value)}</span>
          </li>
        ))}
        <li class="total">
          <span>Total</span>
          <b>{halves(roll.total)}</b>
        </li>
      </ul>
    </SideCard>
  );
}

function Bands({ table, total }: { table: Table; total: number }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          {table.heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bandsOf(table, total).map(({ totals, cells, reached }) => (
          <tr key={totals} aria-current={reached}>
            <th scope="row">{totals}</th>
            {cells.map((cell, nth) => (
              <td key={nth}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const pointsWords = (points: number) => `${Math.round(points * 100) / 100}`;

function firerRows(scenario: Scenario, { firers, points }: EventOf<'fire'>) {
  const rows = firers.flatMap(({ area, range, close, units }) =>
    units.map(({ unit, points: given }) => ({
      label: `${capitalised(namesOf(scenario).unit(unit))} at ${placeName(scenario, area)}, ${close ? 'in the charge' : count(range, 'link')}`,
      value: pointsWords(given),
    })),
  );
  return [...rows, { label: 'Fire points, rounded down', value: points, bold: true }];
}

function Working({ scenario, event }: { scenario: Scenario; event: Event }) {
  const { side } = event;
  if (event.type === 'charge')
    return event.rounds.map(({ chargers, defenders }, round) => (
      <>
        <SideBySide>
          <Sum
            side={side}
            title={unitsName(scenario, event.chargers)}
            rule={STEP_RULES.charges}
            roll={chargers}
          />
          <Sum
            side={enemyOf(side)}
            title={unitsName(scenario, event.defenders)}
            rule={STEP_RULES.charges}
            roll={defenders}
          />
        </SideBySide>
        <p>
          {halves(chargers.total)} against {halves(defenders.total)}:{' '}
          {chargers.total === defenders.total
            ? 'a struggle, which costs each lead a stand.'
            : `a difference of ${signed(chargers.total - defenders.total)}, which is “${CHARGE_NAMES[event.result].toLowerCase()}”.`}
        </p>
        {round === event.rounds.length - 1 && (
          <Bands table={TABLES.charge} total={chargers.total - defenders.total} />
        )}
      </>
    ));
  const sum = (title: string, rule: Rule, roll: Roll, table: Table) => (
    <>
      <Sum side={side} title={title} rule={rule} roll={roll} />
      <Bands table={table} total={roll.total} />
    </>
  );
  if (event.type === 'manoeuvre')
    return sum(unitsName(scenario, [event.unit]), STEP_RULES.manoeuvre, event.roll, TABLES.manoeuvre);
  if (event.type === 'leader-hit') {
    const roll = { die: event.die, terms: [], total: event.die };
    return sum(leaderName(scenario, event.leader), STEP_RULES.leaders, roll, TABLES.leader);
  }
  if (event.type !== 'fire') return null;
  const table = at(scenario.units, event.unit).arm === 'guns' ? TABLES.battery : TABLES.brigade;
  return (
    <>
      {sum(`Fire at ${placeName(scenario, event.area)}`, STEP_RULES.fire, event.roll, table)}
      <Rows rows={firerRows(scenario, event)} />
    </>
  );
}

interface Props {
  scenario: Scenario;
  events: readonly Event[];
  onClose: () => void;
}

export function Rolls({ scenario, events, onClose }: Props) {
  return (
    <Dialog title="The dice" onClose={onClose}>
      {events.filter(isRoll).map((event, nth) => (
        <section key={nth} class="roll">
          <p>{describeEvent(scenario, event)}</p>
          <Working scenario={scenario} event={event} />
        </section>
      ))}
    </Dialog>
  );
}
