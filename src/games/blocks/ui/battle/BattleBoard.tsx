import type { BlockTypes } from '../../rules';
import { enemyOf } from '../../../../engine/side';
import { ROUNDS } from '../../rules/battle';
import { type BattleRecord, battlesIn, roundsOf } from '../../rules/battle-record';
import type { Scenario } from '../../rules/scenario';
import { SIDE } from '../../../../ui/common/words';
import type { Prompt } from '../../../../ui/kit/panel-props';
import type { Line } from '../../../../ui/kit/EventList';
import type { BoardProps } from '../../../../ui/kit/game-screens';
import { type Answer, BattleFrame, mainAnswer } from '../../../../ui/kit/BattleFrame';
import type { PastBattleProps } from '../../../../ui/kit/replay-scenes';
import { useSeenDice } from '../../../../ui/kit/seen-dice';
import { RuleLink } from '../../../../ui/common/RuleLink';
import { namesOf } from '../names';
import { narrate } from '../narrate';
import { lastRoundOf } from '../pace';
import type { PanelProps } from '../panel-props';
import { FireCard } from './FireCard';
import { notesOf } from './notes';
import { questionOf } from './questions';
import { awardsIn, lossWords, verdictOf } from './summary';
import type { BattleControls } from './useBattle';

/** A battle's rounds, with its verdict and one way on at the foot. `sequel` is what happened after it. */
function frameOf(scenario: Scenario, record: BattleRecord, onward: Answer, sequel: readonly Line[] = []) {
  const names = namesOf(scenario);
  const { opened, events } = record;
  const rounds = roundsOf(record).map((round, index, all) => {
    const fire = round.findIndex(({ type }) => type === 'round');
    const soFar = all.slice(0, index + 1).flat();
    const caption = fire < 0 && index === 0 ? 'Before round 1' : `Round ${index + 1} of ${ROUNDS}`;
    return {
      caption: <RuleLink rule="blocks#battle">{caption}</RuleLink>,
      before: notesOf(names, round.slice(0, Math.max(0, fire))),
      cards: [opened.side, enemyOf(opened.side)].map((side) => (
        <FireCard key={side} {...{ scenario, opened, side, round, soFar }} />
      )),
      after: [...notesOf(names, round.slice(Math.max(0, fire))), ...sequel],
    };
  });
  const question = {
    title: verdictOf(record),
    note: `The ${lossWords(scenario, record)}`,
    detail: awardsIn(scenario, record).map((words) => <p key={words}>{words}</p>),
    answers: [onward],
  };
  const place = names.area(opened.area);
  return {
    label: 'Battle board',
    rule: 'blocks#battle',
    place,
    rounds,
    progress: events.length,
    question,
  } as const;
}

export function PastBattle({ scenario, events, opened, onClose }: PastBattleProps<BlockTypes>) {
  const record = battlesIn(events).find((each) => each.opened === opened);
  return record ? (
    <BattleFrame {...frameOf(scenario, record, mainAnswer('Close', onClose))} onMap={onClose} />
  ) : null;
}

interface Props {
  context: PanelProps;
  screen: BoardProps<BlockTypes>['screen'];
  record: BattleRecord;
  battle: BattleControls;
  /** What the computer has to say, in place of the question. */
  prompt: Prompt | null;
  passOn: () => void;
}

export function BattleBoard({ context, screen, record, battle, prompt, passOn }: Props) {
  const { scenario, view, solo } = context;
  const { waitsOn, latest } = screen;
  const { isLive, running, putAway } = battle;
  const onward =
    isLive && waitsOn && waitsOn !== 'table'
      ? mainAnswer(`Pass to the ${SIDE[waitsOn]} player`, passOn)
      : mainAnswer(isLive ? 'Carry on' : 'Close', putAway);
  // What follows the last battle happens on the table, so it will not be in the attacker's news.
  // Someone who plays alone reads it on the sheet.
  const sequel = (record.ended && !view.battle && isLive && !solo ? latest : [])
    .slice(latest.findLastIndex(({ type }) => type === 'battle-ended') + 1)
    .filter(({ type }) => type !== 'ban-changed');
  const lines = narrate(scenario, sequel).filter(({ heading }) => !heading);
  const frame = frameOf(scenario, record, onward, lines);

  const asked = isLive && !record.ended ? screen.asked : null;
  useSeenDice(!!asked && !!screen.decision && !running && lastRoundOf(record));
  // Whoever has it fought out means to watch all of it go by.
  useSeenDice(isLive && running && record.opened);
  const said = asked && (!running || prompt?.alarming) ? prompt : null;
  return (
    <BattleFrame
      {...frame}
      question={asked && !said ? questionOf(context, asked, record.opened.area, battle) : frame.question}
      step={running ? 'running' : view.step}
      prompt={said}
      onSuggest={asked && !running ? context.suggest : null}
      onMap={putAway}
    />
  );
}
