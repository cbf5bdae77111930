import { Waves } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import {
  isUnderFire,
  PONTOON_CAP,
  pontoonRefusal,
  pontoonsDue,
  pontoonsLeft,
  UNDER_FIRE,
} from '../../rules/special/pontoons';
import { siteName } from '../../rules/special/crossings';
import { Button, Chip } from '../../../../ui/common/Button';
import { count } from '../../../../ui/common/words';
import { Sheet } from '../../../../ui/game/Sheet';
import { REFUSALS } from '../refusals';
import { type PanelProps, offered, type Panel } from '../panel-props';

export function PontoonChip({ context: { scenario, view, select } }: { context: PanelProps }) {
  if (pontoonRefusal(scenario, view) === 'no-pontoons') return null;
  const due = pontoonsDue(scenario, view);
  if (due > scenario.campaign.turns) return null;
  return (
    <Chip icon={Waves} onClick={() => select({ confirming: 'bridge' })}>
      {due > view.turn ? `Pontoons: turn ${due}` : 'Lay a pontoon'}
    </Chip>
  );
}

export function pontoonPanel(context: PanelProps): Panel {
  const { scenario, view, choices, selection, select, act } = context;
  const sites = offered(choices, 'bridge').map((action) => ({
    action,
    ...at(scenario.crossings, action.crossing),
  }));
  const site = sites.find(({ action }) => action.crossing === selection.crossing);
  const choose = (crossing: number | undefined) => select({ confirming: 'bridge', crossing });
  const refusal = pontoonRefusal(scenario, view);
  const banks = (site ? [site] : sites).flatMap(({ ends }) => ends);
  const hint = () => {
    if (refusal) return refusal === 'too-little-cap' ? 'There is no CAP left.' : REFUSALS[refusal];
    if (!site) return sites.length > 0 ? 'Choose a crossing.' : 'No crossing has a bank that is in supply.';
    const fire = `The enemy holds the far bank: it needs a die of ${UNDER_FIRE} or less.`;
    const use = site.ford
      ? 'This ford will carry wagons, and stay open in rain.'
      : 'Either side may then cross.';
    return isUnderFire(scenario, view.stacks, site.action.crossing) ? fire : use;
  };
  return {
    spending: site ? PONTOON_CAP : 0,
    rule: 'blocks#rivers-and-pontoons',
    scene: {
      named: banks,
      focus: banks.length > 0 ? banks : undefined,
      arrows: site
        ? [
            {
              path: site.ends.toSorted(
                (a, b) => Number(view.control[b] === view.active) - Number(view.control[a] === view.active),
              ),
              tone: view.active,
            },
          ]
        : [],
    },
    onTap: (area) => {
      const near = sites.filter(({ ends }) => area !== null && ends.includes(area));
      choose((near[near.findIndex((each) => each === site) + 1] ?? near[0])?.action.crossing);
    },
    sheet: (
      <Sheet
        title="Lay a pontoon"
        aside={`${count(pontoonsLeft(scenario, view), 'pontoon')} left`}
        buttons={
          <>
            <Button onClick={() => select({})}>Not now</Button>
            <Button
              tone="primary"
              note={`${PONTOON_CAP} CAP`}
              refusal={!site && hint()}
              onClick={site && (() => act(site.action))}
            >
              Lay it
            </Button>
          </>
        }
      >
        <p class="soft">{hint()}</p>
        <div class="chips strip">
          {sites.map((each) => (
            <Chip key={each.place} chosen={each === site} onClick={() => choose(each.action.crossing)}>
              {siteName(scenario, each)}
            </Chip>
          ))}
        </div>
      </Sheet>
    ),
  };
}
