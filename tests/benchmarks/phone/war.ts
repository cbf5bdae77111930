// A war played by two normal generals as far as a Union move in 1864, as the app would have stored it.
import type { Page } from '@playwright/test';
import { playerFor } from '../../../src/ai/players';
import { findCampaign } from '../../../src/campaign/catalogue';
import { SeededDice, seedFrom } from '../../../src/engine/dice';
import { advance, begin } from '../../../src/engine/game';
import { bySide } from '../../../src/engine/side';
import { refereeFor, type Setup } from '../../../src/rules';
import { markersOf } from '../../../src/rules/field-armies/spending';
import { FORMAT, type Seating } from '../../../src/storage/format';

const SPRING_1864 = 13;
const setup = findCampaign('war-1861') as Setup<'field-armies'>;
const referee = refereeFor(setup);

export function warUntil(turn = SPRING_1864) {
  const dice = new SeededDice(seedFrom(1));
  const generals = bySide(() => playerFor('field-armies', referee, 'normal'));
  let change = begin(referee, seedFrom(2));
  const chronicle = [change.entry];
  for (;;) {
    const moment = referee.look(change.head.position);
    const { board } = moment.view;
    const unionToMove =
      board.step === 'activation' && board.active === 'union' && markersOf(board, 'union') > 1;
    if (turn === 1 || (board.turn >= turn && unionToMove))
      return { head: change.head, chronicle, turn: board.turn };
    const { decision } = moment;
    change = advance(
      referee,
      change.head,
      generals[decision!.side](decision!, () => referee.viewOfAsked(moment), dice),
    );
    chronicle.push(change.entry);
  }
}

export async function store(page: Page, id: string, game: ReturnType<typeof warUntil>, seating: Seating) {
  const { head, chronicle, turn } = game;
  const summary = {
    id,
    format: FORMAT,
    name: id,
    campaign: 'war-1861',
    turn,
    lastTurn: 17,
    result: null,
    seating,
    playedAt: 0,
  };
  await page.evaluate(async (text) => {
    const { summary, setup, head, chronicle } = JSON.parse(text);
    const opening = indexedDB.open('bivouac');
    await new Promise((done) => (opening.onsuccess = done));
    const tx = opening.result.transaction(opening.result.objectStoreNames, 'readwrite');
    tx.objectStore('summaries').put(summary, summary.id);
    tx.objectStore('setups').put(setup, summary.id);
    tx.objectStore('heads').put(head, summary.id);
    for (const [revision, entry] of chronicle.entries())
      tx.objectStore('chronicles').put(entry, [summary.id, revision]);
    await new Promise((done) => (tx.oncomplete = done));
  }, JSON.stringify({ summary, setup, head, chronicle }));
}
