// Before the first turn, one side shifts its blocks about unseen.
import * as v from 'valibot';
import type { Choice } from '../../../../engine/decision';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id } from '../../../../engine/map-file';
import { Side } from '../../../../engine/schema';
import { anyOf, NATION } from '../../../../engine/words';
import type { Action, ActionOf } from '../actions';
import { listed, offered } from '../choices';
import { type Game, tell } from '../game';
import type { BlockId, Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import type { Block } from '../state';
import { beginUpkeep } from '../upkeep';
import { ownBlock } from '../view';
import { namesOf } from '../words';

const Entry = v.strictObject({ rule: v.literal('secret-deployment'), side: Side, region: Id });

export interface Deployment extends Placed {
  side: Side;
  areas: readonly AreaId[];
}

declare module '../special-parts' {
  interface SpecialFields {
    deployment: Deployment | null;
  }
  interface SpecialActions {
    deploy: { block: BlockId; area: AreaId };
    'end-deployment': object;
  }
  interface SpecialEvents {
    deployed: { block: BlockId; area: AreaId };
  }
}

export const deploymentRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ deployment: null }),
  prepare(entry, fields, find) {
    fields.deployment = { ...entry, areas: find.region(entry.region, 'region') };
  },
  check({ map, control, deployment }, report) {
    if (!deployment) return;
    const { place, side, areas } = deployment;
    const foreign = areas.find((area) => control[area] !== side);
    if (foreign !== undefined)
      report(`${place}.region`, `"${at(map.areas, foreign).id}" starts in enemy hands`);
    if (areas.length === 0) report(`${place}.region`, 'it has no area in play');
  },
  topic: 'set-up',
  describe(scenario) {
    if (!scenario.deployment) return [];
    const { side, areas } = scenario.deployment;
    return [
      `Before turn 1 the ${NATION[side]} sets out its blocks in secret, at ${anyOf(areas.map(namesOf(scenario).area))}.`,
    ];
  },
  hooks: {
    question: {
      step: 'deployment',
      begin({ scenario: { deployment }, state }) {
        if (deployment) state.active = deployment.side;
        return deployment !== null;
      },
      choices: (scenario, view) => [
        ...view.own.map((block): Choice<Action> => ({
          kind: 'menu',
          piece: block.id,
          actions: () => deploymentsOf(scenario, block),
        })),
        ...listed([{ type: 'end-deployment' }]),
      ],
    },
  },
  actions: {
    deploy: {
      step: 'deployment',
      refusal(scenario, view, action) {
        const block = ownBlock(view, action.block);
        if (block?.status !== 'afield') return 'not-your-block';
        return offered(deploymentsOf(scenario, block).some(({ area }) => area === action.area));
      },
      apply: (game, { block, area }) => deploy(game, at(game.state.blocks, block), area),
    },
    'end-deployment': {
      step: 'deployment',
      refusal: () => null,
      apply: (game) => beginUpkeep(game, game.scenario.campaign.first),
    },
  },
  events: {
    deployed: {
      secret: true,
      words(scenario, { block, area }) {
        const names = namesOf(scenario);
        return `${names.block(block)} took post at ${names.area(area)}.`;
      },
    },
  },
});

export function deploymentsOf({ deployment }: Scenario, block: Readonly<Block>): ActionOf<'deploy'>[] {
  if (block.status !== 'afield' || block.kind === 'garrison') return [];
  const elsewhere = deployment?.areas.filter((area) => area !== block.area) ?? [];
  return elsewhere.map((area) => ({ type: 'deploy', block: block.id, area }));
}

/** It keeps any trench that the campaign gives it. */
function deploy(game: Game, block: Block, area: number): void {
  block.area = area;
  tell(game, { type: 'deployed', side: block.side, block: block.id, area });
}
