// The computer is seated as in any game, and the game is changed behind its back.
import 'fake-indexeddb/auto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Plan } from '../../src/ai/plan';
import { playOut } from '../../src/ai/play-out';
import { playerFor } from '../../src/ai/players';
import { think } from '../../src/ai/think';
import { drawFrom, drawSeed, type Seed } from '../../src/engine/dice';
import { type Level, LEVELS } from '../../src/engine/level';
import type { Moment, Position } from '../../src/engine/referee';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { bySeat, seatOf } from '../../src/engine/seat';
import { bySide } from '../../src/engine/side';
import { GAME_NAMES } from '../../src/games/registry';
import { Match } from '../../src/play/match';
import { openStore } from '../../src/storage/database';
import { CAMPAIGNS, type Subject } from '../contract/campaigns';
import { diceFrom, digestOf, offeredBy } from '../games/random-games';
import { LONG, sample } from '../sample';
import { begunFrom, withSummary } from '../storage/played';
import { GENERALS } from './generals';

type T = RulesetTypes;

/** What the computer is asked. The stored position is within its reach too, though a fair one never looks. */
type Mind = (view: T['view'], level: Level, seed: Seed, stored: Position<T>) => Plan<T>;

/** How a position comes to a choice. Whatever chance is not the game's own comes from `luck`. */
type Path = (moment: Moment<T>, level: Level, luck: number) => unknown;

afterEach(() => void vi.restoreAllMocks());

/** Opens a stored game in which it is the computer's turn, and returns the first plan that it makes. */
function inTheApp({ setup, seats, referee }: Subject, mind: Mind): Path {
  const store = openStore(crypto.randomUUID());
  const opening = begunFrom(setup, 'game');
  return async ({ position, decision }, level, luck) => {
    const dice = diceFrom(luck);
    vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => Int32Array.from(drawSeed(dice)));
    // A person who writes at the same time would be asked first.
    const other = referee.rules.simultaneous ? 'absent' : 'person';
    const players = bySeat(seats, (seat) => (seat === seatOf(decision!) ? level : other));
    const game = withSummary(
      { ...opening, head: { ...opening.head, position } },
      { seating: { ...opening.summary.seating, ...players } },
    );
    let match: Match<T> | undefined;
    const question = await new Promise<[T['view'], Level, Seed]>((asked) => {
      // It is never answered, so nothing is played.
      match = new Match(store, game, {
        think: (...question) => new Promise(() => asked(question)),
        standBy() {},
        stop() {},
      });
      // A game by file opens behind a curtain.
      if (other === 'absent') match.seats.lift();
    });
    match!.leave();
    return mind(...question, position);
  };
}

const inASimulation =
  ({ setup, referee }: Subject): Path =>
  (moment, level, luck) =>
    playerFor(GENERALS[setup.ruleset], referee, level)(
      moment.decision!,
      () => referee.viewOfAsked(moment),
      diceFrom(luck),
    );

/** Tries real moments against twins with other secrets and other dice. Returns where the choice changed. */
async function unfairChoices({ referee }: Subject, moments: Moment<T>[], choose: Path, runs: number) {
  const dice = diceFrom(1864);
  const unfair: string[] = [];
  let changed = 0;
  for (let run = 0; run < runs; run++) {
    const [real, level] = [drawFrom(dice, moments), LEVELS[run % LEVELS.length]];
    const view = referee.viewOfAsked(real);
    const twin = referee.look(referee.imagine(view, dice), seatOf(real.decision!));
    expect(twin.position.dice).not.toEqual(real.position.dice);
    expect(referee.viewOfAsked(twin)).toEqual(view);
    if (digestOf(twin.position.state) !== digestOf(real.position.state)) changed++;
    const choices = [await choose(real, level, run), await choose(twin, level, run)];
    if (JSON.stringify(choices[0]) !== JSON.stringify(choices[1]))
      unfair.push(`${level} at ${referee.rules.questionKey(view)}`);
  }
  if (referee.secretive.length === 2)
    expect(changed, 'the samples in which a secret really changed').toBeGreaterThan(runs / 2);
  return unfair;
}

/** The computer's own games take a second each, so the quick run makes do with the contract's. */
function momentsOf({ setup, referee, plays }: Subject) {
  if (!LONG) return plays().map(({ before }) => before);
  const moments: Moment<T>[] = [];
  const players = bySide(() => playerFor(GENERALS[setup.ruleset], referee, 'normal'));
  playOut(referee, 1, (before) => moments.push(before), players);
  return moments;
}

const twoShortestOf = (game: string) =>
  CAMPAIGNS.filter(({ setup }) => setup.ruleset === game)
    .sort((a, b) => a.setup.campaign.turns - b.setup.campaign.turns)
    .slice(0, 2);

describe.each(sample(GAME_NAMES.flatMap(twoShortestOf), CAMPAIGNS))('in $id', (subject) => {
  const { setup, referee } = subject;
  const fair: Mind = (view, level, seed) => think(GENERALS[setup.ruleset], referee, view, level, seed);

  it.each([
    ['in the app', inTheApp(subject, fair)],
    ['in a simulation', inASimulation(subject)],
  ])(
    'changing the enemy’s secrets and the dice to come never changes the computer’s choice %s',
    async (_, path) => {
      expect(await unfairChoices(subject, momentsOf(subject), path, sample(3, 60))).toEqual([]);
    },
  );
});

it.each<[string, (stored: Position<T>) => unknown]>([
  ['the enemy’s secrets', ({ state }) => state],
  ['the dice to come', ({ dice }) => dice],
])('a player who is swayed by %s is caught', async (_, peek) => {
  const [subject] = CAMPAIGNS;
  const { rules, scenario } = subject.referee;
  const cheat: Mind = (view, _level, _seed, stored) => ({
    questionKey: rules.questionKey(view),
    actions: [drawFrom(diceFrom(digestOf(peek(stored))), offeredBy(rules.decision(scenario, view)))],
  });
  expect(await unfairChoices(subject, momentsOf(subject), inTheApp(subject, cheat), 12)).not.toEqual([]);
});
