// Two orders that cannot be taken back, and so are explained first: a rush, and an expedition.
import { FastForward } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { approachDue, type ApproachMarch, rushCanPay, rushWords } from '../../rules/special/approach-march';
import { type Expedition, expeditionWords } from '../../rules/special/expedition';
import { dueOn } from '../../rules/words';
import { Button, Chip } from '../../../../ui/common/Button';
import { Sheet } from '../../../../ui/game/Sheet';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel, tokensOf } from '../panel-props';

export function RushChip({ context: { scenario, view, choices, select } }: { context: PanelProps }) {
  if (offered(choices, 'rush').length === 0 || !rushCanPay(scenario, view)) return null;
  return (
    <Chip icon={FastForward} onClick={() => select({ confirming: 'rush' })}>
      Rush {scenario.approachMarch?.title}
    </Chip>
  );
}

export function rushPanel({ scenario, view, select, act }: PanelProps, rule: ApproachMarch): Panel {
  return {
    rule: 'blocks#burnside-1862',
    scene: { named: [at(scenario.units, at(rule.blocks, 0)).area] },
    sheet: (
      <Sheet
        title={`Rush ${rule.title}?`}
        aside={`Due ${dueOn(scenario, approachDue(scenario, view))}`}
        buttons={
          <>
            <Button onClick={() => select({})}>Not now</Button>
            <Button tone="primary" onClick={() => act({ type: 'rush' })}>
              Rush it
            </Button>
          </>
        }
      >
        <p class="soft">{rushWords(rule)}</p>
      </Sheet>
    ),
  };
}

export function expeditionPanel(
  context: PanelProps,
  rule: Expedition,
  area: AreaId,
  blocks: readonly number[],
): Panel {
  const { scenario, choices, select, act } = context;
  const riders = offered(choices, 'expedition', blocks);
  return {
    rule: 'blocks#earlys-raid-1864',
    scene: { named: [area] },
    sheet: (
      <Sheet
        tray={
          <Tray
            tokens={tokensOf(
              context,
              riders.map(({ block }) => block),
            )}
          />
        }
        title={`To ${rule.title}?`}
        buttons={
          <>
            <Button onClick={() => select({ area })}>Cancel</Button>
            <Button tone="attack" onClick={() => act(...riders)}>
              Ride out
            </Button>
          </>
        }
      >
        <p class="soft">{expeditionWords(scenario, rule)}</p>
      </Sheet>
    ),
  };
}
