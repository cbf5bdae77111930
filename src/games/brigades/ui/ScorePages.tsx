// The figures behind the score, and the battle beside the real one.
import './playback/playback.css';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { RuleLink } from '../../../ui/common/RuleLink';
import { count, resultName, SIDE } from '../../../ui/common/words';
import { RowItem, Rows, Section } from '../../../ui/kit/Section';
import { type Field, hasHeavyCasualties, MEN_A_STAND } from '../rules/field';
import { type Condition, conditionsOf, footholdsOf, verdictOf } from '../rules/victory';
import { placeName } from './narrate';
import { STEP_RULES } from './rule-links';

function conditionName({ scenario, lost }: Field, condition: Condition): string {
  if (condition.type === 'key-position') return `Holds ${at(scenario.sectors, condition.sector).key.name}`;
  if (condition.type === 'heavy-casualties')
    return `${at(scenario.commands, condition.command).name} has heavy casualties`;
  return `Greater enemy losses: ${count(lost[enemyOf(condition.side)], 'stand')} to ${lost[condition.side]}`;
}

function Thresholds({ field, side }: { field: Field; side: Side }) {
  return (
    <Section title={`${SIDE[side]} stands lost, against each threshold`} side={side}>
      <ul class="thresholds">
        {field.scenario.commands.map(({ name, side: whose, threshold }, command) => {
          const lost = at(field.commandsLost, command);
          return (
            whose === side && (
              <li key={name}>
                <span>{name}</span>
                <i
                  class={`${hasHeavyCasualties(field, command) ? 'attack' : side}-ink`}
                  style={{ '--lost': `${(100 * lost) / threshold}%` }}
                />
                <span>{`${lost} of ${threshold}`}</span>
              </li>
            )
          );
        })}
      </ul>
    </Section>
  );
}

export function Ledgers({ field }: { field: Field }) {
  const { scenario, state } = field;
  const { attacker, defender, campaign, sectors } = scenario;
  return (
    <>
      <ul class="rows ledger">
        <RowItem
          bold
          side={attacker}
          label={`${SIDE[attacker]} footholds`}
          value={`${footholdsOf(state)} of ${campaign.footholds}`}
        />
        {sectors.map(({ key }, sector) => (
          <RowItem key={sector} label={key.name} value={at(state.keys, sector).footholds} />
        ))}
      </ul>
      {[attacker, defender].map((side) => {
        const met = conditionsOf(field).filter((condition) => condition.side === side);
        return (
          <ul key={side} class="rows ledger">
            <RowItem bold side={side} label={`${SIDE[side]} victory conditions`} value={met.length} />
            {met.map((condition, nth) => (
              <RowItem key={nth} label={conditionName(field, condition)} value={1} />
            ))}
          </ul>
        );
      })}
      {!state.result && <Rows rows={[{ label: 'If it ended now', value: resultName(verdictOf(field)) }]} />}
      <p class="note">
        <RuleLink rule={STEP_RULES.victory}>How the victory is graded</RuleLink>
      </p>
      <Thresholds field={field} side={attacker} />
      <Thresholds field={field} side={defender} />
      <p class="note">
        A command that reaches its threshold has heavy casualties. It manoeuvres worse and stops attacking,
        though a {SIDE[defender]} one may still retake a key position.
      </p>
    </>
  );
}

const dayOf = (date: string) =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const men = (number: number) => `${number.toLocaleString('en-GB')} men`;

/** A campaign with no `history` has only the first column. */
export function History({ field: { scenario, state, lost } }: { field: Field }) {
  const { attacker, defender, campaign, sectors } = scenario;
  const { history } = campaign;
  const place = (area: AreaId | null) => (area === null ? 'No advance' : placeName(scenario, area));
  const rows = [
    ...[attacker, defender].map((side) => ({
      side,
      label: `${SIDE[side]} losses`,
      note: '',
      played: (
        <>
          {men(lost[side] * MEN_A_STAND)} <small>{count(lost[side], 'stand')}</small>
        </>
      ),
      real: history && men(history.losses[side]),
    })),
    ...sectors.flatMap(({ name, reached }, sector) =>
      [attacker, defender].flatMap((side) => {
        const furthest = at(state.keys, sector).furthest[side];
        if (furthest === null && reached[side] === null) return [];
        const note = sectors.length > 1 ? `${name} sector` : '';
        return {
          side,
          label: `Furthest ${SIDE[side]} advance`,
          note,
          played: place(furthest),
          real: place(reached[side]),
        };
      }),
    ),
  ];
  return (
    <Section title={history ? 'Beside the real day' : 'The cost'}>
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th>This game</th>
            {history && <th>{dayOf(campaign.date)}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ side, label, note, played, real }) => (
            <tr key={label + note}>
              <th scope="row" class={`${side}-ink`}>
                {label} <small>{note}</small>
              </th>
              <td>{played}</td>
              {history && <td>{real}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {history && <p>{history.outcome}</p>}
      <p class="note">
        A stand is about {men(MEN_A_STAND)} killed, wounded, captured or scattered.
        {history && ` Source of the real figures: ${history.source}.`}
      </p>
    </Section>
  );
}
