import './battle.css';
import { numberOf } from '../../../../engine/hexes';
import { at, lastOf } from '../../../../engine/lists';
import { enemyOf, type Side } from '../../../../engine/side';
import { Die } from '../../../../ui/common/Die';
import { RuleLink } from '../../../../ui/common/RuleLink';
import { capitalised, NATION, SIDE, signed } from '../../../../ui/common/words';
import { type Answer, BattleFrame, type BattleQuestion, mainAnswer } from '../../../../ui/kit/BattleFrame';
import type { Prompt } from '../../../../ui/kit/panel-props';
import type { PastBattleProps } from '../../../../ui/kit/replay-scenes';
import { SideBySide, SideCard } from '../../../../ui/kit/SideCard';
import type { Screen } from '../../../../ui/kit/useBoard';
import type { MarchTypes } from '../../rules';
import { ADVANCE } from '../../rules/chart';
import { defaultRetreat } from '../../rules/default-retreat';
import type { EventOf } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';
import { namesOf } from '../names';
import { narrate } from '../narrate';
import type { PanelProps } from '../panel-props';
import { STEP_RULES, TERM_RULES } from '../rule-links';
import { advanceWarning, retreatLoss } from './panels';
import { type Battle, battleIn } from './record';
import type { BattleControls } from './useBattle';
import { assaultSentence, effectWords, outcomeOf, strengthWords, termWords, valueWords } from './words';

function Roll({ die, lines }: { die: number; lines: readonly string[] }) {
  return (
    <div class="combat-side">
      <span class="dice">
        <Die face={die} lit />
      </span>
      <div>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </div>
  );
}

function CombatCards({ scenario, combat }: { scenario: Scenario; combat: EventOf<'combat'> }) {
  const { side: attacker, attack, defenders, odds, dice, result, effects, manpower } = combat;
  const cardOf = (side: Side, role: number) => (
    <SideCard
      key={side}
      side={side}
      label={role ? 'Defender' : 'Attacker'}
      title={namesOf(scenario).units(role ? defenders : attack.attackers) || 'The empty fort'}
      note={`${role ? 'Defending' : 'Attacking'} with ${strengthWords(role ? odds.defence : odds.strength[0])}`}
    >
      <Roll
        die={dice[side]}
        lines={
          manpower[side] > 0
            ? effectWords(effects[side], manpower[side])
            : [effects[side].falls ? 'Taken' : 'Holds']
        }
      />
    </SideCard>
  );
  return (
    <>
      <SideBySide>{[attacker, enemyOf(attacker)].map(cardOf)}</SideBySide>
      <div class="combat-sum">
        <section class="side-card" aria-label="The result">
          <ul class="rows terms">
            <li>
              <span>
                Dice {dice[attacker]} to {dice[enemyOf(attacker)]}
              </span>
              <span>{valueWords(result - odds.modifier)}</span>
            </li>
            {odds.terms.map((term, nth) => (
              <li key={nth}>
                <RuleLink {...TERM_RULES[term.kind]}>{termWords(scenario, attack, odds, term)}</RuleLink>
                <span>{signed(term.value)}</span>
              </li>
            ))}
            <li class="total">
              <span>
                Result <span class="soft">({signed(ADVANCE)} or more wins the hex)</span>
              </span>
              <b>{valueWords(result)}</b>
            </li>
          </ul>
        </section>
      </div>
    </>
  );
}

const verdictOf = ({ opened, after }: Battle) =>
  opened.type === 'assault'
    ? 'The assault never went in'
    : after.some(({ type }) => type === 'surrendered')
      ? 'The defenders surrender'
      : outcomeOf(opened)[0];

function frameOf(scenario: Scenario, { opened, before, after }: Battle) {
  const names = namesOf(scenario);
  const { target } = opened.type === 'combat' ? opened.attack : opened;

  const cards =
    opened.type === 'combat' ? (
      <CombatCards scenario={scenario} combat={opened} />
    ) : (
      <div class="combat-sum">
        <SideCard
          side={opened.side}
          title={names.leader(opened.leader)}
          note={`Command ${at(scenario.leaders, opened.leader).command}`}
        >
          <Roll die={opened.die} lines={[assaultSentence(scenario, opened)]} />
        </SideCard>
      </div>
    );
  const caption = `${SIDE[opened.side]} attack on ${numberOf(scenario.hexes, target)}`;
  return {
    label: 'Battle',
    rule: opened.type === 'combat' ? TERM_RULES.odds.rule : STEP_RULES['grand-assault'],
    place: capitalised(names.area(names.landmark(target))),
    rounds: [{ caption, before: narrate(scenario, before), cards, after: narrate(scenario, after) }],
  };
}

export function PastBattle({ scenario, events, opened, onClose }: PastBattleProps<MarchTypes>) {
  const battle = battleIn(events, opened);
  if (!battle) return null;
  const question = { title: verdictOf(battle), answers: [mainAnswer('Close', onClose)] };
  return <BattleFrame {...frameOf(scenario, battle)} question={question} onMap={onClose} />;
}

/** The usual answer takes one tap, and any other is given on the map. */
function questionOf(context: PanelProps, toMap: () => void): Omit<BattleQuestion, 'title'> {
  const { scenario, names, view, solo, act } = context;
  const asking = (side: Side, words: string) => (solo ? capitalised(words) : `${NATION[side]}: ${words}`);
  const retreat = defaultRetreat(scenario, view);
  if (!retreat) {
    const units = view.attack?.attackers ?? [];
    const answers: Answer[] = [
      { label: 'Stay', onClick: () => act({ type: 'advance', units: [] }) },
      ...(units.length > 1 ? [{ label: 'Choose who', onClick: toMap }] : []),
      mainAnswer('Advance', () => act({ type: 'advance', units })),
    ];
    return {
      note: asking(view.active, `advance into the hex? ${advanceWarning(view, units) ?? ''}`),
      answers,
    };
  }
  const defender = enemyOf(view.active);
  if (view.retreat?.kind === 'voluntary')
    return {
      note: asking(defender, 'you keep the hex, or may fall back.'),
      answers: [
        { label: 'Fall back…', onClick: toMap },
        mainAnswer('Continue', () => act({ type: 'stand' })),
      ],
    };
  const end = lastOf(retreat.path);
  return {
    note: asking(defender, `retreat to ${names.place(end)}? ${retreatLoss(scenario, view, retreat) ?? ''}`),
    answers: [{ label: 'Elsewhere…', onClick: toMap }, mainAnswer('Retreat', () => act(retreat))],
  };
}

interface Props {
  context: PanelProps;
  screen: Screen<MarchTypes>;
  battle: BattleControls;
  /** What the computer has to say. A suggestion takes the place of the question. */
  prompt: Prompt | null;
}

export function BattleCard({ context, screen, battle, prompt }: Props) {
  const { shown, isLive, asks, awaitsRetreat, putAway } = battle;
  if (!shown) return null;
  const question = asks
    ? questionOf(context, putAway)
    : awaitsRetreat
      ? { note: 'The enemy is falling back.', answers: [] }
      : { answers: [mainAnswer(isLive ? 'Continue' : 'Close', putAway)] };
  return (
    <BattleFrame
      {...frameOf(context.scenario, shown)}
      question={{ title: verdictOf(shown), ...question }}
      step={context.view.step}
      prompt={asks && screen.suggestion ? prompt : null}
      onSuggest={asks ? context.suggest : null}
      onMap={putAway}
    />
  );
}
