import { Star } from 'lucide-preact';
import { unique } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { reactingLeader } from '../../rules/reaction';
import { contestedAreas } from '../../rules/state';
import { ownBlock } from '../../rules/view';
import { Button, Chip } from '../../../../ui/common/Button';
import { count, listOf } from '../../../../ui/common/words';
import { Sheet } from '../../../../ui/game/Sheet';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel, tokensOf } from '../panel-props';

export function reactionPanel(context: PanelProps): Panel {
  const { scenario, names, view, choices, selection, select, act } = context;
  const leader = reactingLeader(scenario, view.leaders, enemyOf(view.active));
  const reactions = offered(choices, 'react');
  const able = unique(reactions.map(({ block }) => block));
  const block = selection.blocks?.[0] ?? (able.length === 1 ? able[0] : undefined);
  const ways = reactions.filter((reaction) => reaction.block === block);
  const chosen = ways.find(({ area }) => area === selection.target) ?? ways[0];
  const areaOf = (id: number) => ownBlock(view, id)?.area ?? 0;
  const attacked = contestedAreas(view.stacks);
  const attacks = attacked.map(
    (area) => `${names.area(area)} by ${count(view.stacks[view.active][area] ?? 0, 'block')}`,
  );
  const changes = offered(choices, 'lead').filter(
    (lead) => block !== undefined && areaOf(lead.block) === areaOf(block),
  );
  const roll = leader && leader.reaction < 6 ? `, on a die of ${leader.reaction} or less` : '';

  return {
    scene: {
      focus: [...attacked, ...able.map(areaOf)],
      centred: true,
      named: attacked,
      marks: ways.map(({ area }) => ({ area, kind: 'attack', text: '', label: 'may be reinforced' })),
      arrows: chosen ? [{ path: [areaOf(chosen.block), chosen.area], tone: enemyOf(view.active) }] : [],
    },
    onTap: (area) => {
      const here = able.find((id) => areaOf(id) === area);
      if (area !== null && ways.some((way) => way.area === area)) select({ ...selection, target: area });
      else select(here === undefined ? { area: area ?? undefined } : { blocks: [here] });
    },
    sheet: (
      <Sheet
        tray={
          able.length > 0 && (
            <Tray
              tokens={tokensOf(context, able)}
              chosen={block === undefined ? [] : [block]}
              caption={(id) => names.area(areaOf(id))}
              onTap={(id) => select(id === block ? {} : { blocks: [id] })}
            />
          )
        }
        title={`${leader?.name ?? 'The commander'}’s reaction`}
        buttons={
          <>
            <Button tone={able.length > 0 ? 'plain' : 'primary'} onClick={() => act({ type: 'no-reaction' })}>
              No reaction
            </Button>
            {able.length > 0 && (
              <Button
                tone="attack"
                refusal={!chosen && 'Choose a block, and the battle that it is to join.'}
                onClick={chosen && (() => act(chosen))}
              >
                {chosen ? `To ${names.area(chosen.area)}` : 'Pick a block'}
              </Button>
            )}
          </>
        }
      >
        <p class="soft">
          Attacked: {listOf(attacks)}.{' '}
          {able.length > 0
            ? `He may send in one infantry block${roll}.`
            : 'No free infantry with him or beside him is one link from there. You are asked anyway, so as not to show where he is.'}
        </p>
        <div class="chips">
          {ways.length > 1 &&
            ways.map(({ area }) => (
              <Chip
                key={area}
                chosen={area === chosen?.area}
                onClick={() => select({ ...selection, target: area })}
              >
                {names.area(area)}
              </Chip>
            ))}
          {changes.map((lead) => (
            <Chip key={lead.block} icon={Star} onClick={() => act(lead)}>
              {names.leader(lead.leader)} to {names.block(lead.block)}
            </Chip>
          ))}
        </div>
      </Sheet>
    ),
  };
}
