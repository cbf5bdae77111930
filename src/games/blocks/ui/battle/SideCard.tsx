import { at, sum, timesIn } from '../../../../engine/lists';
import type { Side } from '../../../../engine/side';
import type { Combatant, Event, Term, Volley } from '../../rules/events';
import { diceIn } from '../../rules/fire';
import type { Scenario } from '../../rules/scenario';
import { canFight } from '../../rules/state';
import { Die } from '../../../../ui/common/Die';
import { count, diceCount, listOf, SIDE, signed } from '../../../../ui/common/words';
import { RuleLink } from '../../../../ui/rulebook/RuleLink';
import { BlockPicture } from '../BlockArt';
import { type Names, namesOf } from '../names';
import { TERM_RULES } from '../rule-links';
import { tokenOf } from '../tokens';
import { type BattleRecord, lossOf } from './record';

interface Props {
  scenario: Scenario;
  record: BattleRecord;
  side: Side;
  /** The events of the round on show, and all those up to its end. */
  round: readonly Event[];
  soFar: readonly Event[];
}

function termName(names: Names, term: Term): string {
  const dice = signed(term.dice);
  switch (term.reason) {
    case 'strength':
      return `${term.dice} for ${term.sp} SP`;
    case 'crossing':
      return `${dice} ${term.over.kind}`;
    case 'paired':
      return `${dice} paired`;
    case 'fog':
      return `${dice} fog`;
    case 'works':
      return `${dice} against works`;
    case 'trench':
      return `${dice} entrenched`;
    case 'fortress':
      return `${dice} in the fortress`;
    case 'at-least-one':
    case 'side-at-least-one':
      return `${dice} to make the minimum of 1`;
    case 'leader':
      return `${dice} for ${names.leader(term.leader)}`;
  }
}

function Terms({ names, terms }: { names: Names; terms: readonly Term[] }) {
  return terms.map((term, nth) => (
    <>
      {nth > 0 && ', '}
      <RuleLink {...TERM_RULES[term.reason]}>{termName(names, term)}</RuleLink>
    </>
  ));
}

/** Deals a volley's dice out to their sources: each block in line, and last the side as a whole. */
function sourcesOf({ terms, faces }: Volley) {
  const sources = new Map<number | null, { terms: Term[]; faces: number[] }>();
  for (const term of terms) {
    const key = 'block' in term ? term.block : null;
    sources.set(key, { terms: [...(sources.get(key)?.terms ?? []), term], faces: [] });
  }
  const left = [...faces];
  for (const source of sources.values()) source.faces = left.splice(0, Math.max(0, diceIn(source.terms)));
  return sources;
}

function Dice({ faces }: { faces: readonly number[] }) {
  return (
    <span class="dice">
      {faces.map((face, nth) => (
        <Die key={nth} face={face} lit={face === 6} />
      ))}
    </span>
  );
}

export function SideCard({ scenario, record, side, round, soFar }: Props) {
  const names = namesOf(scenario);
  const { opened } = record;
  const attacking = side === opened.side;
  const combatants = opened.combatants.filter(({ block }) => at(scenario.units, block).side === side);
  const spOf = ({ block, sp }: Combatant) => sp - lossOf(soFar, block);
  const leadersOf = (id: number) =>
    opened.leaders.filter(({ block }) => block === id).map(({ leader }) => names.leader(leader));
  const leaders = combatants.flatMap(({ block }) => leadersOf(block));
  const volley = round.find((event) => event.type === 'round')?.volleys[side];
  const sources = volley && sourcesOf(volley);
  const whole = sources?.get(null);

  function stateOf(combatant: Combatant): string {
    const { block, approach } = combatant;
    if (!canFight(at(scenario.units, block))) return 'not in the fight';
    if (spOf(combatant) === 0) return 'lost';
    if (!volley) return approach && attacking ? `from ${names.area(approach.from)}` : 'in position';
    const late = round.some((event) => event.type === 'arrival' && event.block === block && !event.joined);
    return late ? 'yet to come up' : 'in reserve, behind the six strongest';
  }

  return (
    <section class="side-card">
      <header>
        <div>
          <h2 class={`${side}-ink`}>{SIDE[side]}</h2>
          <p class="note">
            {attacking ? 'Attacking' : 'Defending'} · {sum(combatants, spOf)} SP
            {leaders.length > 0 && ` · with ${listOf(leaders)}`}
          </p>
        </div>
        {volley && (
          <p class="volley">
            <b>{count(timesIn(volley.faces, 6), 'hit')}</b>
            <span class="note">{diceCount(volley.faces.length)}, on a 6</span>
          </p>
        )}
      </header>
      <ul>
        {combatants.map((combatant) => {
          const { block, entrenched, approach } = combatant;
          const source = sources?.get(block);
          const loss = lossOf(round, block);
          const spent = canFight(at(scenario.units, block)) && spOf(combatant) === 0;
          return (
            <li key={block}>
              <BlockPicture
                token={{
                  ...tokenOf(scenario, block, spOf(combatant)),
                  entrenched,
                  spent,
                  leaders: leadersOf(block),
                }}
              />
              {loss > 0 && <b class="loss">{signed(-loss)}</b>}
              <span class="source">
                {names.block(block)}
                <span class="unseen">, {spOf(combatant)} SP</span>
                {approach && !attacking && ', sent in'}
                <small>{source ? <Terms names={names} terms={source.terms} /> : stateOf(combatant)}</small>
              </span>
              {source && <Dice faces={source.faces} />}
            </li>
          );
        })}
        {whole && (
          <li>
            <span class="source">
              <Terms names={names} terms={whole.terms} />
            </span>
            <Dice faces={whole.faces} />
          </li>
        )}
      </ul>
    </section>
  );
}
