// This game's own secrets, by name. What holds for every game is in tests/contract.
import { describe, expect, it } from 'vitest';
import { drawFrom, shuffled } from '../../../../src/engine/dice';
import type { Moment } from '../../../../src/engine/referee';
import { enemyOf, SIDES } from '../../../../src/engine/side';
import type { BlockTypes } from '../../../../src/games/blocks/rules';
import { diceFrom, forMoments, type Play, playsOf, VIEWERS } from '../../random-games';
import { sample } from '../../../sample';
import { CAMPAIGNS } from './support/campaigns';

const byStep = ({ position: { state } }: Moment<BlockTypes>) => `${state.active} ${state.step}`;

const PLAYED = CAMPAIGNS.map((each) => ({
  ...each,
  plays: playsOf(each.referee, sample(12, 40)),
}));

it('samples every step of the rules', () => {
  const steps = PLAYED.flatMap(({ plays }) => plays.map(({ after }) => after.moment.position.state.step));
  expect([...new Set(steps)].sort().join(' ')).toBe(
    'arrival deployment drafts going-home main-force next-battle orders over press-on raiders reaction reaction-failed reinforcements replacements retreat stand',
  );
});

describe.each(PLAYED)('$id', ({ referee, plays }) => {
  const { rules, scenario } = referee;

  if (scenario.bans.length > 0)
    it.each(VIEWERS)(
      'a state imagined by the %s has infantry only where the public bans allow, and where they demand',
      (viewer) => {
        forMoments(
          plays,
          (moment) => `${byStep(moment)} ${moment.view.bans}`,
          sample(50, 500),
          ({ position }, dice) => {
            const { state } = referee.imagine(referee.view(position, viewer), dice);
            scenario.bans.forEach(({ side, lasts, watched }, index) => {
              const invaded = state.blocks.some(
                (b) => b.side !== side && b.kind === 'infantry' && watched.has(b.area),
              );
              if (lasts === 'until' && state.bans[index]) expect(invaded).toBe(false);
              if (lasts === 'while' && state.active === side && state.step === 'orders')
                expect(invaded).toBe(state.bans[index]);
            });
          },
        );
      },
    );

  it.each(SIDES)(
    'shows nothing of which %s block is which, how strong it is or who rides with it',
    (side) => {
      forMoments(plays, byStep, sample(30, 400), ({ position }, dice) => {
        const state = structuredClone(position.state);
        const hidden = state.blocks.filter(
          (b) => b.side === side && !b.faceUp && ['afield', 'raiding'].includes(b.status),
        );
        const places = shuffled(dice, hidden).map(({ status, area, entrenched, approach }) => ({
          status,
          area,
          entrenched,
          approach,
        }));
        hidden.forEach((block, index) => {
          const secrets = {
            sp: dice.roll(),
            returns: dice.roll(),
            onward: dice.draw(3),
            ordered: dice.roll() > 3,
            probed: dice.roll() > 3,
          };
          Object.assign(block, places[index], secrets);
        });
        state.leaders = state.leaders.map((mount) =>
          hidden.some(({ id }) => id === mount) ? drawFrom(dice, hidden).id : mount,
        );
        for (const block of state.blocks.filter((b) => b.side === side && b.status === 'due'))
          block.returns = dice.roll();
        state.owed = state.owed.map((steps, index) =>
          scenario.reinforcements[index].side === side ? dice.draw(4) : steps,
        );
        if (scenario.rations?.side === side) state.rations = state.blocks.map(() => dice.draw(4));
        state.reports = state.reports?.filter((report) => report.side !== side);
        if (state.active === side)
          state.command = { ...state.command, cap: dice.roll(), drafts: dice.roll() };

        for (const viewer of [enemyOf(side), 'table'] as const) {
          expect(rules.view(scenario, state, viewer)).toEqual(referee.view(position, viewer));
        }
      });
    },
  );

  describe('the events that a viewer is given', () => {
    const NAMING = 'block blocks found garrison struck steps'.split(' ');
    const HARMLESS =
      'area cap count dice die difference faces from index leader leaders left links modifier needed odds path returns round sp suddenDeath to turn vp'.split(
        ' ',
      );

    /** The blocks that a value names. A number under an unknown key fails, so that a new field cannot slip by. */
    function namedIn(value: unknown, key = ''): number[] {
      if (Array.isArray(value)) return value.flatMap((item) => namedIn(item, key));
      if (typeof value === 'object' && value !== null) {
        // Outside a list, `steps` is a count.
        return Object.entries(value).flatMap(([k, item]) =>
          k === 'steps' && !Array.isArray(item) ? [] : namedIn(item, k),
        );
      }
      if (typeof value !== 'number' || HARMLESS.includes(key)) return [];
      if (!NAMING.includes(key)) throw new Error(`Does "${key}" name a block?`);
      return [value];
    }

    /** Worked out from the action and the positions, since the events are what is on trial. */
    function isShown({ before, action, after }: Play<BlockTypes>, id: number) {
      const [was, now] = [before.position.state.blocks[id], after.moment.position.state.blocks[id]];
      if (was.faceUp) return true;
      // The order of battle says which blocks are to come, and both players see a stack grow.
      if (was.status === 'due') return now.status !== 'due';
      if (scenario.capitulations.some(({ area }) => area === was.area) && now.status === 'lost') return true;
      if (action.type === 'fight') return was.area === action.area;
      if (action.type === 'probe') return was.area === action.area && (now.faceUp || now.status === 'lost');
      if (action.type === 'expedition') return action.block === id;
      // A dummy vanishes, and a screen with nowhere to go surrenders.
      return action.type === 'move' && was.area === action.path.at(-1) && now.status === 'lost';
    }

    it.each(VIEWERS)('name no hidden enemy block to the %s', (viewer) => {
      const named = plays.flatMap((play) =>
        play.after.reports[viewer].flatMap((event) =>
          namedIn(event)
            .filter((id) => scenario.units[id].side !== viewer)
            .map((id) => ({ event, shown: isShown(play, id) })),
        ),
      );
      expect(named.filter(({ shown }) => !shown).slice(0, 3)).toEqual([]);
      expect(named.length).toBeGreaterThan(0);
    });

    it('tell the table only what both sides are told', () => {
      for (const { after } of plays.filter((_, index) => index % sample(40, 10) === 0)) {
        for (const side of SIDES) {
          const ofEnemy = (viewer: typeof side | 'table') =>
            after.reports[viewer].filter((event) => event.side !== side);
          expect(ofEnemy('table')).toEqual(ofEnemy(side));
        }
      }
    });
  });

  const lee = scenario.leaders.findIndex(({ name }) => name === 'Lee');
  if (lee >= 0)
    it('asks Lee after every attack, wherever he is', () => {
      const attacks = plays.filter(
        ({ before: { view }, action }) =>
          action.type === 'end-orders' &&
          view.active === 'union' &&
          view.stacks.union.some((n, area) => n && view.stacks.confederate[area]),
      );
      expect(attacks.length).toBeGreaterThan(sample(6, 20));
      for (const { before, action, after } of attacks
        .slice(0, sample(10, 80))
        .filter((play) => play.after.moment.decision)) {
        const { state } = before.position;
        for (const { id } of state.blocks.filter(
          (b) => b.side === 'confederate' && b.kind === 'infantry' && b.status === 'afield',
        )) {
          const played = rules.apply(
            scenario,
            { ...state, leaders: state.leaders.with(lee, id) },
            action,
            diceFrom(1),
          );
          const view = rules.view(scenario, played.state, 'union');
          expect(rules.decision(scenario, view)).toEqual({ side: 'confederate', secret: true, choices: [] });
          expect(view).toEqual(referee.view(after.moment.position, 'union'));
        }
      }
    });
});
