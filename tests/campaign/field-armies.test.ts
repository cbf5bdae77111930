import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import theatre from '../../campaigns/maps/theatre.json';
import memphisFile from '../../campaigns/memphis-1862.json';
import war1861File from '../../campaigns/war-1861.json';
import war1862File from '../../campaigns/war-1862.json';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { sum } from '../../src/engine/lists';
import { buildMap } from '../../src/engine/map';
import { cropped } from '../../src/engine/map-in-play';
import { AreaMapFile } from '../../src/engine/map-file';
import { type Side, SIDES } from '../../src/engine/side';
import type { Campaign } from '../../src/games/field-armies/rules/campaign';
import { depotBill } from '../../src/games/field-armies/rules/depots';
import { CampaignFile, prepare } from '../../src/games/field-armies/rules/prepare';
import { start } from '../../src/games/field-armies/rules/start';
import { suppliedAreas } from '../../src/games/field-armies/rules/supply';
import { ARMS } from '../../src/games/field-armies/rules/units';

const map = v.parse(AreaMapFile, theatre);
const memphis = v.parse(CampaignFile, memphisFile);
const war1862 = v.parse(CampaignFile, war1862File);
const war1861 = v.parse(CampaignFile, war1861File);

const SOURCES = {
  union: ['st-louis', 'cincinnati', 'philadelphia'],
  confederate: ['richmond', 'atlanta', 'selma', 'shreveport'],
};

/** By year from 1861, before winter takes its 2. */
const BASE_RP = { union: [8, 12, 13, 13, 13], confederate: [7, 9, 9, 8, 6] };
const UNITS_A_TURN = { union: [5, 4, 4, 4], confederate: [3, 3, 3, 2] };

/** The SCR and CR that the example of play prints. */
const PRINTED = {
  Rosecrans: [2, 2],
  Halleck: [1, 2],
  Buell: [1, 2],
  Banks: [1, 2],
  Hancock: [undefined, 2],
  Canby: [undefined, 2],
  Wilson: [undefined, 2],
  Bragg: [1, 2],
  Beauregard: [1, 2],
  'A. S. Johnston': [3, 3],
  Early: [undefined, 1],
  Cleburne: [undefined, 2],
  Hood: [undefined, 2],
};

const warYearOf = (turn: number) => Math.floor((turn - 1) / 4);
const cardsOf = (campaign: Campaign, year: number) => campaign.cards.filter((card) => card.year === year);

function ratingsOf(campaign: Campaign) {
  return Object.fromEntries(campaign.commanders.map(({ name, scr, cr }) => [name, [scr, cr]]));
}

function unitsOf(campaign: Campaign, side: Side) {
  const armies = campaign.armies.filter((army) => army.side === side);
  return sum(armies, ({ full, weakened }) => sum(ARMS, (arm) => full[arm] + weakened[arm]));
}

function openingOf(campaign: Campaign) {
  const scenario = prepare(campaign, buildMap(campaign.within ? cropped(map, campaign.within) : map));
  return { scenario, board: start(scenario, new SeededDice(seedFrom(1))).state.board };
}

describe('the whole war', () => {
  it('has 44 cards, ten a year and four for 1865', () => {
    expect(war1861.cards.map(({ number, year }) => [number, year])).toEqual(
      Array.from({ length: 44 }, (_, index) => [index + 1, 1861 + Math.floor(index / 10)]),
    );
  });

  it('gives each card a short history that names its year, and one or two effects', () => {
    for (const { year, title, history, effects } of war1861.cards) {
      expect(history, title).toContain(String(year));
      expect(history.length, title).toBeLessThanOrEqual(130);
      expect(effects.length, title).toBeLessThanOrEqual(2);
    }
  });

  it('has at least 50 commanders', () => {
    expect(Object.keys(ratingsOf(war1861)).length).toBeGreaterThanOrEqual(50);
  });

  it('opens with 14 Union and 10 Confederate units in armies', () => {
    expect(SIDES.map((side) => unitsOf(war1861, side))).toEqual([14, 10]);
  });
});

describe('the shorter campaigns', () => {
  it('play the war from Shiloh with every card from 1862 on', () => {
    expect(war1862.cards).toEqual(war1861.cards.filter(({ year }) => year >= 1862));
  });

  it('give Memphis enough cards for both its years', () => {
    expect(cardsOf(memphis, 1862).length).toBeGreaterThanOrEqual(8);
    expect(cardsOf(memphis, 1863).length).toBeGreaterThanOrEqual(5);
  });
});

