// What the map tells the Union of the Confederate blocks that it has seen, as examples of play.
import { describe, expect, it } from 'vitest';
import type { Move } from '../../../../src/games/blocks/rules/actions';
import { estimateAt } from '../../../../src/games/blocks/rules/estimates';
import { oddsOfAttack } from '../../../../src/games/blocks/rules/odds';
import { defenceWords } from '../../../../src/games/blocks/ui/estimate-words';
import { probeChanceWords } from '../../../../src/games/blocks/ui/probe-words';
import { sightingsOf, tokensOn } from '../../../../src/games/blocks/ui/scene';
import { stacksOf } from '../../../../src/games/blocks/ui/stacks';
import { always, draw, fire, type Script } from '../../scripted-dice';
import { GETTYSBURG } from '../rules/support/campaigns';
import { Example } from '../rules/support/example';
import * as say from '../rules/support/orders';
import { setupOf, type Sketch } from '../rules/support/sketch';

class Watched extends Example {
  log = this.told('union');

  override play(said: say.Said, ...script: Script[]) {
    super.play(said, ...script);
    this.log = [...this.log, ...this.told('union')];
    return this;
  }

  get position() {
    return { scenario: this.scenario, view: this.view('union'), log: this.log, finalViews: null };
  }
  get slips() {
    return Object.fromEntries(
      sightingsOf(this.position).map(({ area, label }) => [this.nameOf(area), label]),
    );
  }
  /** What a screen reader says of the stack. */
  spoken(area: string) {
    return stacksOf(tokensOn(this.position), []).find((stack) => stack.area === this.area(area))?.label;
  }
  range(area: string) {
    const estimate = estimateAt(this.scenario, this.view('union'), this.log, this.area(area));
    return [estimate?.least, estimate?.most];
  }
  against(block: string, way: string) {
    const { scenario, view, log } = this.position;
    const move = say.march(block, way)(this) as Move;
    const estimate = estimateAt(scenario, view, log, move.path.at(-1)!);
    return defenceWords(scenario, view, estimate, oddsOfAttack(scenario, view, move, log));
  }
}

const watched = (sketch: Sketch) => new Watched(setupOf(sketch));
const GRADED = [{ rule: 'graded-probes', small: 6, medium: 18 }];

/** A probe turns up all that is in the town, and the Confederate is to move. */
const seen = (town: string, more: Sketch['confederate'] = {}) =>
  watched({ union: { ford: 'II 12, Buford cavalry 3' }, confederate: { town, ...more }, rules: GRADED })
    .play(say.probe('Buford', 'town'), always(6))
    .pass();

it('at Gettysburg, the army that was seen at Culpeper takes its strength to Manassas, and leaves no slip', () => {
  // With graded probes one good roll turns up all six blocks.
  const { campaign } = GETTYSBURG.setup;
  const game = new Watched(
    { ...GETTYSBURG.setup, campaign: { ...campaign, rules: [...campaign.rules, ...GRADED] } },
    1,
    1,
  );
  const pass = () => game.play(say.endOrders, always(1));
  game.play(say.shift('cs-stuart cs-jenkins', 'madison')).play(say.shift('cs-i-a cs-i-b', 'culpeper'));
  game.play(say.pair('cs-iii-a cs-iii-b', 'chancellorsville culpeper'));
  pass().play(say.probe('us-buford', 'culpeper'), 6).play(say.shift('us-buford us-gregg', 'falmouth'));
  pass().play(say.pair('cs-i-a cs-i-b cs-ii-a cs-ii-b cs-iii-a cs-iii-b', 'elk-run manassas'), always(1));
  expect(game.slips).toEqual({ manassas: 'Probably 52 SP, seen on turn 2' });
  expect(game.spoken('manassas')).toBe('6 hidden Confederate blocks; probably 52 SP in all');
});

describe('a stack that was seen', () => {
  it('keeps its strength and its date through every march', () => {
    const game = seen('Hill 12, Ewell 9').play(say.shift('Hill Ewell', 'hill')).pass(2);
    expect(game.slips).toEqual({ hill: 'Probably 21 SP, seen on turn 1' });
    expect(game.play(say.march('Hill Ewell', 'mill rear')).slips).toEqual({
      rear: 'Probably 21 SP, seen on turn 1',
    });
    expect(game.spoken('rear')).toBe('2 hidden Confederate blocks; probably 21 SP in all');
  });

  const split = () =>
    seen('Hill 12, Ewell 9, Hoke 2')
      .play(say.shift('Hill Ewell Hoke', 'hill'))
      .pass(2)
      .play(say.shift('Ewell', 'town'));

  it('gives each part a range when it splits face down, and the odds say so', () => {
    const game = split().pass();
    expect(game.slips).toEqual({
      town: '2 to 12 SP, part of 23 SP seen on turn 1',
      hill: '11 to 21 SP, part of 23 SP seen on turn 1',
    });
    expect(game.against('II', 'town')).toBe('2 to 12 SP, part of 23 SP seen on turn 1');
  });

  it('is whole again when the parts meet', () => {
    expect(split().pass(2).play(say.shift('Ewell', 'hill')).slips).toEqual({
      hill: 'Probably 23 SP, seen on turn 1',
    });
  });

  it('gives one part away when the other is seen', () => {
    const game = split().pass().play(say.probe('Buford', 'town'), always(6));
    expect(game.slips).toEqual({ hill: 'Probably 14 SP, seen on turn 1' });
  });

  it('says how much was seen when unseen blocks join it', () => {
    const game = seen('Hill 12', { mill: 'Early 4, Rodes 10' })
      .play(say.shift('Hill', 'hill'))
      .play(say.shift('Early', 'hill'));
    expect(game.slips).toEqual({ hill: '16 to 22 SP, 12 of them seen on turn 1' });
  });

  it('counts the losses of a battle, and follows the retreat and the next march', () => {
    const game = watched({ union: { ford: 'II 12' }, confederate: { town: 'Hill 12' } })
      .play(say.march('II', 'town'))
      .pass()
      .play(say.fight('town'), fire(4, 2), fire(4), 6, fire(1, 1));
    expect(game.play(say.shift('Hill', 'mill')).slips).toEqual({ mill: 'Probably 9 SP, seen on turn 1' });
  });
});

