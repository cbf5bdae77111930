// Each prize as a part of the score: who has it, and who can get there, how soon and with how much.
import { edge, level, type Part } from '../../../ai/value';
import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import { type BySide, enemyOf, type Side } from '../../../engine/side';
import { SEA_CAP } from '../rules/orders';
import { objectiveSupply } from '../rules/special/supplied-objectives';
import { type Camp, helpAt, withHelp } from './armies';
import { type Forecast, forecast, sitesOf } from './forecast';
import type { Exposure } from './loss-parts';
import { type Position, TURN } from './position';
import { FAR, lossRateOf, paidOf, type Prize, prizesOf } from './prizes';

/** How much a force counts at each distance, and how much a prize draws it. */
const FADE = Array.from({ length: 4 * FAR }, (_, links) => 0.84 ** links);
const DRAW = FADE.map((share) => share * share);

/** What one side can bring to bear on a prize. `draws` is how much all the prizes draw each of its columns. */
function pressureOn(prize: Prize, worth: number, position: Position, side: Side, draws: readonly number[]) {
  const { army, columns, turnsLeft, cap } = position.sides[side];
  const enemy = position.sides[enemyOf(side)].army;
  let post: Camp | undefined;
  let [there, horse, hasSailed] = [0, FAR, false];
  for (const camp of army.camps) {
    const away = prize.away[camp.area] ?? FAR;
    if (camp.wait > 0) continue;
    if (camp.cavalry > 0.5) horse = Math.min(horse, away);
    if (away > 0) continue;
    there = Math.max(there, camp.infantry, prize.cavalryToo ? camp.cavalry : 0);
    if (!post || camp.sp > post.sp) post = camp;
  }
  let [soon, blocks, cost, later, far, share, nearest, open, trek] = [0, 0, 0, 0, 0, 0, FAR, 0, 0];
  for (let index = 0; index < columns.length; index++) {
    const { camp, reach, sails } = at(columns, index);
    const away = prize.away[camp.area] ?? FAR;
    let links = away === 0 ? 0 : Math.max(away, camp.pace + 2 - Number(away > camp.pace));
    for (const area of away > 0 && away <= camp.pace ? prize.areas : []) {
      const steps = reach[area] ?? 0;
      if (steps > 0) links = Math.min(links, steps);
      if (steps > 0 && camp.wait < 1 && !enemy.campAt[area]?.sp) open = Math.max(open, camp.infantry);
    }
    const isSoon = links > 0 && links <= camp.pace && camp.wait < 1;
    if (isSoon && turnsLeft > 0) {
      soon += camp.mobile;
      blocks += camp.marchers;
      cost += camp.marchers * (links < camp.pace ? 0.5 : 1);
    }
    // One block can come by sea.
    if (sails && prize.hasPort && links > camp.pace && turnsLeft > 0 && !hasSailed) {
      hasSailed = true;
      soon += camp.mobile / Math.max(1, camp.marchers);
      blocks += 1;
      cost += at(SEA_CAP, 0);
      nearest = Math.min(nearest, TURN);
      if (prize.areas.length === 1 && !enemy.campAt[at(prize.areas, 0)]?.sp)
        open = Math.max(open, camp.infantry);
    }
    links = Math.round(links * Math.min(1, TURN / camp.pace) + TURN * camp.wait);
    trek += camp.mobile * Math.min(links, 18);
    if (links > TURN * turnsLeft) continue;
    later += camp.mobile * clamp((8 - links) / 4);
    far += camp.mobile * (FADE[links] ?? 0);
    share += (camp.mobile * worth * (DRAW[away] ?? 0)) / (draws[index] ?? 1);
    if (camp.infantry > 0.4) nearest = Math.min(nearest, links);
  }
  const afforded = Math.min(1, cap / (cost + 0.01));
  const garrison = post?.garrison ?? 0;
  return {
    post,
    there,
    horse,
    here: post?.sp ?? 0,
    soon: soon * afforded,
    blocks: blocks * afforded,
    later: later + garrison,
    far: far + garrison,
    share: share + garrison,
    nearest,
    open: turnsLeft > 0 ? open : 0,
    trek: trek / (army.mobile + 0.1),
  };
}

type Pressure = ReturnType<typeof pressureOn>;

const [NO_ATTACK, UNOPPOSED] = [0, 1].map((wins) => ({ wins, suffers: 0, inflicts: 0 })) as [
  Forecast,
  Forecast,
];

/** How one side's next turn would fare in clearing the prize of the other. */
function attackOn(
  position: Position,
  { soon, blocks }: Pressure,
  { post }: Pressure,
  holder: Side,
): Forecast {
  if (soon < 0.3) return NO_ATTACK;
  if (!post) return UNOPPOSED;
  const { scenario, sides } = position;
  const help = helpAt(scenario.map, sides[holder].army, post.area, sides[holder].helps);
  return forecast(soon, blocks, blocks / 2, withHelp(post, help), at(sitesOf(scenario), post.area));
}

