// What decided a game, in two sentences.
import { at, best, sum, unique } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { hasThresholds, type Result, type Scale, shortfallOf, standingOf } from '../../engine/result';
import { type BySide, enemyOf, type Side } from '../../engine/side';
import { capitalised, halves, listOf, NATION, oneStop } from '../common/words';
import { type AnyScore, isWorded, type Score } from './score';

/** Something that a side scored for. `what` follows "for": "taking the town on turn 4 and holding it". */
export interface Gain {
  what: string;
  vp: number;
}

/** A place that would have scored for a side, and that it did not hold at the end. */
export interface Miss {
  area: AreaId;
  name: string;
  vp: number;
}

export interface Story {
  gains: BySide<readonly Gain[]>;
  misses: BySide<readonly Miss[]>;
  history: History;
  /** What one kept score is made of: where it started, what was scored, and what the other side took away. */
  account?: { par: number; scored: number; taken: number };
  /** The sentence for a sudden end. */
  ending?: string;
  /** Whether it ended on a count of the points, before the last turn. */
  early?: boolean;
}

interface Told {
  type: string;
  side: Side | null;
  turn?: number;
  area?: AreaId;
}

/** When things happened, by a viewer's log. Each answer is a phrase with a space before it, or empty if he was not told. */
export function historyOf<Event extends Told>(
  log: readonly Event[],
  lastTurn: number,
  when: (turn: number) => string,
) {
  let turn: number | undefined;
  const dated = log.map((event) => {
    if (event.type === 'turn-began') turn = event.turn;
    return { event, when: turn === undefined ? '' : ` ${when(turn)}` };
  });
  const last = (type: string, area: AreaId, side?: Side) =>
    dated.findLast(
      ({ event }) => event.type === type && event.area === area && (!side || event.side === side),
    )?.when ?? '';
  return {
    dated,
    ended: ` ${when(lastTurn)}`,
    taken: (side: Side, area: AreaId) => last('captured', area, side),
    reverted: (area: AreaId) => last('reverted', area),
    foughtFor: (area: AreaId) => last('battle-opened', area),
  };
}

export type History = Omit<ReturnType<typeof historyOf>, 'dated'>;

const greatestFirst = <T extends { vp: number }>(gains: readonly T[]) =>
  gains.filter(({ vp }) => vp > 0).sort((a, b) => b.vp - a.vp);

/** Gains of a kind as one, which names the greatest: "taking A on turn 2, B on turn 5 and 3 other places". */
export function together(verb: string, gains: readonly { place: string; when: string; vp: number }[]): Gain {
  const sorted = greatestFirst(gains);
  const places = unique(sorted.map(({ place }) => place));
  const named = places
    .slice(0, places.length > 3 ? 2 : 3)
    .flatMap((name) => sorted.find(({ place }) => place === name) ?? []);
  const others = places.length - named.length;
  const isOneTime = named.every(({ when }) => when === named[0]?.when);
  const parts = named.map(({ place, when }, nth) => place + (when === named[nth + 1]?.when ? '' : when));
  const list =
    others > 0 ? `${isOneTime ? listOf(parts) : parts.join(', ')} and ${others} other places` : listOf(parts);
  return { what: `${verb} ${list}`, vp: sum(gains, ({ vp }) => vp) };
}

/** The side that keeps the score, or that par obliges to lead. */
const bearerOf = (scale: Scale): Side =>
  hasThresholds(scale) ? scale.side : scale.par < 0 ? 'confederate' : 'union';

/** Where one side keeps the score, the other can only take from it. */
const verbOf = ({ scale }: Score, side: Side) =>
  hasThresholds(scale) && side !== scale.side ? 'took away' : 'scored';

/** The best place that the winner kept from the loser. One that was fought over counts for more. */
function denial({ misses, history }: Story, winner: Side, { unit }: Score): Gain | undefined {
  const loser = enemyOf(winner);
  const isContested = (area: AreaId) => !!(history.taken(loser, area) || history.foughtFor(area));
  const miss = best(greatestFirst(misses[loser]), ({ area, vp }) => (isContested(area) ? 2 * vp : vp));
  if (!miss) return undefined;
  const { area, name, vp } = miss;
  const regained = history.taken(winner, area) || history.reverted(area);
  const prize = `${name} (${unit(vp)})`;
  return { what: regained ? `got ${prize} back${regained}` : `kept ${prize} from the ${NATION[loser]}`, vp };
}

