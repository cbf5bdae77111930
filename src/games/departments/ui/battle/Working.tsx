// How a battle, a fight of ships, a raid or a siege came out, term by term.
import { lastOf, timesIn, unique } from '../../../../engine/lists';
import { type BySide, bySide, enemyOf, type Side } from '../../../../engine/side';
import { count, NATION, SIDE } from '../../../../engine/words';
import { BattleFrame, mainAnswer, type Round } from '../../../../ui/kit/BattleFrame';
import { SideBySide, SideCard, type SummedTerm, TermSum } from '../../../../ui/kit/SideCard';
import type { PastBattleProps } from '../../../../ui/kit/replay-scenes';
import type { DepartmentTypes } from '../../rules';
import { tideOf } from '../../rules/battle';
import type { Clash, Event, EventOf } from '../../rules/events';
import { STARVED } from '../../rules/feeding';
import { navalTerm } from '../../rules/squadrons';
import type { Decided } from '../../rules/state';
import { ITEM, menName, namesOf } from '../names';
import { narrate } from '../narrate';
import { STEP_RULES } from '../rule-links';
import { pointsIn } from '../sheet/item';
import { ofType, sequelOf } from '../sheet/period';
import { roundsOf } from './rounds';

interface Account {
  title: string;
  note: string;
  rounds: Round[];
}

type Sum = { role: string; terms: SummedTerm[]; total: number };

function sums(first: Side, each: BySide<Sum>) {
  return (
    <SideBySide>
      {[first, enemyOf(first)].map((side) => (
        <SideCard
          key={side}
          side={side}
          title={SIDE[side]}
          note={each[side].role}
          label={`${SIDE[side]} side`}
        >
          <TermSum {...each[side]} name="Total" />
        </SideCard>
      ))}
    </SideBySide>
  );
}

function endingOf(battle: Decided): string {
  const { winner, ending, attacker, lost, surrendered } = battle;
  const loser = enemyOf(winner);
  const lead = tideOf(battle, winner);
  const how =
    ending === 'rout'
      ? `The ${NATION[loser]} was routed, and lost a tenth more.`
      : ending === 'broke-off'
        ? `The ${NATION[loser]} broke off.`
        : lead > 0
          ? `The ${NATION[winner]} ended ${lead} ahead.`
          : `It ended level, and the ${NATION[attacker]} had to be ahead.`;
  const taken = surrendered > 0 ? `, of whom ${menName(surrendered)} surrendered` : '';
  return `${how} Losses: ${SIDE[winner]} ${menName(lost[winner])}, ${SIDE[loser]} ${menName(lost[loser])}${taken}.`;
}

function accountOf(
  { scenario, events }: Pick<PastBattleProps<DepartmentTypes>, 'scenario' | 'events'>,
  event: EventOf<'battle-ended' | 'naval' | 'raided' | 'contact'>,
): Account {
  const names = namesOf(scenario);
  const first = event.side ?? 'union';
  const sequel = sequelOf(events, event);
  const scored = pointsIn(ofType(sequel, 'scored'))?.points ?? 0;
  const victory = (side: Side) => `${SIDE[side]} victory: ${count(scored, 'point')}`;
  const caption = 'day' in event ? names.day(event.turn, event.day) : names.date(event.turn);
  const told = narrate(scenario, [event]);
  const rule =
    STEP_RULES[event.type === 'naval' ? 'squadrons' : event.type === 'raided' ? 'cavalry' : 'stance'];
  const term = (text: string, value: number) => ({ text, value, rule });
  const die = ({ die: value }: Clash) => ({ ...term('Die', value), rolled: true });
  switch (event.type) {
    case 'battle-ended': {
      const { battle } = event;
      const rounds = roundsOf(battle, names.day(event.turn, battle.day));
      const results = narrate(
        scenario,
        sequel.filter((each) => each.type !== 'decided' && (each.type !== 'scored' || each.points < scored)),
      );
      const ended = rounds.with(-1, { ...lastOf(rounds), after: results });
      return { title: victory(battle.winner), note: endingOf(battle), rounds: ended };
    }
    case 'naval': {
      const each = bySide((side): Sum => {
        const [ships, crews] = [event.ships[side], navalTerm(side, [])];
        const terms = unique(ships).map((ship) => {
          const alike = ships.filter((other) => other === ship);
          return term(count(timesIn(ships, ship), ITEM[ship]), navalTerm(side, alike) - crews);
        });
        const all = [die(event.rolls[side]), ...terms, ...(crews ? [term('Better crews', crews)] : [])];
        return { role: side === first ? 'arriving' : 'waiting', terms: all, total: event.rolls[side].total };
      });
      const note = 'The lower total loses its weakest ship and falls back. A tie goes against the newcomer.';
      return {
        title: victory(event.winner),
        note,
        rounds: [{ caption, cards: sums(first, each), after: told }],
      };
    }
    case 'raided': {
      const { rolls, lost } = event;
      const sumOf = (side: Side, roll: Clash): Sum => ({
        role: side === first ? 'raiding' : 'resisting',
        terms: [die(roll), term('Numbers and experience', roll.total - roll.die)],
        total: roll.total,
      });
      const cards =
        rolls &&
        sums(
          first,
          bySide((side) => sumOf(side, rolls[side])),
        );
      const note = rolls
        ? 'Raiders must beat the cavalry that resists them, or lose a fifth of their men.'
        : 'No cavalry resisted, so there was no fight.';
      const before = told.map((line) => ({ ...line, faces: [] }));
      return {
        title: lost > 0 ? 'The raid failed' : 'The raid got through',
        note,
        rounds: [{ caption, before, cards }],
      };
    }
    case 'contact': {
      const cards = (
        <SideBySide>
          {[first, enemyOf(first)].map((side) => (
            <SideCard
              key={side}
              side={side}
              title={SIDE[side]}
              note={side === first ? 'besieging' : 'in the fort'}
            >
              <p>{`${menName(event.men[side])} men${side === first ? '' : ', whom the fort makes count double'}`}</p>
            </SideCard>
          ))}
        </SideBySide>
      );
      const note = `The besiegers outnumbered the garrison, but would not assault. It has no supply: it surrenders after ${STARVED} turns without rations, which may include this one, unless it is relieved or fights its way out.`;
      return {
        title: 'A siege',
        note,
        rounds: [{ caption, before: told, cards }],
      };
    }
  }
}

/** `opened` may also be the public word of a battle whose working is among the events. */
export function Working(props: PastBattleProps<DepartmentTypes>) {
  const { scenario, events, opened, onClose } = props;
  const isMeant = (event: Event & { area: number }) =>
    opened.type === 'decided'
      ? event.type === 'battle-ended' && event.turn === opened.turn && event.area === opened.area
      : event === opened;
  const event = ofType(events, 'battle-ended', 'naval', 'raided', 'contact').find(isMeant);
  if (!event) return null;
  const { title, note, rounds } = accountOf(props, event);
  return (
    <BattleFrame
      label="Battle"
      place={namesOf(scenario).area(event.area)}
      rule={STEP_RULES.battle}
      rounds={rounds}
      question={{ title, note, answers: [mainAnswer('Continue', onClose)] }}
      onMap={onClose}
    />
  );
}
