import { at } from '../../../../engine/lists';
import type { BlockId } from '../../rules/scenario';
import { ledger } from '../../rules/victory';
import { Button, Chip } from '../../../../ui/common/Button';
import { halves } from '../../../../ui/common/words';
import { Journal } from '../../../../ui/game/Journal';
import { Sheet } from '../../../../ui/game/Sheet';
import { callWords, dueOn } from '../special-words';
import { tokenOf } from '../tokens';
import { Tray } from '../Tray';
import { type Desk, offered, type Panel } from './panel';

const freshToken = ({ scenario }: Desk, block: BlockId) =>
  tokenOf(scenario, block, at(scenario.units, block).sp);

function callsOpen({ scenario, choices }: Desk) {
  const blocks = offered(choices, 'call').map(({ block }) => block);
  return scenario.calls.filter(({ block }) => blocks.includes(block));
}

export function CallButton({ desk }: { desk: Desk }) {
  const [call, other] = callsOpen(desk);
  if (!call) return null;
  return (
    <Button
      note={other ? 'for VP' : `call for ${halves(call.vp)} VP`}
      onClick={() => desk.select({ confirming: 'call', blocks: [call.block] })}
    >
      {other ? 'Call up' : call.title}
    </Button>
  );
}

/** Blocks that have been paid for and are still on their way. */
export function Awaited({ desk: { scenario, names, view } }: { desk: Desk }) {
  const awaited = view.own.filter(({ status, returns }) => status === 'due' && returns > view.turn);
  return awaited.map(({ id, returns }) => (
    <p key={id} class="note">
      {names.block(id)}: due {dueOn(scenario, returns)}.
    </p>
  ));
}

export function callPanel(desk: Desk): Panel {
  const { scenario, view, selection, select, act } = desk;
  const calls = callsOpen(desk);
  const call = calls.find(({ block }) => block === selection.blocks?.[0]) ?? at(calls, 0);
  const score = ledger(scenario, view).totals[call.side];
  const turnsLeft = scenario.campaign.turns - view.turn;
  return {
    scene: { named: call.areas, focus: call.areas },
    sheet: (
      <Sheet
        tray={
          <Tray
            tokens={calls.map(({ block }) => freshToken(desk, block))}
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

export function arrivalPanel(desk: Desk): Panel {
  const { names, choices, latest, selection, select, act } = desk;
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
        tray={<Tray tokens={[freshToken(desk, chosen.block)]} />}
        title={`Arrival of ${names.block(chosen.block)}`}
        buttons={
          <Button tone="primary" onClick={() => act(chosen)}>
            Place at {names.area(chosen.area)}
          </Button>
        }
      >
        <Journal lines={latest} />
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
