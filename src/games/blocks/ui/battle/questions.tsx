import type { Side } from '../../../../engine/side';
import { cameTogether } from '../../rules/battle';
import { crossingOf, strengthOf } from '../../rules/fire';
import { oddsOfBattle } from '../../rules/odds';
import { withdrawalCost } from '../../rules/prospects';
import { facesIn } from '../../rules/view';
import { bonusesAtStake } from '../../rules/special/victory-bonus';
import { Chip } from '../../../../ui/common/Button';
import { diceCount, NATION } from '../../../../ui/common/words';
import { OddsLine } from '../../../../ui/kit/OddsLine';
import { type Answer, type BattleQuestion, mainAnswer } from '../../../../ui/kit/BattleFrame';
import { crossingName } from '../names';
import { type PanelProps, offered } from '../panel-props';
import type { BattleControls } from './useBattle';

function mainForces({ scenario, names, view, choices, act }: PanelProps, side: Side, area: number): Answer[] {
  const attackers = facesIn(view, area, side);
  return offered(choices, 'main-force').map((action) => {
    const lead = attackers.find(({ id }) => id === action.block);
    const group = attackers.filter((block) => lead && cameTogether(lead, block));
    const from = group[0]?.approach;
    const over = from && crossingOf(scenario, from, area);
    const notes = [
      `${names.blocks(group.map(({ id }) => id))}, ${strengthOf(group)} SP`,
      over && crossingName(over),
      group.some(({ approach }) => approach?.paired) && 'paired march',
    ];
    const label = from ? `From ${names.area(from.from)}${from.bySea ? ', by sea' : ''}` : '';
    return { label, note: notes.filter(Boolean).join(' · '), onClick: () => act(action) };
  });
}

/** Whatever a live battle at `area` asks of `side`. */
export function questionOf(
  context: PanelProps,
  side: Side,
  area: number,
  battle: BattleControls,
): BattleQuestion {
  const { scenario, names, view, choices, solo, act } = context;
  const asking = (words: string) => [<span class={`${side}-ink`}>{NATION[side]}</span>, `: ${words}`];

  if (view.step === 'main-force' && choices.length > 0)
    return {
      title: asking('which is the main force?'),
      note: 'It fights at once. The rest roll to join: 3 or less in round one, then 4, then 5. A long march makes it harder.',
      answers: mainForces(context, side, area),
    };
  if (view.step === 'retreat' && choices.length > 0) {
    const ways = offered(choices, 'retreat').map((action) => ({
      label: `To ${names.area(action.area)}`,
      onClick: () => act(action),
    }));
    return {
      title: asking('where will you retreat?'),
      answers: [...ways, mainAnswer('Choose on the map', battle.putAway)],
    };
  }
  if (battle.running) {
    const stop = { label: 'Stop', note: solo ? undefined : 'either player may', onClick: battle.stop };
    return { title: 'Fighting it out', answers: [stop] };
  }

  const { pursuit, surrenders } = withdrawalCost(scenario, view, side);
  const cost =
    surrenders === 'all'
      ? 'all will surrender'
      : `${surrenders ? 'garrisons surrender; ' : ''}he pursues with ${diceCount(pursuit)}`;
  const fightOn = side === view.active ? 'Press on' : 'Stand';
  const round = view.battle?.round ?? 0;
  return {
    title: asking(`${fightOn.toLowerCase()}?`),
    aside: <Chip onClick={battle.fightToTheEnd}>Fight it out</Chip>,
    detail: (
      <>
        <OddsLine
          key={`${area} ${round}`}
          reckon={() => [oddsOfBattle(scenario, view, area)]}
          attacker={view.active}
          side={side}
          losses="SP lost"
        />
        {bonusesAtStake(scenario, view).map((words) => (
          <p key={words} class="note attack-ink">
            {words}
          </p>
        ))}
      </>
    ),
    answers: [
      { label: 'Withdraw', note: cost, onClick: () => act({ type: 'withdraw' }) },
      { ...mainAnswer(fightOn, () => act({ type: 'fight-on' })), note: `for round ${round + 1}` },
    ],
  };
}
