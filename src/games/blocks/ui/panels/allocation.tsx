import { Minus, Plus } from 'lucide-preact';
import { fitsPick, type Pick } from '../../../../engine/decision';
import { at, timesIn } from '../../../../engine/lists';
import type { Action } from '../../rules/actions';
import { MOST_SP } from '../../rules/campaign';
import { reinforcementDue } from '../../rules/special/reinforcements';
import { ownBlock } from '../../rules/view';
import { Button } from '../../../../ui/common/Button';
import { signed } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import { BlockPicture } from '../BlockArt';
import { tokenOf } from '../tokens';
import { Tray } from '../Tray';
import { type PanelProps, type Panel, tokensOf } from '../panel-props';

/** A tap gives the block a step, taking back the earliest one if all are given out. */
export function replacementsPanel(context: PanelProps, pick: Pick<Action>): Panel {
  const { scenario, names, view, selection, select, act } = context;
  const due = view.step === 'reinforcements' ? reinforcementDue(scenario, view) : null;
  const rule = due && at(scenario.reinforcements, due.index);
  const steps = selection.steps ?? pick.suggested;
  const give = (id: number) => {
    const kept = steps.findIndex((other) => other !== id);
    const next = [...steps.toSpliced(kept, 1), id];
    if (kept >= 0 && fitsPick(pick, next)) select({ steps: next });
  };
  const areas = steps.flatMap((id) => ownBlock(view, id)?.area ?? []);
  return {
    scene: { named: areas, focus: areas },
    sheet: (
      <Sheet
        tray={
          <Tray
            tokens={tokensOf(
              context,
              pick.pool.map(({ id }) => id),
            )}
            chosen={steps}
            onTap={give}
          />
        }
        title={rule?.title ?? 'Replacements'}
        aside={<b>{pick.most} SP</b>}
        buttons={
          <Button tone="primary" onClick={() => act(pick.action(steps))}>
            {names.steps(steps, 1)}
          </Button>
        }
      >
        <EventList lines={context.latest} />
        <p class="soft">
          {rule
            ? `Each tap gives a step to that block of ${names.leader(rule.leader)}’s. It may grow to ${MOST_SP} SP.`
            : 'Tap the infantry that should get them. It must be in supply, and below its starting strength.'}
        </p>
      </Sheet>
    ),
  };
}

export function goingHomePanel(context: PanelProps, pick: Pick<Action>): Panel {
  const { scenario, names, view, selection, select, act } = context;
  const steps = selection.steps ?? pick.suggested;
  const owed = pick.most - steps.length;
  return {
    sheet: (
      <Sheet
        title="Going home"
        aside={
          <b>
            {owed === 0 ? `${pick.most} SP` : owed > 0 ? `${owed} SP more to go` : `${-owed} SP too many`}
          </b>
        }
        buttons={
          <Button
            tone="primary"
            refusal={!fitsPick(pick, steps) && `Exactly ${pick.most} SP must go.`}
            onClick={() => act(pick.action(steps))}
          >
            Send them home
          </Button>
        }
      >
        <EventList lines={context.latest} />
        <p class="soft">Their three years are up. Choose which infantry loses the {pick.most} SP.</p>
        <ul class="steppers">
          {pick.pool.map(({ id, least, most }) => {
            const taken = timesIn(steps, id);
            const block = ownBlock(view, id);
            const name = names.block(id);
            return (
              <li key={id}>
                <BlockPicture token={tokenOf(scenario, id, (block?.sp ?? 0) - taken)} />
                <span>
                  {name}
                  <small>{block && `${block.sp} SP, at ${names.area(block.area)}`}</small>
                </span>
                <button
                  type="button"
                  class="icon-button"
                  aria-label={`Take a step from ${name}`}
                  disabled={taken === most}
                  onClick={() => select({ steps: [...steps, id] })}
                >
                  <Minus size={20} aria-hidden />
                </button>
                <b class="attack-ink">{taken > 0 ? signed(-taken) : '0'}</b>
                <button
                  type="button"
                  class="icon-button"
                  aria-label={`Give a step back to ${name}`}
                  disabled={taken === least}
                  onClick={() => select({ steps: steps.toSpliced(steps.indexOf(id), 1) })}
                >
                  <Plus size={20} aria-hidden />
                </button>
              </li>
            );
          })}
        </ul>
      </Sheet>
    ),
  };
}