/** The two things that did most for the winner. The side that par favours wins as much by what it keeps. */
function deedsOf(story: Story, winner: Side, score: Score): string {
  const verb = verbOf(score, winner);
  const scored = ({ what, vp }: Gain) => ({ what: `${verb} ${score.unit(vp)} for ${what}`, vp });
  const kept = winner !== bearerOf(score.scale) && denial(story, winner, score);
  const [first, second] = greatestFirst([...(kept ? [kept] : []), ...story.gains[winner].map(scored)]);
  if (!first) return 'had only to hold its ground, and did';
  if (!second) return first.what;
  return `${first.what}, and ${first === kept ? second.what : second.what.replace(`${verb} `, '')}`;
}

export function reasonFor(result: Result, score: AnyScore): string {
  if (isWorded(score)) return score.reason(result);
  const { winner } = result;
  const loser = enemyOf(winner);
  const { leads, scale, unit } = score;
  const story = score.story();
  const { ended } = story.history;
  const [won, lost] = [`the ${NATION[winner]}`, `the ${NATION[loser]}`];
  const standing = standingOf(leads, scale, score.step);
  const isLevel = !standing?.margin;
  const leader = standing?.leader ?? winner;
  const margin = `${leads[0] < leads[1] ? 'at least ' : ''}${halves(standing?.margin ?? 0)}`;
  const chiefGain = (side: Side) =>
    greatestFirst(story.gains[side]).map(({ what, vp }) => `${unit(vp)} for ${what}`)[0];
  const sentences = (...parts: string[]) => oneStop(parts.map((part) => `${capitalised(part)}.`).join(' '));

  if (result.resigned) {
    const stood = isLevel
      ? leads[0] < leads[1]
        ? 'about level'
        : 'level'
      : `${leader === winner ? 'behind' : 'ahead'} by ${margin}`;
    const gain = chiefGain(leader);
    const done = verbOf(score, leader).replace('took', 'taken');
    const cause = gain ? `, ${leader === winner ? `and ${won} had` : 'having'} ${done} ${gain}` : '';
    return sentences(`${lost} resigned`, `it was ${stood}${ended}${cause}`);
  }
  if (story.ending && !story.early) {
    const points =
      leader === winner
        ? `it was also ahead on points, by ${margin}`
        : `that undid ${lost}’s lead of ${margin} on points`;
    return sentences(story.ending, isLevel ? 'the sides were level on points' : points);
  }
  const deeds = `${won} ${deedsOf(story, winner, score)}`;
  if (story.ending) return sentences(story.ending, deeds);
  if (hasThresholds(scale)) {
    const needed = unit(at(scale.levels, 2));
    const { par = 0, scored = 0, taken = 0 } = story.account ?? {};
    const parts = [
      ...(par === 0 ? [] : [`a start of ${halves(par)}`]),
      ...(scored === 0 ? [] : [`${halves(scored)} scored`]),
      ...(taken === 0 ? [] : [`${halves(taken)} taken away`]),
    ];
    const account = par !== 0 || parts.length > 1 ? `: ${listOf(parts)}` : '';
    const keeper = scale.side === loser ? lost : 'it';
    return sentences(
      deeds,
      `${keeper} needed ${needed} to win, and ended with ${halves(leads[0])}${account}`,
    );
  }
  const answer = chiefGain(loser);
  const short = halves(shortfallOf(loser, leads[0], scale, score.step));
  const handicap =
    scale.par === 0 ? '' : `, even with the start of ${unit(Math.abs(scale.par))} that it was given`;
  const behind =
    loser === bearerOf(scale)
      ? `ended ${short} short of the lead that it needed`
      : `lost by ${margin}${handicap}`;
  const outcome = isLevel ? 'only drew level with par, and a tie goes to the Confederacy' : behind;
  return sentences(
    story.early ? `the campaign ended early,${ended}: ${deeds}` : deeds,
    answer
      ? `${lost}’s chief gain was ${answer}, but it ${outcome}`
      : `${lost} made no lasting gain, and ${outcome}`,
  );
}