describe.each([memphis, war1862, war1861])('$id', (campaign) => {
  const lastTurn = campaign.firstTurn + campaign.turns - 1;
  const inPlay = (area: string) => !campaign.within || map.regions[campaign.within]?.includes(area);

  it('has the four cards that the example names', () => {
    expect(campaign.cards.filter(({ number }) => [12, 14, 16, 17].includes(number))).toMatchObject([
      {
        title: 'Polk!',
        effects: [
          { effect: 'kentucky', side: 'union', otherwise: [{ effect: 'lose-marker', side: 'confederate' }] },
        ],
      },
      { title: 'War Order No. 1', effects: [{ effect: 'win-or-sack', side: 'union' }] },
      {
        title: 'Northern naval dominance challenged!',
        effects: [{ effect: 'no-movement', side: 'union', way: 'sea' }],
      },
      { title: 'Snapping Turtles!', effects: [{ effect: 'river-barred', side: 'confederate' }] },
    ]);
  });

  it('agrees with the whole war on every card', () => {
    for (const card of campaign.cards) expect(card).toEqual(war1861.cards[card.number - 1]);
  });

  it('rates commanders as the example prints them', () => {
    // A. P. Hill was promoted in the spring before the example's turn.
    const hill = [undefined, campaign === memphis ? 2 : 1];
    expect(ratingsOf(campaign)).toMatchObject({ ...PRINTED, 'A. P. Hill': hill });
  });

  it.each(SIDES)('follows the table of base RP: %s', (side) => {
    expect(campaign.track).toHaveLength(campaign.turns);
    campaign.track.forEach((entry, index) => {
      const winter = entry.turn % 4 === 0 ? 2 : 0;
      expect(entry.turn).toBe(campaign.firstTurn + index);
      expect(entry[side].rp + winter).toBe(BASE_RP[side][warYearOf(entry.turn)]);
    });
  });

  it('brings nothing on its last turn', () => {
    for (const side of SIDES) {
      expect(campaign.track.at(-1)?.[side]).toMatchObject({ infantry: 0, cavalry: 0, artillery: 0 });
    }
    expect(campaign.commanders.filter(({ turn = 0 }) => turn >= lastTurn)).toEqual([]);
  });

  it.each(SIDES)('garrisons the principal sources that are in play: %s', (side) => {
    const { sources, garrisons } = campaign.sides[side];
    expect(sources).toEqual(SOURCES[side].filter(inPlay));
    expect(garrisons).toEqual(expect.arrayContaining(sources));
  });

  it.each(SIDES)('opens with every army in supply: %s', (side) => {
    const { scenario, board } = openingOf(campaign);
    const supplied = suppliedAreas(scenario, board, side);
    expect(scenario.armies.filter((army) => army.side === side && !supplied.has(army.area))).toEqual([]);
  });

  it('opens with every depot linked, but for the example’s cut Confederate one', () => {
    const { scenario, board } = openingOf(campaign);
    expect(SIDES.map((side) => depotBill(scenario, board, side))).toMatchObject(
      campaign === memphis
        ? [
            { linked: 5, cut: 0 },
            { linked: 3, cut: 1 },
          ]
        : [{ cut: 0 }, { cut: 0 }],
    );
  });

  it('garrisons every fortification, and only cities', () => {
    const garrisons = SIDES.flatMap((side) => campaign.sides[side].garrisons);
    const forts = map.areas.filter(({ id, fortress }) => fortress > 0 && inPlay(id)).map(({ id }) => id);
    expect(garrisons).toEqual(expect.arrayContaining(forts));
    expect(Object.keys(campaign.cities)).toEqual(expect.arrayContaining(garrisons));
  });
});

describe.each([war1862, war1861])('the turn track of $id', ({ track }) => {
  it.each(SIDES)('brings the year’s units each turn: %s', (side) => {
    for (const entry of track.slice(0, -1)) {
      expect(sum(ARMS, (arm) => entry[side][arm])).toBe(UNITS_A_TURN[side][warYearOf(entry.turn)]);
    }
  });

  it.each(SIDES)('gives experience in the springs of 1862 to 1864: %s', (side) => {
    const springs = track.filter((entry) => entry[side].upgrades + entry[side].promotions > 0);
    expect(springs.map((entry) => [entry.turn, entry[side].promotions])).toEqual([
      [5, side === 'union' ? 3 : 2],
      [9, side === 'union' ? 3 : 1],
      [13, side === 'union' ? 3 : 1],
    ]);
    expect(springs[0]?.[side].upgrades).toBe(12);
  });
});
