import type { Side } from '../../../../engine/side';
import { cameTogether } from '../../rules/battle';
import { crossingOf, strengthOf } from '../../rules/fire';
import { oddsOfBattle } from '../../rules/odds';
import { withdrawalCost } from '../../rules/prospects';
import { facesIn } from '../../rules/view';
import { Button, Chip } from '../../../../ui/common/Button';
import { diceCount, NATION } from '../../../../ui/common/words';
import { OddsLine } from '../../../../ui/game/OddsLine';
import { crossingName } from '../names';
import { type PanelProps, offered } from '../panel-props';
import { laurelsAtStake } from '../special-words';
import type { BattleControls } from './useBattle';

export function FightingItOut({ solo, battle }: { solo: boolean; battle: BattleControls }) {
  return (
    <>
      <h2>Fighting it out</h2>
      <div class="buttons">
        <Button note={solo ? undefined : 'either player may'} onClick={battle.stop}>
          Stop
        </Button>
      </div>
    </>
  );
}

/** The foot of a live battle's board: whatever is being asked of `side`. */
export function BattleQuestion({
  context,
  side,
  battle,
}: {
  context: PanelProps;
  side: Side;
  battle: BattleControls;
}) {
  const { scenario, names, view, choices, act } = context;
  const nation = <span class={`${side}-ink`}>{NATION[side]}</span>;

  if (view.step === 'main-force') {
    const attackers = facesIn(view, view.battle?.area ?? NaN, side);
    return (
      <>
        <h2>{nation}: which is the main force?</h2>
        <p class="note">
          It fights at once. The rest join on 3 or less, then 4, then 5, and need lower after a long march.
        </p>
        <div class="buttons">
          {offered(choices, 'main-force').map((action) => {
            const group = attackers.filter((block) =>
              attackers.some((b) => b.id === action.block && cameTogether(b, block)),
            );
            const from = group[0]?.approach;
            const over = from && view.battle && crossingOf(scenario, from, view.battle.area);
            const notes = [
              `${names.blocks(group.map(({ id }) => id))}, ${strengthOf(group)} SP`,
              over && crossingName(over),
              group.some(({ approach }) => approach?.paired) && 'paired march',
            ];
            return (
              <Button key={action.block} note={notes.filter(Boolean).join(' · ')} onClick={() => act(action)}>
                {from && `From ${names.area(from.from)}${from.bySea ? ', by sea' : ''}`}
              </Button>
            );
          })}
        </div>
      </>
    );
  }

  if (view.step === 'retreat') {
    return (
      <>
        <h2>{nation}: where will you retreat?</h2>
        <div class="buttons">
          {offered(choices, 'retreat').map((action) => (
            <Button key={action.area} onClick={() => act(action)}>
              To {names.area(action.area)}
            </Button>
          ))}
          <Button tone="primary" onClick={battle.putAway}>
            Choose on the map
          </Button>
        </div>
      </>
    );
  }

  if (battle.running) return <FightingItOut solo={context.solo} battle={battle} />;

  const { pursuit, surrenders } = withdrawalCost(scenario, view, side);
  const cost =
    surrenders === 'all'
      ? 'all will surrender'
      : `${surrenders ? 'garrisons surrender; ' : ''}${diceCount(pursuit)} of pursuit`;
  const attacking = side === view.active;
  const fight = view.battle;
  return (
    <>
      <div class="sheet-title">
        <h2>
          {nation}: {attacking ? 'press on?' : 'stand?'}
        </h2>
        <Chip onClick={battle.fightToTheEnd}>Fight it out</Chip>
      </div>
      {fight && (
        <OddsLine
          key={`${fight.area} ${fight.round}`}
          reckon={() => [oddsOfBattle(scenario, view, fight.area)]}
          attacker={view.active}
          side={side}
          losses="SP lost"
        />
      )}
      {laurelsAtStake(scenario, view).map((words) => (
        <p key={words} class="note attack-ink">
          {words}
        </p>
      ))}
      <div class="buttons" key={view.step}>
        <Button note={cost} onClick={() => act({ type: 'withdraw' })}>
          Withdraw
        </Button>
        <Button
          tone="primary"
          note={`for round ${(view.battle?.round ?? 0) + 1}`}
          onClick={() => act({ type: 'fight-on' })}
        >
          {attacking ? 'Press on' : 'Stand'}
        </Button>
      </div>
    </>
  );
}
