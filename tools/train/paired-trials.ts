// Finding a campaign's maxims by trial: each pair of games has the same dice, and opposite changes to every maxim.
import { actionsUnder } from '../../src/games/blocks/ai';
import { SEASONED } from '../../src/games/blocks/ai/doctrine';
import type { Maxims } from '../../src/games/blocks/ai/maxims';
import { playOut } from '../../src/ai/play-out';
import { planner } from '../../src/ai/players';
import { clamp } from '../../src/engine/clamp';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { sum } from '../../src/engine/lists';
import type { Referee } from '../../src/engine/referee';
import { type BySide, bySide, type Side } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { Event } from '../../src/games/blocks/rules/events';
import { ledger } from '../../src/games/blocks/rules/victory';

/** How far each maxim is changed for a trial: enough to alter a few choices, and too little to spoil a game. */
const TRIAL: Maxims = {
  objectiveGained: 0.3,
  objectiveLost: 0.3,
  capitalGained: 0.2,
  capitalLost: 0.2,
  bountyGained: 0.2,
  bountyLost: 0.2,
  ownCamp: 0.35,
  enemyCamp: 0.35,
  siegeLaid: 0.25,
  siegeFeared: 0.15,
  toll: 0.2,
  objectiveHeld: 0.24,
  ownBounty: 0.4,
  enemyBounty: 0.55,
  ownSp: 0.13,
  enemySp: 0.13,
  pennedSp: 0.065,
  unity: 1,
  picket: 0.25,
  raid: 0.15,
  attack: 0.2,
  sureAttack: 0.3,
  confidence: 0.33,
};

/** Beyond about this many VP from par, a wider margin counts for little. */
const MARGIN = 8;
/** What a lucky hit or a lucky morale roll in mid-campaign comes to be worth, in VP. Fitted to Valley games. */
const LUCK = 0.6;

const signOf = (side: Side) => (side === 'union' ? 1 : -1);

const eachMaxim = (figure: (name: keyof Maxims) => number): Maxims =>
  (Object.keys(TRIAL) as (keyof Maxims)[]).reduce((all, name) => ({ ...all, [name]: figure(name) }), TRIAL);

/** Plays a pair of games, and moves each side's maxims towards those that served it better. */
export function tuneOnPair(
  referee: Referee<BlockTypes>,
  maxims: BySide<Maxims>,
  seed: number,
  rate: number,
): BySide<Maxims> {
  const dice = new SeededDice(seedFrom(-seed));
  const change = bySide(() => eachMaxim((name) => (2 * dice.draw(2) - 1) * TRIAL[name]));
  const changed = (times: (side: Side) => number) =>
    bySide((side) => eachMaxim((name) => maxims[side][name] + times(side) * change[side][name]));
  const unionScore = (times: number) =>
    scoreOf(
      referee,
      changed(() => times),
      seed,
    );
  const gain = (unionScore(1) - unionScore(-1)) / 2;
  return changed((side) => signOf(side) * rate * gain);
}

/** How well the Union did, less what it owed to the dice. */
function scoreOf(referee: Referee<BlockTypes>, maxims: BySide<Maxims>, seed: number): number {
  const { scenario } = referee;
  const { turns, victory } = scenario.campaign;
  const doctrine = { ...SEASONED, budget: 600, oversights: 2, maxims: () => maxims };
  const players = bySide(() =>
    planner(referee, (view, dice) => actionsUnder(doctrine, scenario, view, dice)),
  );
  let luck = 0;
  let suddenMargin = 0;
  const { last } = playOut(
    referee,
    seed,
    ({ view }, _, { reports }) => {
      // Early luck has longer to tell.
      luck += (1.6 - (1.2 * view.turn) / turns) * sum(reports.table, unionLuckIn);
      for (const event of reports.table)
        if (event.type === 'game-over' && event.suddenDeath !== null)
          suddenMargin = 2 * MARGIN * signOf(event.result.winner);
    },
    players,
  );
  const { totals } = ledger(scenario, last.view);
  const margin = suddenMargin || totals.union - totals.confederate - victory.par;
  return MARGIN * Math.tanh(margin / MARGIN) - LUCK * luck;
}

/** Its mean is nothing, whatever the generals do, so taking it away hides no skill. */
export function unionLuckIn(event: Event): number {
  const sixes = (faces: readonly number[]) => sum(faces, (face) => Number(face === 6) - 1 / 6);
  if (event.type === 'round')
    return sixes(event.volleys.union.faces) - sixes(event.volleys.confederate.faces);
  if (event.type === 'pursuit') return signOf(event.side) * sixes(event.faces);
  if (event.type !== 'morale') return 0;
  const chance = clamp((event.difference + event.odds + 1) / 6);
  return signOf(event.side) * (chance - Number(event.broke));
}
