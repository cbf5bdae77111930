import { at } from '../../../../engine/lists';
import type { BlockId } from '../../rules/scenario';
import { ledger } from '../../rules/victory';
import { callWords } from '../../rules/special/calls';
import { dueOn } from '../../rules/words';
import { Button, Chip } from '../../../../ui/common/Button';
import { halves } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import { tokenOf } from '../tokens';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel } from '../panel-props';

const freshToken = ({ scenario }: PanelProps, block: BlockId) =>
  tokenOf(scenario, block, at(scenario.units, block).sp);

function callsOpen({ scenario, choices }: PanelProps) {
  const blocks = offered(choices, 'call').map(({ block }) => block);
  return scenario.calls.filter(({ block }) => blocks.includes(block));
}

export function CallButton({ context }: { context: PanelProps }) {
  const [call, other] = callsOpen(context);
  if (!call) return null;
  return (
    <Button
      note={other ? 'for VP' : `call for ${halves(call.vp)} VP`}
      onClick={() => context.select({ confirming: 'call', blocks: [call.block] })}
    >
      {other ? 'Call up' : call.title}
    </Button>
  );
}

/** Blocks that have been paid for and are still on their way. */
export function Awaited({ context: { scenario, names, view } }: { context: PanelProps }) {
  const awaited = view.own.filter(({ status, returns }) => status === 'due' && returns > view.turn);
  return awaited.map(({ id, returns }) => (
    <p key={id} class="note">
      {names.block(id)}: due {dueOn(scenario, returns)}.
    </p>
  ));
}

export function callPanel(context: PanelProps): Panel {
  const { scenario, view, selection, select, act } = context;
  const calls = callsOpen(context);
  const call = calls.find(({ block }) => block === selection.blocks?.[0]) ?? at(calls, 0);
  const score = ledger(scenario, view).totals[call.side];
  const turnsLeft = scenario.campaign.turns - view.turn;
  return {
    scene: { named: call.areas, focus: call.areas },
    sheet: (
      <Sheet
        tray={
          <Tray
            tokens={calls.map(({ block }) => freshToken(context, block))}
            chosen={[call.block]}
            onTap={(block) => select({ confirming: 'call', blocks: [block] })}
          />
        }
        title={`Call ${call.title}?`}
        aside={<b>{halves(call.vp)} VP</b>}
        buttons={
          <>
            <Button onClick={() => select({})}>Not now</Button>
            <Button tone="primary" onClick={() => act({ type: 'call', block: call.block })}>
              Give {call.toEnemy ? 'him' : 'up'} {halves(call.vp)} VP
            </Button>
          </>
        }
      >
        <p class="soft">
          {callWords(scenario, call)}{' '}
          {call.toEnemy
            ? `The enemy scores ${halves(call.vp)} VP.`
            : `Your score goes from ${halves(score)} to ${halves(score - call.vp)}.`}
          {turnsLeft < 6 && !call.takes && (
            <b class="attack-ink"> On a die over {turnsLeft} it will come too late.</b>
          )}
        </p>
      </Sheet>
    ),
  };
}

export function arrivalPanel(context: PanelProps): Panel {
  const { names, choices, latest, selection, select, act } = context;
  const arrivals = offered(choices, 'arrive');
  const areas = arrivals.map(({ area }) => area);
  const chosen = arrivals.find(({ area }) => area === selection.target) ?? at(arrivals, 0);
  return {
    scene: {
      focus: areas,
      named: areas,
      marks: areas.map((area) => ({
        area,
        kind: 'move',
        text: area === chosen.area ? '✓' : '',
        label: 'may arrive here',
      })),
    },
    onTap: (area) =>
      select(
        area !== null && areas.includes(area) ? { target: area } : { ...selection, area: area ?? undefined },
      ),
    sheet: (
      <Sheet
        tray={<Tray tokens={[freshToken(context, chosen.block)]} />}
        title={`Arrival of ${names.block(chosen.block)}`}
        buttons={
          <Button tone="primary" onClick={() => act(chosen)}>
            Place at {names.area(chosen.area)}
          </Button>
        }
      >
        <EventList lines={latest} />
        <div class="chips">
          {areas.map((area) => (
            <Chip key={area} chosen={area === chosen.area} onClick={() => select({ target: area })}>
              {names.area(area)}
            </Chip>
          ))}
        </div>
      </Sheet>
    ),
  };
}
