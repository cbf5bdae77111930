import './tide.css';
import { clamp } from '../../../../engine/clamp';
import { sum } from '../../../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../../../engine/side';
import { SIDE, signed } from '../../../../engine/words';
import { Die } from '../../../../ui/common/Die';
import { RuleLink } from '../../../../ui/common/RuleLink';
import type { Round } from '../../../../ui/kit/BattleFrame';
import { SideBySide, SideCard } from '../../../../ui/kit/SideCard';
import { hasUsed, menLeft, ROUNDS, ROUT, termsOf, tideOf } from '../../rules/battle';
import type { Battle } from '../../rules/state';
import { menName } from '../names';
import { TERM_RULES } from '../rule-links';
import { notesOn, termName, tideWords } from './words';

/** The rounds' differences added up, between the two lines at which a side routs. It leans to the card that is ahead. */
function Tide({ battle }: { battle: Battle }) {
  const { attacker } = battle;
  const edge = ROUT.unspent + 2;
  const routsAt = (side: Side) => ROUT[hasUsed(battle, side, 'reserve') ? 'spent' : 'unspent'];
  const across = (lead: number) => `${50 + (50 * clamp(lead, -edge, edge)) / edge}%`;
  const ends = [attacker, enemyOf(attacker)];
  return (
    <div class={`tide ${attacker}`}>
      <p>
        {ends.map((side) => (
          <span class="note" aria-label={`${SIDE[side]} routs at ${routsAt(side)} behind`} role="img">
            Rout: −{routsAt(side)}
          </span>
        ))}
        <b>{tideWords(battle)}</b>
      </p>
      <div aria-hidden>
        <span style={{ width: across(tideOf(battle, attacker)) }} />
        {ends.map((side) => (
          <i style={{ left: across(side === attacker ? -routsAt(side) : routsAt(side)) }} />
        ))}
      </div>
    </div>
  );
}

/** `battle` is as the round left it, or as it opens if none has been fought. */
function Card({ battle, side }: { battle: Battle; side: Side }) {
  const { rounds, parties, attacker, opening } = battle;
  const thrown = rounds.at(-1)?.[side];
  const terms = thrown?.terms ?? termsOf(battle, side, (side === attacker && opening) || 'fight');
  const men = menLeft({ ...battle, rounds: rounds.slice(0, -1) }, side);
  return (
    <SideCard
      side={side}
      title={parties[side].general?.name ?? 'Garrison'}
      label={`${SIDE[side]} side`}
      note={`${SIDE[side]}, ${side === attacker ? 'attacking' : 'defending'} with ${menName(men)}`}
    >
      <ul class="rows terms">
        {terms.map((term) => (
          <li key={term.kind}>
            <RuleLink {...TERM_RULES[term.kind]}>{termName(term)}</RuleLink>
            <span>{signed(term.value)}</span>
          </li>
        ))}
        <li class="total" key={rounds.length}>
          {thrown ? (
            <>
              <span class="dice">
                {thrown.dice.map((face) => (
                  <Die face={face} lit />
                ))}
              </span>
              <b>{String(thrown.total).replace('-', '−')}</b>
            </>
          ) : (
            <>
              <span>Two dice</span>
              <b>{signed(sum(terms, ({ value }) => value))}</b>
            </>
          )}
        </li>
        {thrown && <li class="attack-ink">Lost {menName(thrown.lost)} men</li>}
      </ul>
    </SideCard>
  );
}

/** Each round that has been fought, or the sides as they stand before the first. */
export function roundsOf(whole: Battle, date: string): Round[] {
  const stages = whole.rounds.map((_, index) => ({ ...whole, rounds: whole.rounds.slice(0, index + 1) }));
  return (stages.length > 0 ? stages : [whole]).map((battle) => ({
    caption: `${date} · ${battle.rounds.length > 0 ? `round ${battle.rounds.length} of ${ROUNDS}` : `${ROUNDS} rounds`}`,
    cards: (
      <>
        <SideBySide>
          {(battle.attacker === 'union' ? SIDES : SIDES.toReversed()).map((side) => (
            <Card key={side} battle={battle} side={side} />
          ))}
        </SideBySide>
        <Tide battle={battle} />
      </>
    ),
    after: notesOn(battle),
  }));
}
