// This game's own secrets, by name. What holds for every game is in tests/contract.
import { deepStrictEqual } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { type Dice, drawFrom } from '../../../../src/engine/dice';
import { contains } from '../../../../src/engine/lists';
import { enemyOf, type Side, SIDES } from '../../../../src/engine/side';
import { yearOf } from '../../../../src/games/field-armies/rules/calendar';
import type { Event } from '../../../../src/games/field-armies/rules/events';
import type { Secrets, State } from '../../../../src/games/field-armies/rules/state';
import { KINDS } from '../../../../src/games/field-armies/rules/units';
import { diceFrom, forMoments, offeredBy, playsOf, spelledOut, VIEWERS } from '../../random-games';
import { sample } from '../../../sample';
import { kindOf as byStep } from '../sampling';
import { audit } from './support/audit';
import { boldPlays } from './support/bold';
import { CAMPAIGNS } from './support/campaigns';

const GAMES = 12;

describe.each(CAMPAIGNS.slice(2))('in $id', ({ referee }) => {
  const { rules, scenario } = referee;
  const plays = [...boldPlays(referee, GAMES), ...playsOf(referee, GAMES / 4)];

  it('samples every step of the rules', () => {
    const steps = `activation advance battlefield card depots fortune garrisons hits markers over promotions raid
    redoubts reinforcements removal retreat reveal sack upgrades`;
    expect([...new Set(plays.map(({ after }) => after.moment.view.board.step))].sort()).toEqual(
      steps.split(/\s+/),
    );
  });

  describe.each(VIEWERS)('a state imagined by the %s', (viewer) => {
    it('could be real', () => {
      forMoments(plays, byStep, sample(50, 500), ({ position }, dice) => {
        const { state } = referee.imagine(referee.view(position, viewer), dice);
        const { board, secrets } = state;
        audit(scenario, state);
        const cards = [...board.discards, ...secrets.union.hand, ...secrets.confederate.hand];
        expect(new Set(cards).size).toBe(cards.length);
        for (const side of SIDES) {
          const { hand, boxes } = secrets[side];
          expect(hand).toHaveLength(position.state.secrets[side].hand.length);
          const years = hand.map((card) => scenario.campaign.cards[card].year);
          if (hand.length === 2) expect(years, 'the card just drawn').toContain(yearOf(board.turn));
          const field = board.battle?.over ? undefined : board.battle?.fields?.[side];
          const box = boxes[field?.army ?? -1];
          if (field && box)
            expect(contains(box.commanders, field.commanders), 'those on the field').toBe(true);
        }
      });
    });

    it('refuses him everything as not-now while another holds the device', () => {
      const secret = plays.filter(({ after }) => ![viewer, 'table'].includes(after.moment.holder));
      forMoments(secret, byStep, sample(20, 200), (real, dice) => {
        const own = referee.view(referee.imagine(referee.view(real.position, viewer), dice), viewer);
        const tried = [
          ...offeredBy(real.decision).slice(0, 100),
          ...Array.from({ length: 100 }, () => drawFrom(dice, plays).action),
        ];
        expect(new Set(tried.map((action) => rules.refusal(scenario, own, action)))).toEqual(
          new Set(['not-now']),
        );
      });
    });
  });

  function scrambled({ boxes }: Secrets, dice: Dice): Secrets {
    const units = () => Array.from({ length: dice.roll() }, () => drawFrom(dice, KINDS));
    const commanders = () => [dice.draw(scenario.commanders.length)];
    return {
      boxes: boxes.map((box) => box && { units: units(), commanders: commanders() }),
      hand: [dice.draw(40), dice.draw(40)],
      waiting: { units: units(), commanders: commanders() },
      returning: [{ commander: dice.roll(), turn: dice.roll() }],
      reports: [{ army: dice.roll(), area: dice.roll(), size: [1, dice.roll()], box: null }],
      commitment: { juniors: commanders(), units: units(), reserve: drawFrom(dice, KINDS) },
    };
  }

  const withSecrets = (state: State, side: Side, secrets: Secrets): State => ({
    board: state.board,
    secrets: { ...state.secrets, [side]: secrets },
  });

  describe.each(SIDES)('the %s secrets', (side) => {
    const others = [enemyOf(side), 'table'] as const;

    it('show in no other view, and change nobody else’s decision', () => {
      forMoments(plays, byStep, sample(30, 200), ({ position }, dice) => {
        const state = withSecrets(position.state, side, scrambled(position.state.secrets[side], dice));
        for (const viewer of others) {
          const [view, real] = [rules.view(scenario, state, viewer), referee.view(position, viewer)];
          expect(view).toEqual(real);
          expect(spelledOut(rules.decision(scenario, view))).toEqual(
            spelledOut(rules.decision(scenario, real)),
          );
        }
      });
    });

    /** The ways in which the rules themselves open a box, or let its size or its staff be inferred. */
    const OPENING = ['revealed', 'fortune', 'exposed', 'destroyed', 'took-command'];
    const opens = (event: Event) =>
      event.side === enemyOf(side) ? event.type === 'cavalry-raided' : OPENING.includes(event.type);
    const scouts = (event: Event) => event.side === enemyOf(side) && event.type === 'scouted';

    it('change neither who is asked next nor what the others see and are told, until a box is opened', () => {
      const dice = diceFrom(1863);
      let compared = 0;
      for (const { before, action } of plays) {
        // His own private actions belong to the secrets that he really has.
        if (before.holder === side || dice.draw(sample(15, 3)) > 0) continue;
        const real = before.position.state;
        const { secrets } = rules.imagine(scenario, referee.view(before.position, enemyOf(side)), dice);
        // The same hand, or the draws that follow would come from another deck.
        const other = withSecrets(real, side, { ...secrets[side], hand: real.secrets[side].hand });
        const outcomes = [real, other].map((state) => rules.apply(scenario, state, action, diceFrom(1)));
        if (outcomes.some(({ events }) => events.some(opens))) continue;
        // Whether a retreat can merge turns on the size of both armies, and all can see whether it did.
        if (action.type === 'retreat' && real.board.sleighs.some((s) => s?.area === action.path.at(-1)))
          continue;
        // A scout's report is for his own side alone.
        for (const viewer of outcomes.some(({ events }) => events.some(scouts)) ? others.slice(1) : others) {
          const [seen, seenOtherwise] = outcomes.map(({ state, events }) => ({
            view: rules.view(scenario, state, viewer),
            told: events.flatMap((event) => rules.witness(event, viewer) ?? []),
          }));
          deepStrictEqual(seenOtherwise, seen);
        }
        compared += 1;
      }
      expect(compared).toBeGreaterThan(sample(200, 1000));
    });

    /** The keys under which an event could carry a secret. */
    const TELLING = /^(card|units?|box|commanders?|juniors|reserve|hits|surplus|hand)$/;
    const keysIn = (value: unknown): string[] =>
      typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, item]) => [key, ...keysIn(item)])
        : [];

    it('are in no event but those of a battlefield, a laid card, a sleigh’s commander or an exposed box', () => {
      for (const viewer of others) {
        const telling = plays
          .flatMap(({ after }) => after.reports[viewer])
          .filter((event) => event.side !== enemyOf(side) && keysIn(event).some((key) => TELLING.test(key)));
        const known = 'commander-gone exposed fortune hits-taken laid promoted revealed took-command'.split(
          ' ',
        );
        expect([...new Set(telling.map(({ type }) => type))].filter((type) => !known.includes(type))).toEqual(
          [],
        );
        expect(telling.length).toBeGreaterThan(100);
      }
    });

    it('are kept from the table as they are from the enemy', () => {
      for (const { reports } of plays.map(({ after }) => after)) {
        const [enemy, table] = others.map((viewer) =>
          reports[viewer].filter((e) => e.side !== enemyOf(side)),
        );
        deepStrictEqual(table, enemy);
      }
    });
  });
});
