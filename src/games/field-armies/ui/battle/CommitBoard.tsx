import { unique, without, toggled } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { juniorsOf } from '../../rules/command';
import { bestUnits, commitmentOf, committing, forceOf } from '../../rules/commitment';
import { oddsOf } from '../../rules/odds';
import { battleOf, boxIn, letterOf, type Secrets, sideOf, sleighOf } from '../../rules/state';
import { inOrder, type Unit } from '../../rules/units';
import { groundTerms, unitTerms } from '../../rules/battlefield-value';
import { count, signed } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/kit/EventList';
import { OddsLine } from '../../../../ui/kit/OddsLine';
import { BattleFrame, mainAnswer } from '../../../../ui/kit/BattleFrame';
import { SideCard } from '../../../../ui/kit/SideCard';
import { enemyWords } from '../estimate-words';
import { Commander } from '../Commander';
import { Counter, Counters } from '../Counter';
import { type PanelProps, objectionTo } from '../panel-props';
import { armyName, termName } from '../names';
import { frameOf, Terms } from './frame';

/** One player's secret pick, which comes made: he need only confirm it. */
export function CommitBoard(props: { context: PanelProps; own: Secrets; onMap: () => void }) {
  const { context, own, onMap } = props;
  const { scenario, view, board, names, selection, select, act } = context;
  const battle = battleOf(board);
  const side = board.active;
  const army = committing(board);
  const force = forceOf(board, army, boxIn(own, army));
  const suggested = bestUnits(scenario, board, force);
  const commitment = selection.commitment ?? commitmentOf(scenario, board, force, suggested);
  const { juniors, units, reserve } = commitment;
  const rest = without(force.box.units, units);
  const field = (picked: readonly Unit[]) =>
    select({ commitment: commitmentOf(scenario, board, force, inOrder(picked)) });
  const action = { type: 'commit', ...commitment } as const;
  const objection = objectionTo(context, action);

  const attacker = sideOf(battle.attacker);
  const ground = (whose: typeof side) => groundTerms(scenario, board, battle, attacker, whose);
  const foe = side === attacker ? battle.defender : battle.attacker;
  const theirs = ground(enemyOf(side)).flatMap((term) =>
    term.cancelled ? [] : `${termName(term).toLowerCase()} ${signed(term.value)}`,
  );
  const against =
    foe === null
      ? 'a garrison alone'
      : `${armyName(foe)}, ${names.commander(sleighOf(board, foe).commander)}`;
  const commit = {
    ...mainAnswer(`Commit ${count(units.length, 'unit')}`, () => act(action)),
    refusal: objection,
  };
  const question = {
    title: 'Pick who fights',
    note:
      objection ??
      `Against ${against}${theirs.length > 0 ? ` (${theirs.join(', ')})` : ''}. The enemy sees only those who fight.`,
    answers: context.undo ? [{ label: 'Call it off', onClick: context.undo }, commit] : [commit],
  };
  const fighting = force.garrison === null ? units : [...units, force.garrison];
  const cards = (
    <>
      <EventList lines={context.latest} />
      {!objection && (
        <OddsLine
          key={JSON.stringify(commitment)}
          reckon={() => oddsOf(scenario, view, { ...battle, attacker, side, commitment, foe }, context.log)}
          against={(odds) => enemyWords(context, foe, odds)}
          attacker={attacker}
          side={side}
          losses="hits taken"
        />
      )}
      <SideCard
        side={side}
        label="On the battlefield"
        title="On the battlefield"
        hint={`${units.length} of ${suggested.length}`}
      >
        <div class="commanders">
          <Commander context={context} id={force.commander} role="In command" chosen />
          {juniorsOf(scenario, board, force.box, force.commander).map((id) => (
            <Commander
              key={id}
              context={context}
              id={id}
              role={juniors.includes(id) ? 'Fights' : 'Stays hidden'}
              chosen={juniors.includes(id)}
              onClick={() => select({ commitment: { ...commitment, juniors: toggled(juniors, id) } })}
            />
          ))}
        </div>
        <Counters side={side} units={units} onTap={(unit) => field(without(units, [unit]))} />
        {force.garrison !== null && (
          <p class="note">The garrison fights too, on top of the units that your commanders can lead.</p>
        )}
        <Terms terms={[...unitTerms(fighting), ...ground(side)]} />
      </SideCard>
      {rest.length > 0 && (
        <SideCard label="In the box" title={`In army ${letterOf(army)}’s box`} hint="Tap to swap">
          <Counters side={side} units={rest} onTap={(unit) => field([...units, unit])} />
          <div class="arm">
            <p class="note">In reserve: joins in if you roll good fortune</p>
            <div class="pieces" role="group" aria-label="Reserve">
              {unique(rest).map((unit) => (
                <Counter
                  key={unit}
                  side={side}
                  unit={unit}
                  chosen={unit === reserve}
                  onClick={() => select({ commitment: { ...commitment, reserve: unit } })}
                />
              ))}
            </div>
          </div>
        </SideCard>
      )}
    </>
  );
  return <BattleFrame {...frameOf(context, cards)} question={question} onMap={onMap} />;
}