/** `unscored` is the part of its amount that the ledger does not show yet. */
export function placeParts(
  position: Position,
  exposure: BySide<Exposure>,
): { parts: Part[]; unscored: number } {
  const { scenario, state, sides, battles, next, nextTurn } = position;
  const prizes = prizesOf(scenario);
  const paid = paidOf(scenario, state.awards);
  const lefts = prizes.map(({ kind, left }, index) =>
    kind === 'spoil' && paid[index] ? 0 : (left[nextTurn] ?? 0),
  );
  const worths = prizes.map(
    ({ kind }, index) => at(lefts, index) * (kind === 'bounty' || kind === 'capital' ? 0.5 : 1),
  );
  const drawsOn = (side: Side) =>
    sides[side].columns.map(({ camp }) => {
      let draw = 0.01;
      prizes.forEach(
        ({ away }, index) => (draw += (worths[index] ?? 0) * (DRAW[away[camp.area] ?? FAR] ?? 0)),
      );
      return draw;
    });
  const draws = { union: drawsOn('union'), confederate: drawsOn('confederate') };
  const wagons = objectiveSupply(scenario, { ...position.ground, almanac: state.almanac });
  const scale = (sides.union.army.mobile + sides.confederate.army.mobile) / 8 + 1;
  const size = (sp: number) => 2 * level(sp, scale) - 0.5;
  const total = worths.reduce((all, worth) => all + worth, 0.01);
  let unscored = 0;

  /** What the side that moves next stands to gain at each prize. */
  const chances = prizes.map(() => 0);

  const parts = prizes.map((prize, index): Part & { inputs: number[] } => {
    const { kind, side, isHeld, areas, left } = prize;
    const [area, stake, worth] = [at(areas, 0), side === 'union' ? 1 : -1, at(worths, index)];
    const [enemy, turnsLeft, range] = [enemyOf(side), sides[side].turnsLeft, at(lefts, index)];
    if (range === 0 && kind === 'spoil') return { kind, stake, amount: at(paid, index), range, inputs: [] };
    const ours = pressureOn(prize, worth, position, side, draws[side]);
    const theirs = pressureOn(prize, worth, position, enemy, draws[enemy]);
    const battle = battles.find((each) => prize.away[each.area] === 0);
    const held = Number(state.control[area] === side);
    const taken =
      battle && state.active !== side ? 1 - theirs.there : Math.max(held, battle ? ours.there : 0);
    const has = isHeld ? taken * (battle && state.active !== side ? held : 1) : ours.there;
    const isFed =
      scenario.suppliedObjectives?.side !== side ||
      kind !== 'objective' ||
      wagons(area) ||
      (!!battle && !!scenario.map.roads[area]?.some(wagons));
    const counts = isFed || (side !== state.active && !!state.almanac?.stocked.includes(area));
    const isOver = sides[next].turnsLeft === 0;
    let amount = at(paid, index);
    if (position.isCounted)
      amount +=
        kind === 'objective' ? range * held * Number(isFed || !!state.almanac?.stocked.includes(area)) : 0;
    else if (kind === 'bounty') amount += has * ((left[state.turn] ?? 0) - range);
    else amount += range * has * Number(counts || turnsLeft > 0);
    unscored += stake * (amount - at(paid, index));

    const { walls, holdsOut } = at(sitesOf(scenario), area);
    const holder = has > 0.5 ? ours.post : theirs.post;
    const attack = attackOn(position, ours, theirs, enemy);
    const counter = attackOn(position, theirs, ours, side);
    const inputs = [
      has,
      battle ? 4 * battle.wins * (1 - battle.wins) : 0,
      Number(next === side),
      Number(scenario.campaign.first === side),
      1 / (0.5 + turnsLeft),
      Math.min(turnsLeft, 15) / 8 - 0.5,
      clamp((TURN * turnsLeft - ours.nearest) / 9, -1, 1),
      size(ours.here),
      size(theirs.here),
      size(ours.soon),
      size(theirs.soon),
      size(ours.later),
      size(theirs.later),
      size(ours.share),
      size(theirs.share),
      edge(ours.here + ours.soon, theirs.here + theirs.soon, 2),
      edge(ours.later, theirs.later, 2),
      edge(ours.far, theirs.far, 2),
      edge(ours.share, theirs.share, 2),
      edge(sides[side].army.mobile, sides[enemy].army.mobile, 2) * 2,
      attack.wins,
      counter.wins,
      edge(attack.inflicts, attack.suffers),
      edge(counter.inflicts, counter.suffers),
      2 * level(worth / lossRateOf(scenario, enemy), 8) - 1,
      ours.open,
      3 / (1.5 + ours.nearest) - 0.5,
      3 / (1.5 + theirs.nearest) - 0.5,
      ours.trek / 6 - 1,
      theirs.trek / 6 - 1,
      kind === 'spoil'
        ? prize.cavalryToo
          ? 4 / (2 + ours.horse)
          : 0
        : areas.length > 1
          ? 3 / areas.length
          : walls / 2 + Number(holdsOut) / 2,
      holder ? holder.dug / (holder.blocks + 0.1) : 0,
      Math.sqrt(worth / total) * 2 - 0.5,
      edge(prize.fromHome[enemy], prize.fromHome[side], 2),
      Number(isFed && (!ours.post || sides[side].isFed(ours.post.area))) - 1,
      exposure[side].net / 4,
      exposure[enemy].net / 4,
    ];
    const isSpent =
      isOver || (kind === 'spoil' && has > 0.99 && !battle) || (kind === 'capital' && position.isOutright);
    const mover = next === side ? (has < 0.5 ? attack : NO_ATTACK) : has > 0.5 ? counter : NO_ATTACK;
    chances[index] = worth * mover.wins;
    return {
      kind: kind === 'objective' && has > 0.5 ? 'taken' : kind,
      stake,
      amount,
      range: isSpent ? 0 : range,
      inputs,
    };
  });
  const richest = Math.max(0.5, ...chances);
  parts.forEach(({ inputs }, index) => inputs.push(at(chances, index) / richest, level(richest, 4)));
  return { parts, unscored };
}
