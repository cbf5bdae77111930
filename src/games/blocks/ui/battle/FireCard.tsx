import { at, sum, timesIn } from '../../../../engine/lists';
import type { Side } from '../../../../engine/side';
import { lossOf, sourcesOf } from '../../rules/battle-record';
import type { Combatant, Event, EventOf, Term } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';
import { canFight } from '../../rules/state';
import { count, diceCount, listOf, SIDE, signed } from '../../../../ui/common/words';
import { type DiceRow, DiceRows, SideCard } from '../../../../ui/kit/SideCard';
import { BlockPicture } from '../BlockArt';
import { type Names, namesOf } from '../names';
import { TERM_RULES } from '../rule-links';
import { tokenOf } from '../tokens';

const REASONS = {
  paired: 'after a paired march',
  fog: 'in fog',
  works: 'against defences',
  trench: 'entrenched',
  fortress: 'in the fortress',
  'at-least-one': 'as it always rolls one',
  'side-at-least-one': 'as it always rolls one',
};

function termName(names: Names, term: Term): string {
  if (term.reason === 'strength') return `${diceCount(term.dice)} for ${term.sp} SP`;
  if (term.reason === 'leader') return `${signed(term.dice)} for ${names.leader(term.leader)}`;
  return `${signed(term.dice)} ${term.reason === 'crossing' ? term.over.kind : REASONS[term.reason]}`;
}

interface Props {
  scenario: Scenario;
  opened: EventOf<'battle-opened'>;
  side: Side;
  /** The events of the round on show, and all those up to its end. */
  round: readonly Event[];
  soFar: readonly Event[];
}

/** One side's blocks in one round, each with its dice and its loss. */
export function FireCard({ scenario, opened, side, round, soFar }: Props) {
  const names = namesOf(scenario);
  const attacking = side === opened.side;
  const combatants = opened.combatants.filter(({ block }) => at(scenario.units, block).side === side);
  const spOf = ({ block, sp }: Combatant) => sp - lossOf(soFar, block);
  const leadersOf = (id: number) =>
    opened.leaders.filter(({ block }) => block === id).map(({ leader }) => names.leader(leader));
  const leaders = combatants.flatMap(({ block }) => leadersOf(block));
  const volley = round.find((event) => event.type === 'round')?.volleys[side];
  const sources = volley && sourcesOf(volley);

  function diceOf(block: number | null): DiceRow | undefined {
    const source = sources?.get(block);
    const cited = (term: Term) => ({ ...TERM_RULES[term.reason], text: termName(names, term) });
    return source && { terms: source.terms.map(cited), faces: source.faces };
  }

  function whyNoDice({ block, approach }: Combatant, sp: number): string {
    if (!canFight(at(scenario.units, block))) return 'not in the fight';
    if (sp === 0) return 'lost';
    if (!volley) return approach && attacking ? `from ${names.area(approach.from)}` : 'in position';
    const late = round.some((event) => event.type === 'arrival' && event.block === block && !event.joined);
    return late ? 'still on its way' : 'in reserve, behind the six strongest';
  }

  function rowOf(combatant: Combatant): DiceRow {
    const { block, entrenched, approach } = combatant;
    const sp = spOf(combatant);
    const spent = canFight(at(scenario.units, block)) && sp === 0;
    const token = { ...tokenOf(scenario, block, sp), entrenched, spent, leaders: leadersOf(block) };
    return {
      picture: <BlockPicture token={token} />,
      name: [
        names.block(block),
        <span class="unseen">, {sp} SP</span>,
        approach && !attacking && ', sent in',
      ],
      loss: lossOf(round, block),
      ...(diceOf(block) ?? { terms: whyNoDice(combatant, sp) }),
    };
  }

  const led = leaders.length > 0 ? ` · with ${listOf(leaders)}` : '';
  return (
    <SideCard
      side={side}
      title={SIDE[side]}
      note={`${attacking ? 'Attacking' : 'Defending'} · ${sum(combatants, spOf)} SP${led}`}
      score={volley && { text: count(timesIn(volley.faces, 6), 'hit') }}
      hint={volley && `${diceCount(volley.faces.length)}; each 6 hits`}
    >
      <DiceRows rows={combatants.map(rowOf).concat(diceOf(null) ?? [])} hits={(face) => face === 6} />
    </SideCard>
  );
}
