import { at, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { canMove } from '../../rules/marches';
import { whyNot } from '../../rules/prospects';
import { banAgainst, bansOn, banWords } from '../../rules/special/bans';
import { canFight } from '../../rules/state';
import { bountiesAt, payOf } from '../../rules/special/bounties';
import { Button, Chip } from '../../../../ui/common/Button';
import { EventList } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import type { Mark } from '../../../../ui/map/scene';
import { REFUSALS } from '../refusals';
import { facing } from '../scene';
import { Tray } from '../Tray';
import { factsOf } from './area';
import { type Offer, offersFor } from './offers';
import { FreeActions, hasManyLeads, OrderButtons, raidPanel } from './other-orders';
import { type PanelProps, type Panel, tokensAt } from '../panel-props';
import { planPanel } from './plan';
import { expeditionPanel } from './ventures';

/** The blocks picked in an area: until the player says otherwise, all that can still move. */
export function pickedIn({ view, selection }: Pick<PanelProps, 'view' | 'selection'>, area: AreaId) {
  const here = view.own.filter((block) => block.area === area);
  return here.filter((block) => selection.blocks?.includes(block.id) ?? canMove(block));
}

function marksFor(offers: readonly Offer[]): Mark[] {
  return offers
    .filter((offer) => offer === offers.find(({ to }) => to === offer.to))
    .map(({ to, cap, attack, by }) => ({
      area: to,
      kind: attack ? 'attack' : 'move',
      text: `${cap}`,
      label: `${attack ? 'attack' : 'move'} by ${by} for ${cap} CAP`,
    }));
}

/** One of the player's stacks, with where its picked blocks can go and what else they can do. */
export function stackPanel(context: PanelProps, area: AreaId): Panel {
  const { scenario, names, view, latest, selection, select } = context;
  const picked = pickedIn(context, area);
  const blocks = picked.map(({ id }) => id);
  const movers = picked.filter(canMove);
  const offers = offersFor(context, movers);

  const onTap = (tapped: AreaId | null): void => {
    if (tapped === null) return select({ area, blocks });
    if (tapped === area) return select(selection.target === undefined ? {} : { area, blocks });
    if (offers.some(({ to }) => to === tapped)) return select({ area, blocks, target: tapped });
    if (movers.length === 0 || view.stacks[view.active][tapped]) return select({ area: tapped });
    const fighters = movers.filter(canFight);
    const refusal = whyNot(scenario, view, fighters.length > 0 ? fighters : movers, tapped);
    const [ban] = fighters.flatMap(({ id }) => banAgainst(scenario, view, id, tapped) ?? []);
    const why = ban && refusal === 'attack-banned' ? banWords(scenario, ban) : REFUSALS[refusal];
    select({ area, blocks, objection: `${names.area(tapped)}: ${why}` });
  };
  const toggle = (id: number) => {
    const next = blocks.includes(id) ? blocks.filter((other) => other !== id) : [...blocks, id];
    select({ area, blocks: next, target: selection.target });
  };
  const tokens = tokensAt(context, area).filter(({ side }) => side === view.active);
  const tray = <Tray tokens={tokens} chosen={blocks} onTap={toggle} />;

  const bans = unique(movers.flatMap(({ id }) => bansOn(scenario, view, id)));
  const earnings = bountiesAt(scenario, area).filter(({ side, once }) => side === view.active && !once);
  const larder = tokens.flatMap(({ face, rations }) =>
    face && rations !== undefined ? `${face.label} ${rations}` : [],
  );
  const threats = facing(scenario.map, view, view.active, area);

  const panel: Panel = {
    onTap,
    costs: offers.length > 0,
    scene: { marks: marksFor(offers), named: [area], focus: [area, ...threats] },
    sheet: (
      <Sheet
        tray={tray}
        title={names.area(area)}
        aside={
          tokens.length > 1 ? (
            <Chip onClick={() => select(blocks.length > 0 ? { area, blocks: [] } : { area })}>
              {blocks.length > 0 ? 'Pick none' : 'Pick all'}
            </Chip>
          ) : (
            factsOf(context, area)
          )
        }
        footer={<FreeActions context={context} area={area} blocks={blocks} />}
        buttons={
          <>
            <Button onClick={() => select({})}>Close</Button>
            <OrderButtons context={context} area={area} blocks={blocks} />
          </>
        }
      >
        {selection.objection ? (
          <p class="attack-ink" role="alert">
            {selection.objection}
          </p>
        ) : (
          <>
            <EventList lines={latest} />
            {(latest.length === 0 || picked.some(({ onward }) => onward > 0)) && (
              <p class="soft">{hintFor(context, area, offers)}</p>
            )}
            {earnings.map((bounty) => (
              <p
                key={bounty.place}
                class="note"
              >{`${bounty.title}: ${payOf(bounty, view.turn)} for infantry.`}</p>
            ))}
            {larder.length > 0 && <p class="note">Rations: {larder.join(', ')}.</p>}
            {latest.length === 0 && hasManyLeads({ context, area, blocks }) && (
              <p class="note">To move a leader, pick only his new block.</p>
            )}
            {bans.map((ban) => (
              <p key={ban.place} class="note attack-ink">
                {banWords(scenario, ban)}
              </p>
            ))}
          </>
        )}
      </Sheet>
    ),
  };

  const ways = offers.filter(({ to }) => to === selection.target);
  if (ways.length > 0) return planPanel(context, panel, ways, tray);
  if (selection.confirming === 'expedition' && scenario.expedition)
    return expeditionPanel(context, scenario.expedition, area, blocks);
  return selection.confirming === 'raid' ? raidPanel(context, area, at(blocks, 0)) : panel;
}

function hintFor(context: PanelProps, area: AreaId, offers: readonly Offer[]): string {
  const here = context.view.own.filter((block) => block.area === area);
  const picked = pickedIn(context, area);
  if (offers.length > 0)
    return picked.some(({ onward }) => onward > 0)
      ? 'They may march on for no CAP: tap a marked area.'
      : 'Tap a marked area to move there.';
  if (picked.some(canMove)) return REFUSALS['too-little-cap'];
  if (picked.length === 0 && here.some(canMove)) return 'Tap the blocks that you want to order.';
  const stuck = picked.length > 0 ? picked : here;
  return REFUSALS[stuck.some(({ ordered }) => ordered) ? 'already-ordered' : 'garrison-stays'];
}
