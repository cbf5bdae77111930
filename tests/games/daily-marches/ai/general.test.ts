import { describe, expect, it } from 'vitest';
import { IDEAS, type Style } from '../../../../src/ai/general';
import { playOut } from '../../../../src/ai/play-out';
import { playerFor } from '../../../../src/ai/players';
import { findCampaign, shippedCampaigns } from '../../../../src/campaign/catalogue';
import { bySide } from '../../../../src/engine/side';
import { general } from '../../../../src/games/daily-marches/ai';
import { jobsOf } from '../../../../src/games/daily-marches/ai/jobs';
import { survey } from '../../../../src/games/daily-marches/ai/survey';
import { tactics } from '../../../../src/games/daily-marches/ai/tactics';
import weights from '../../../../src/games/daily-marches/ai/weights.json';
import { type MarchTypes, rules } from '../../../../src/games/daily-marches/rules';
import { askedOf } from '../../../../src/games/daily-marches/rules/decision';
import { hasPlayer, refereeFor, type Setup } from '../../../../src/games/registry';
import { sample } from '../../../sample';
import { diceFrom } from '../../random-games';
import { type Example, example } from '../rules/support/example';
import { march, move } from '../rules/support/orders';
import {
  CAVALRY,
  confederate,
  crossed,
  leader,
  river,
  road,
  type Sketch,
  union,
} from '../rules/support/sketch';

const CAMPAIGNS = shippedCampaigns().filter(
  ({ ruleset }) => ruleset === 'daily-marches',
) as Setup<MarchTypes>[];

const OWN_IDEAS = IDEAS.filter((idea) => hasPlayer('daily-marches', idea));

describe.each(CAMPAIGNS)('in $campaign.id', (setup) => {
  const referee = refereeFor(setup);
  const { scenario } = referee;
  const quick = (_, look, dice) => tactics.quick(scenario, look(), dice);

  it('every candidate is legal, and every position is described in the same way', () => {
    const dice = diceFrom(1);
    const shapes = new Set<string>();
    for (let seed = 1; seed <= sample(1, 10); seed++) {
      const watch = (before) => {
        if (dice.draw(sample(4, 1)) > 0) return;
        const view = referee.viewOfAsked(before);
        for (const { actions, gain } of tactics.candidates(scenario, view, dice)) {
          expect(gain).not.toBeNaN();
          expect(rules.refusal(scenario, view, actions[0]), JSON.stringify(actions)).toBeNull();
        }
        const { parts } = tactics.features(scenario, before.position.state);
        shapes.add(parts.map(({ kind, stake }) => `${kind} ${stake}`).join());
        for (const { kind, inputs } of parts.filter(({ range }) => range > 0))
          expect(inputs.filter((input) => Math.abs(input) < 10)).toHaveLength(weights[kind].inputs);
      };
      const { last } = playOut(referee, seed, watch, { union: quick, confederate: quick });
      const { lead } = tactics.features(scenario, last.position.state);
      expect(lead > 0 ? 'union' : 'confederate').toBe(last.view.result?.winner);
    }
    expect(shapes.size).toBe(1);
  });

  it.each(sample(OWN_IDEAS.slice(1, 2), OWN_IDEAS))('%s plays to a result against random play', (idea) => {
    const players = {
      union: playerFor(general, referee, 'random'),
      confederate: playerFor(general, referee, idea),
    };
    expect(playOut(referee, 1, undefined, players).last.view.result).not.toBeNull();
  });
});

it('plays a renamed copy of a campaign exactly as it plays the campaign', () => {
  const setup = findCampaign('monocacy-1864') as Setup<MarchTypes>;
  const units = setup.campaign.units.map((unit, index) => ({ ...unit, name: `Unit ${index}` }));
  const [first, second] = [setup, { ...setup, campaign: { ...setup.campaign, id: 'copy', units } }].map(
    (each) => {
      const referee = refereeFor(each);
      const players = bySide(() => playerFor(general, referee, 'normal'));
      return playOut(referee, 5, undefined, players).last.position;
    },
  );
  expect(second).toEqual(first);
});

