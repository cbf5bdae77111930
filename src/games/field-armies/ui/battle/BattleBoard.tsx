import { Dices } from 'lucide-preact';
import { at, timesIn, without } from '../../../../engine/lists';
import { bySide, enemyOf } from '../../../../engine/side';
import { fieldsOf, sidesOf } from '../../rules/battle';
import { supplyWarningOf } from '../../rules/move-preview';
import { safestRetreats } from '../../rules/proposals';
import { mostMissed } from '../../rules/quick-answers';
import { battleOf, type Board, letterOf, sleighAt } from '../../rules/state';
import { stepsOf } from '../../rules/units';
import { isSignificant, fightingUnits, valueOf } from '../../rules/battlefield-value';
import { count, NATION, SIDE, oneStop } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/kit/EventList';
import { present } from '../../../../ui/kit/panel-builders';
import { type Answer, BattleFrame, type BattleQuestion, mainAnswer } from '../../../../ui/kit/BattleFrame';
import { useSeenDice } from '../../../../ui/kit/seen-dice';
import { SideBySide } from '../../../../ui/kit/SideCard';
import { type PanelProps, pickIn } from '../panel-props';
import { diceOf, isSettled } from '../pace';
import { HUNGER, unitName } from '../names';
import { verdictOf } from '../narrate';
import { FieldCard } from './FieldCard';
import { frameOf } from './frame';

const ROLLING = 'Each side rolls for fortune, which may add a unit or keep one out. Then each adds a die.';
/** More retreats than this are chosen among on the map. */
const MOST_RETREATS = 3;

function verdictOn(board: Board): string {
  const margin = battleOf(board).margin ?? 0;
  const values = bySide((side) => valueOf(fieldsOf(board)[side].terms));
  const winner = margin === 0 ? null : sidesOf(board)[margin > 0 ? 0 : 1];
  return verdictOf({ values, winner, significant: isSignificant(margin) });
}

interface Question extends BattleQuestion {
  title: string;
  /** The battlefield that takes taps. */
  tapping?: Omit<Parameters<typeof FieldCard>[0], 'context'>;
}

function fortuneQuestion({ board, selection, select, act }: PanelProps): Question {
  const side = enemyOf(board.active);
  const { units } = fieldsOf(board)[side];
  const [chosen = units.indexOf(mostMissed(units))] = selection.picked ?? [];
  const unit = at(units, chosen);
  return {
    title: `Bad ${SIDE[side]} fortune`,
    note: `The ${NATION[board.active]} keeps the marked enemy unit out of the battle, or taps another.`,
    tapping: { side, chosen, onTap: (position) => select({ picked: [position] }) },
    answers: [mainAnswer(`Keep out a ${unitName(unit)}`, () => act({ type: 'remove-unit', unit }))],
  };
}

/** A tap puts a hit on a unit, and takes the oldest hit off another to pay for it. */
function hitsQuestion(context: PanelProps): Question {
  const { board, selection, select, act } = context;
  const side = board.active;
  const field = fieldsOf(board)[side];
  const struck = selection.picked ?? pickIn(context)?.suggested ?? [];
  const onTap = (position: number) => {
    const oldest = struck.find((other) => other !== position);
    if (oldest === undefined || timesIn(struck, position) === stepsOf(at(fightingUnits(field), position)))
      return;
    select({ picked: [...without(struck, [oldest]), position] });
  };
  const take = () => act({ type: 'take-hits', struck });
  return {
    title: verdictOn(board),
    note: `The ${NATION[side]} loses strength from the marked units. Tap another to give it a hit instead.`,
    tapping: { side, struck, onTap },
    answers: [mainAnswer(`${NATION[side]}: take ${count(field.hits, 'hit')}`, take)],
  };
}

function retreatAnswers({ scenario, board, names, act }: PanelProps, onMap: () => void): Answer[] {
  const retreats = safestRetreats(scenario, board);
  if (retreats.length > MOST_RETREATS) return [mainAnswer('Choose where', onMap)];
  const hunger = supplyWarningOf(scenario, board, board.active);
  const ways = retreats.map(({ area, path, hits }) => {
    const host = sleighAt(board, area);
    const notes = [
      hits > 0 && count(hits, 'hit'),
      host && `to army ${letterOf(host.id)}`,
      hunger(area) && 'out of supply',
    ];
    const note = present(notes).join(', ');
    return { label: `To ${names.area(area)}`, note, onClick: () => act({ type: 'retreat', path }) };
  });
  return [...ways, mainAnswer('Choose on the map', onMap)];
}

function questionOf(context: PanelProps, onMap: () => void): Question {
  const { scenario, board, names, act } = context;
  const { area, over, margin } = battleOf(board);
  const nation = NATION[board.active];
  const title = margin === null ? 'Both sides show who fights' : verdictOn(board);
  if (over || context.choices.length === 0) return { title, answers: [mainAnswer('Carry on', onMap)] };
  switch (board.step) {
    case 'fortune':
      return fortuneQuestion(context);
    case 'hits':
      return hitsQuestion(context);
    case 'retreat':
      return { title, note: `The ${nation} must fall back.`, answers: retreatAnswers(context, onMap) };
    case 'advance': {
      const hunger = supplyWarningOf(scenario, board, board.active)(area);
      return {
        title,
        note: oneStop(`The ${nation} may advance into ${names.area(area)}. ${hunger ? HUNGER[hunger] : ''}`),
        answers: [
          { label: 'Stay', onClick: () => act({ type: 'pass' }) },
          mainAnswer('Advance', () => act({ type: 'advance' })),
        ],
      };
    }
    default:
      return {
        title,
        note: `${context.solo ? '' : 'Lay the device where you both can see it. '}${ROLLING}`,
        answers: [{ ...mainAnswer('Roll', () => act({ type: 'roll' })), icon: Dices }],
      };
  }
}

export function BattleBoard({ context, onMap }: { context: PanelProps; onMap: () => void }) {
  const { tapping, ...question } = questionOf(context, onMap);
  const { board, prompt, choices } = context;
  useSeenDice(board.step === 'hits' && choices.length > 0 && diceOf(board));
  // While the computer plays on, the battle's own state is the news, and its end is read at leisure.
  const runsOn = prompt && !prompt.alarming && choices.length === 0;
  const said = runsOn
    ? isSettled(board)
      ? null
      : { ...prompt, title: question.title, words: board.step === 'reveal' ? ROLLING : undefined }
    : prompt;
  const cards = (
    <>
      <SideBySide>
        {sidesOf(board).map((side) => (
          <FieldCard key={side} context={context} side={side} {...(tapping?.side === side ? tapping : {})} />
        ))}
      </SideBySide>
      <EventList lines={context.latest} />
    </>
  );
  return <BattleFrame {...frameOf(context, cards)} question={question} prompt={said} onMap={onMap} />;
}