describe('a face-down block gives itself away', () => {
  const opening = (mill: string, more: Partial<Sketch> = {}) =>
    watched({
      roads: 'camp-ford-town-hill-mill-rear-far',
      union: { camp: 'II 12' },
      confederate: { mill },
      ...more,
    }).pass();

  it('as cavalry by a raid, and comes back as what it was', () => {
    const game = opening('Hill 12, Stuart cavalry 3').play(say.raid('Stuart'), 1);
    expect(game.range('mill')).toEqual([12, 12]);
    expect(game.pass(4).play(say.returnTo('Stuart', 'hill'), 4).range('hill')).toEqual([0, 0]);
  });

  it('by marching further than infantry can', () => {
    const game = opening('', { confederate: { far: 'Hill 12, Stuart cavalry 3' } });
    expect(game.play(say.march('Stuart', 'rear mill hill town')).range('far')).toEqual([12, 12]);
  });

  it('as no garrison by moving at all', () => {
    expect(opening('Hill 12, Guard garrison 4').play(say.shift('Hill', 'hill')).range('hill')).toEqual([
      12, 12,
    ]);
  });

  it('by staying in its trench', () => {
    expect(opening('Hill 12, Hoke 2 entrenched').play(say.shift('Hill', 'hill')).range('hill')).toEqual([
      12, 12,
    ]);
  });

  it('as none of those that have just come, which cannot move twice', () => {
    const game = opening('', { confederate: { rear: 'Hill 12', mill: 'Hoke 2' } });
    expect(game.play(say.shift('Hill', 'mill')).play(say.shift('Hoke', 'hill')).range('hill')).toEqual([
      2, 2,
    ]);
  });

  it('but a dummy looks like the corps that it leaves', () => {
    const game = opening('Hill 12, Ghost dummy').play(say.feint('Ghost', 'hill'));
    expect([game.range('mill'), game.range('hill')]).toEqual([
      [0, 12],
      [0, 12],
    ]);
  });
});

describe('a graded report', () => {
  const parted = () =>
    watched({
      union: { ford: 'II 12, Buford cavalry 2' },
      confederate: { hill: 'Hill 12, Hoke 4' },
      rules: GRADED,
    })
      .pass()
      .play(say.shift('Hill', 'town'))
      .pass();

  it('narrows the estimate and the odds, and goes with the stack', () => {
    const game = parted().play(say.probe('Buford', 'town'), 2);
    expect(game.against('II', 'town')).toBe('7 to 12 SP, probed on turn 2');
    expect(game.pass().play(say.march('Hill', 'hill mill')).slips).toEqual({
      mill: 'Reportedly 7 to 12 SP, probed on turn 2',
    });
  });

  it('is not believed if it cannot be true', () => {
    // False: cavalry, of which the enemy has none.
    expect(parted().play(say.probe('Buford', 'town'), 1, draw(0), draw(0)).range('town')).toEqual([4, 12]);
  });
});

it('a probe’s chance allows for the screen that is there, or may be', () => {
  const chance = (game: Watched) => {
    const probe = { type: 'probe', block: game.id('Buford'), area: game.area('town') } as const;
    return probeChanceWords(game.position, probe);
  };
  const facing = (confederate: Sketch['confederate'], rules?: object[]) =>
    watched({ union: { ford: 'II 12, Buford cavalry 4' }, confederate, rules });
  expect(chance(facing({ town: 'Hill 12' }))).toBe('50%');
  expect(chance(facing({ town: 'Hill 12, Stuart cavalry 3' }))).toBe('17%');
  expect(
    chance(facing({ hill: 'Hill 12, Stuart cavalry 3' }).pass().play(say.shift('Hill', 'town')).pass()),
  ).toBe('17–50%');
  expect(chance(facing({ town: 'Hill 12' }, GRADED))).toBe('83%');
});

it('a player’s own stack says its total', () => {
  expect(watched({ union: { ford: 'II 12, V 9' }, confederate: { town: 'Hill 12' } }).spoken('ford')).toMatch(
    /; 21 SP in all$/,
  );
});
