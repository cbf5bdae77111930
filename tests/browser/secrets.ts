// What each viewer may not be shown, worked out from the stored state and not by the app's own views.
import type { Page } from '@playwright/test';
import { type Side, SIDES } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../src/games/registry';
import type { State as BlockState } from '../../src/games/blocks/rules/state';
import type { State as ArmyState } from '../../src/games/field-armies/rules/state';

export interface Secrets {
  /** Words that would give something away. */
  words: string[];
  /** Selectors for what must not be drawn. */
  shapes: string[];
}

/** To be given every state of a game in turn, since what has once been shown is no secret. */
export type Censor = (state: never) => Record<Side, Secrets>;

const forEachSide = (secretsOf: (side: Side) => Secrets) =>
  Object.fromEntries(SIDES.map((side) => [side, secretsOf(side)])) as Record<Side, Secrets>;

export function blockCensor(setup: Setup<BlockTypes>): Censor {
  const { units, leaders, map } = refereeFor(setup).scenario;
  const shown = new Set<number>();
  return ({ blocks, sightings }: BlockState) => {
    // A block that has yet to arrive is on the published list, and arrives in the open.
    for (const { id, faceUp, status } of blocks)
      if (faceUp || sightings[id] || status === 'due') shown.add(id);
    const known = [...leaders, ...map.areas, ...[...shown].map((id) => units[id])]
      .map(({ name }) => name)
      .join();
    return forEachSide((side) => {
      const others = units.filter((unit) => unit.side !== side).map(({ name }) => name);
      const own = blocks.filter((block) => block.side === side);
      const faced = own.flatMap(({ faceUp, area }) =>
        faceUp && area >= 0 ? `[data-stack="${map.areas[area].id}"]` : [],
      );
      return {
        words: own
          .map(({ id }) => units[id].name)
          .filter((name) => ![known, ...others].join().includes(name)),
        shapes: [`[data-side="${side}"]${faced.map((each) => `:not(${each})`).join('')} .figure`],
      };
    });
  };
}

export function armyCensor(setup: Setup<FieldArmyTypes>): Censor {
  const { campaign, map } = setup;
  const { commanders } = refereeFor(setup).scenario;
  const shown = new Set<string>(map.areas.map(({ name }) => name));
  return ({ board, secrets }: ArmyState) => {
    const inTheOpen = [
      ...board.sleighs.flatMap((sleigh) =>
        sleigh ? [sleigh.commander, ...(sleigh.seen?.commanders ?? [])] : [],
      ),
      ...Object.values(board.battle?.fields ?? {}).flatMap((field) => field.commanders),
      ...board.gone,
    ];
    for (const id of inTheOpen) shown.add(commanders[id].name);
    for (const { card } of board.laid) shown.add(JSON.stringify(campaign.cards[card]));
    return forEachSide((side) => {
      const { boxes, hand } = secrets[side];
      const enemyHand = SIDES.flatMap((each) => (each === side ? [] : secrets[each].hand));
      const known = [...shown, JSON.stringify(enemyHand.map((card) => campaign.cards[card]))].join();
      const boxed = boxes.flatMap((box) => box?.commanders ?? []).map((id) => commanders[id].name);
      return {
        words: [...boxed, ...hand.map((card) => campaign.cards[card].title)].filter(
          (word) => !known.includes(word),
        ),
        shapes: [`.army-box .counter.${side}`],
      };
    });
  };
}

/** All that the page tells anyone, once its map has caught up. */
export async function everythingShown(page: Page) {
  const { viewer, ...parts } = await page.evaluate(async () => {
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (document.querySelector('.map-sheet[aria-busy="true"]'));
    return {
      viewer: document.querySelector('.frame')?.className.match(/for-(\w+)/)?.[1] ?? 'nobody',
      dom: document.documentElement.outerHTML.replace(/ d="[^"]*"/g, ''),
      title: document.title,
      url: `${location.href} ${JSON.stringify(history.state)}`,
    };
  });
  return { viewer, ...parts, tree: await page.locator('body').ariaSnapshot() };
}
