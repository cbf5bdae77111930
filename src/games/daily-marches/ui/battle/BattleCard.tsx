import './battle.css';
import { numberOf } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { Die } from '../../../../ui/common/Die';
import { NATION, SIDE } from '../../../../ui/common/words';
import { BattleFrame, mainAnswer } from '../../../../ui/kit/BattleFrame';
import { EventList } from '../../../../ui/kit/EventList';
import type { Prompt } from '../../../../ui/kit/panel-props';
import type { PastBattleProps } from '../../../../ui/kit/replay-scenes';
import { SideBySide, SideCard } from '../../../../ui/kit/SideCard';
import type { Screen } from '../../../../ui/kit/useBoard';
import type { MarchTypes } from '../../rules';
import type { EventOf } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';
import { namesOf } from '../names';
import { narrate } from '../narrate';
import type { PanelProps } from '../panel-props';
import { STEP_RULES, TERM_RULES } from '../rule-links';
import { Terms } from './AttackOdds';
import { type Battle, battleIn } from './record';
import type { BattleControls } from './useBattle';
import { assaultSentence, effectWords, outcomeOf } from './words';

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

type Combat = EventOf<'combat'>;

/** The attacker, and then the defender. */
const sidesOf = (
  scenario: Scenario,
  { side: attacker, attack, defenders, dice, effects, manpower }: Combat,
) =>
  [attacker, enemyOf(attacker)].map((side, role) => ({
    side,
    label: role ? 'Defender' : 'Attacker',
    title: namesOf(scenario).units(role ? defenders : attack.attackers) || 'The empty fort',
    die: dice[side],
    lines: effectWords(effects[side], manpower[side]),
  }));

const sumOf = (scenario: Scenario, { side, attack, odds, dice }: Combat) => (
  <Terms {...{ scenario, attack, odds }} dice={[dice[side], dice[enemyOf(side)]]} />
);

/** All that the card would tell, small enough for the sheet that asks for the retreat or the advance. */
export function BattleInBrief({ scenario, battle }: { scenario: Scenario; battle: Battle | null }) {
  if (battle?.opened.type !== 'combat') return null;
  const { opened, before, after } = battle;
  return (
    <div class="attack-odds battle-brief">
      <EventList
        lines={narrate(
          scenario,
          before.filter(({ type }) => type !== 'moved'),
        )}
      />
      <EventList
        lines={sidesOf(scenario, opened).map(({ side, title, die, lines }) => ({
          side,
          text: `${title}: ${lines.join(', ').toLowerCase()}.`,
          faces: [die],
        }))}
      />
      {sumOf(scenario, opened)}
      <EventList lines={narrate(scenario, after)} />
    </div>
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
      <>
        <SideBySide>
          {sidesOf(scenario, opened).map(({ die, lines, ...card }) => (
            <SideCard key={card.side} {...card} note={card.label}>
              <Roll die={die} lines={lines} />
            </SideCard>
          ))}
        </SideBySide>
        <div class="combat-sum">
          <section class="side-card" aria-label="The result">
            {sumOf(scenario, opened)}
          </section>
        </div>
      </>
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
    place: names.site(target),
    rounds: [{ caption, before: narrate(scenario, before), cards, after: narrate(scenario, after) }],
  };
}

export function PastBattle({ scenario, events, opened, onClose }: PastBattleProps<MarchTypes>) {
  const battle = battleIn(events, opened);
  if (!battle) return null;
  const question = { title: verdictOf(battle), answers: [mainAnswer('Close', onClose)] };
  return <BattleFrame {...frameOf(scenario, battle)} question={question} onMap={onClose} />;
}

interface Props {
  context: PanelProps;
  screen: Screen<MarchTypes>;
  battle: BattleControls;
  /** What the computer has to say. A suggestion takes the place of the question. */
  prompt: Prompt | null;
}

export function BattleCard({ context, screen, battle, prompt }: Props) {
  const { shown, isLive, asks, putAway } = battle;
  if (!shown) return null;
  const { view, solo, act } = context;
  const question = asks
    ? {
        note: `${solo ? 'You' : `${NATION[enemyOf(view.active)]}: you`} keep the hex, or may fall back.`,
        answers: [
          { label: 'Fall back…', onClick: putAway },
          mainAnswer('Continue', () => act({ type: 'stand' })),
        ],
      }
    : { answers: [mainAnswer(isLive ? 'Continue' : 'Close', putAway)] };
  return (
    <BattleFrame
      {...frameOf(context.scenario, shown)}
      question={{ title: verdictOf(shown), ...question }}
      step={view.step}
      prompt={asks && screen.suggestion ? prompt : null}
      onSuggest={asks ? context.suggest : null}
      onMap={putAway}
    />
  );
}