describe('the general', () => {
  const answer = ({ scenario, state }: Example, style: Style = 'hard') =>
    general(scenario, rules.view(scenario, state, askedOf(state)!.side), style, diceFrom(1));

  const forTown = (sketch: Sketch) =>
    example({
      turns: 1,
      roads: [road('4410-4425')],
      scoring: [
        { for: 'control', side: 'union', hexes: '4420', vp: 10 },
        { for: 'losses', side: 'union', vp: -1 },
        { for: 'losses', side: 'confederate', vp: 1 },
      ],
      victory: { side: 'union', levels: [-5, 0, 5, 10, 15] },
      ...sketch,
    }).give('union');

  it('leads two divisions towards the objective, rather than marching one', () => {
    const game = forTown({
      units: [union('first', 8, '4412'), union('second', 8, '4413'), confederate('guard', 6, '4420')],
      leaders: [leader('chief', 'union', 'first')],
    });
    expect(answer(game)).toMatchObject([{ type: 'lead' }]);
  });

  it('with the idea of taking empty places, sends only the nearest unit, and only to an empty one', () => {
    const units = [union('far', 8, '4412'), union('near', 3, '4418')];
    const takers = ({ scenario, state }: Example) =>
      [...jobsOf(survey(scenario, state), 'union', 'take-empty')].flatMap(([id, { defends }]) =>
        defends ? [] : state.units[id].hex,
      );
    const empty = forTown({ units });
    expect(takers(empty)).toEqual([empty.hex('4418')]);
    expect(takers(forTown({ units: [...units, confederate('guard', 2, '4420')] }))).toEqual([]);
  });

  it('with the idea of holding the objectives, marches to sit in the one that it must defend', () => {
    const game = forTown({ units: [union('first', 8, '4412'), confederate('guard', 6, '4422')] });
    const jobs = [...jobsOf(survey(game.scenario, game.state), 'confederate', 'hold-objectives').values()];
    expect(jobs.map(({ away, defends }) => [away[game.hex('4420')], defends])).toEqual([[0, true]]);
  });

  it('attacks a weak guard in the objective', () => {
    const game = forTown({ units: [union('first', 12, '4418'), confederate('guard', 2, '4420')] });
    expect(answer(game.play(march('first'), 6))).toMatchObject([
      { type: 'attack', target: game.hex('4420') },
    ]);
  });

  it('does not throw a brigade at an army in its works', () => {
    const game = forTown({
      units: [union('first', 3, '4418'), confederate('guard', 20, '4420', { works: 'breastworks' })],
    });
    expect(answer(game.play(march('first'), 6))).toMatchObject([{ type: 'move' }]);
  });

  it('orders a pontoon where the river has no crossing, and only where it has none', () => {
    const sketch: Sketch = {
      turns: 2,
      roads: [],
      units: [union('first', 8, '4417')],
      sides: { union: { pontoons: [{ river: 'any', most: 1 }] }, confederate: {} },
    };
    expect(answer(forTown({ ...sketch, rivers: [river()] }))).toMatchObject([{ type: 'lay' }]);
    expect(answer(forTown({ ...sketch, ...crossed('bridge') }))).toMatchObject([{ type: 'march' }]);
  });

  it('does not wait out a day on which it could march', () => {
    const game = forTown({ turns: 3, units: [union('first', 8, '4410')] });
    for (const style of ['easy', 'normal', 'hard'] as const)
      expect(answer(game, style)[0].type).toBe('march');
  });

  it('retires cavalry before infantry that would rout it', () => {
    const game = forTown({ units: [union('first', 12, '4414'), confederate('picket', 1, '4416', CAVALRY)] });
    game.play(march('first'), 6).play(move('first', '4415'));
    expect(answer(game)).toMatchObject([{ type: 'retreat' }]);
  });
});
