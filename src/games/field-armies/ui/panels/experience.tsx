import { unique } from '../../../../engine/lists';
import { upgradable } from '../../rules/experience';
import { type Secrets, sleighOf } from '../../rules/state';
import { NextFrame } from '../../../../ui/common/NextFrame';
import { Button } from '../../../../ui/common/Button';
import { count } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { Commander } from '../Commander';
import { Counter } from '../Counter';
import { type PanelProps, pickIn, toggled } from '../panel-props';
import { sleighName } from './building';

/** The suggested pick comes made. Adding to a full pick drops its last. */
function picking(context: PanelProps) {
  const pick = pickIn(context);
  if (!pick) throw new Error('There is nothing to pick.');
  const picked = context.selection.picked ?? pick.suggested;
  const toggle = (id: number) =>
    context.select({ picked: toggled(picked.includes(id) ? picked : picked.slice(0, pick.most - 1), id) });
  const aside = (
    <>
      <b>{picked.length}</b> of {pick.most}
    </>
  );
  return { pick, picked, toggle, aside, done: () => context.act(pick.action(picked)) };
}

export function upgradesPanel(context: PanelProps, own: Secrets): Panel {
  const { scenario, board, latest } = context;
  const { picked, toggle, aside, done } = picking(context);
  const units = upgradable(scenario, board, own).map((posting, id) => ({ ...posting, id }));
  return {
    sheet: (
      <Sheet
        title="Combat experience"
        aside={aside}
        buttons={
          <Button tone="primary" onClick={done}>
            {picked.length > 0 ? `Bring ${count(picked.length, 'unit')} to full strength` : 'Carry on'}
          </Button>
        }
      >
        <EventList lines={latest} />
        <p class="soft">
          {units.length > 0
            ? 'The marked units come to full strength. Tap to change them.'
            : 'No army has a weakened unit.'}
        </p>
        <NextFrame room={units.length > 0 ? '10rem' : undefined}>
          {unique(units.map(({ army }) => army)).map((army) => (
            <div key={army} class="arm ruled">
              <p>
                <b>{sleighName(context, sleighOf(board, army).area)}</b>
              </p>
              <div class="pieces">
                {units
                  .filter((each) => each.army === army)
                  .map(({ id, unit }) => (
                    <Counter
                      key={id}
                      side={board.active}
                      unit={picked.includes(id) ? unit - 1 : unit}
                      chosen={picked.includes(id)}
                      onClick={() => toggle(id)}
                    />
                  ))}
              </div>
            </div>
          ))}
        </NextFrame>
      </Sheet>
    ),
  };
}

export function promotionsPanel(context: PanelProps, own: Secrets): Panel {
  const { board } = context;
  const { pick, picked, toggle, aside, done } = picking(context);
  const postOf = (id: number) => {
    const army = own.boxes.findIndex((box) => box?.commanders.includes(id));
    return `At ${context.names.area(sleighOf(board, army).area)}`;
  };
  return {
    sheet: (
      <Sheet
        title="Promotions"
        aside={aside}
        buttons={
          <>
            {context.undo && <Button onClick={context.undo}>Undo</Button>}
            <Button tone="primary" onClick={done}>
              {picked.length > 0 ? `Promote ${count(picked.length, 'commander')}` : 'Carry on'}
            </Button>
          </>
        }
      >
        <EventList lines={context.latest} />
        <p class="soft">Each marked commander gains 1 CR. The enemy learns who, but not where he serves.</p>
        <NextFrame room="10rem">
          <div class="commanders">
            {pick.pool.map(({ id }) => (
              <Commander
                key={id}
                context={context}
                id={id}
                role={postOf(id)}
                chosen={picked.includes(id)}
                onClick={() => toggle(id)}
              />
            ))}
          </div>
        </NextFrame>
      </Sheet>
    ),
  };
}
