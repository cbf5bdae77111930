import { Binoculars, Flame, Shovel, Star } from 'lucide-preact';
import { at, best, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { ENTRENCH_CAP } from '../../rules/orders';
import { RAID_CAP } from '../../rules/raids';
import type { BlockId } from '../../rules/scenario';
import { Button, Chip } from '../../../../ui/common/Button';
import { Sheet } from '../../../../ui/game/Sheet';
import { raidObjection, raidStakes, raidWarning } from '../raid-words';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel, tokensOf } from '../panel-props';

interface Props {
  context: PanelProps;
  area: AreaId;
  /** The blocks picked there. */
  blocks: readonly BlockId[];
}

const stackIn = ({ view }: PanelProps, area: AreaId) =>
  view.own.filter((block) => block.area === area).map(({ id }) => id);

/** With nothing picked the whole stack is meant, which is how a lone garrison digs in. */
const meantBy = ({ context, area, blocks }: Props) => (blocks.length > 0 ? blocks : stackIn(context, area));

export function OrderButtons(props: Props) {
  const { context, area } = props;
  const { scenario, view, choices, select, act } = context;
  const digs = offered(choices, 'entrench', meantBy(props));
  const raid = offered(choices, 'raid', meantBy(props)).at(-1);
  const cost = digs.length * ENTRENCH_CAP;
  const tooDear = cost > (view.command?.cap ?? 0);
  return (
    <>
      {raid && (
        <Button
          icon={Flame}
          note={`${RAID_CAP} CAP`}
          refusal={raidObjection(scenario, view.turn)}
          onClick={() => select({ area, blocks: [raid.block], confirming: 'raid' })}
        >
          Raid
        </Button>
      )}
      {digs.length > 0 && (
        <Button
          icon={Shovel}
          note={`${cost} CAP`}
          refusal={tooDear && `Each block costs ${ENTRENCH_CAP} CAP to entrench. Pick fewer.`}
          onClick={() => act(...digs)}
        >
          Entrench
        </Button>
      )}
    </>
  );
}

/** Too many to list: the player must first pick the block that a leader is to join. */
export const hasManyLeads = (props: Props) =>
  meantBy(props).length > 1 && offered(props.context.choices, 'lead', meantBy(props)).length > 2;

/** Probes and changes of leader: they cost nothing, and are not orders. */
export function FreeActions(props: Props) {
  const { context, area } = props;
  const { scenario, names, choices, select, act } = context;
  const meant = meantBy(props);
  const probes = offered(choices, 'probe', stackIn(context, area));
  const leads = offered(choices, 'lead', meant);
  const [picked, all] = [meant, stackIn(context, area)].map((ids) => offered(choices, 'expedition', ids));
  const riders = (picked?.length ? picked : (all ?? [])).map(({ block }) => block);
  const byPicked = probes.filter(({ block }) => meant.includes(block));
  const keenest = (target: AreaId) =>
    best(
      (byPicked.length > 0 ? byPicked : probes).filter((probe) => probe.area === target),
      ({ block }) => at(scenario.units, block).rating,
    ) ?? [];

  return (
    <div class="chips strip">
      {riders.length > 0 && (
        <Chip icon={Flame} onClick={() => select({ area, blocks: riders, confirming: 'expedition' })}>
          To {scenario.expedition?.title}
        </Chip>
      )}
      {unique(probes.map((probe) => probe.area))
        .flatMap(keenest)
        .map((probe) => (
          <Chip key={probe.area} icon={Binoculars} onClick={() => act(probe)}>
            Probe {names.area(probe.area)}
          </Chip>
        ))}
      {(hasManyLeads(props) ? [] : leads).map((lead) => (
        <Chip key={`${lead.leader} ${lead.block}`} icon={Star} onClick={() => act(lead)}>
          {names.leader(lead.leader)} to {names.block(lead.block)}
        </Chip>
      ))}
    </div>
  );
}

export function raidPanel(context: PanelProps, area: AreaId, block: BlockId): Panel {
  const { scenario, names, view, choices, select, act } = context;
  const able = offered(choices, 'raid', stackIn(context, area)).map((raid) => raid.block);
  return {
    spending: RAID_CAP,
    rule: 'blocks#cavalry',
    scene: { named: [area] },
    sheet: (
      <Sheet
        tray={
          <Tray
            tokens={tokensOf(context, able)}
            chosen={[block]}
            onTap={(id) => select({ area, blocks: [id], confirming: 'raid' })}
          />
        }
        title={`Raid with ${names.block(block)}`}
        aside={<b>{RAID_CAP} CAP</b>}
        buttons={
          <>
            <Button onClick={() => select({ area })}>Cancel</Button>
            <Button tone="attack" icon={Flame} onClick={() => act({ type: 'raid', block })}>
              Ride out
            </Button>
          </>
        }
      >
        <p class="soft">
          The block leaves the map for 2 to 7 turns. {raidStakes(scenario, block)}{' '}
          <b class="attack-ink">{raidWarning(scenario, view.turn)}</b>
        </p>
      </Sheet>
    ),
  };
}
