import { signal } from '@preact/signals';
import { seedFrom } from '../engine/dice';
import { andThen, begin, type Change } from '../engine/game';
import { at } from '../engine/lists';
import { bySeat, type Seat } from '../engine/seat';
import type { RulesetTypes } from '../engine/ruleset';
import { refereeFor } from '../engine/loaded-rules';
import type { Setup } from '../engine/setup';
import { blankSummary, summarised } from '../storage/summarise';
import { GameInPlay } from './game-in-play';
import { Match } from './match';

/** A whole game, written down: with these dice, every action of every seat. */
export interface Script<T extends RulesetTypes> {
  setup: Setup<T>;
  seed: number;
  learner: Seat;
  steps: readonly ScriptStep<T>[];
}

export interface ScriptStep<T extends RulesetTypes> {
  action: (view: T['view']) => T['action'];
  /** A second action of the learner's that the same tap gives. */
  also?: T['action'];
}

/** The script's actions, and the game after each; `changes` opens with the game before any. */
export function playThrough<T extends RulesetTypes>({ setup, seed, learner, steps }: Script<T>) {
  const referee = refereeFor(setup);
  const first = begin(referee, seedFrom(seed));
  const game = new GameInPlay(referee, first.head, [], () => Promise.resolve());
  const changes = [first];
  const actions = steps.map((step) => {
    const view = game.privateView;
    const action = step.action(view);
    const change = game.inPrivate(action);
    const { head, entry } = step.also ? andThen(referee, change, step.also) : change;
    const unbidden = view.viewer !== learner && entry.kind !== 'undo';
    changes.push({ head: { ...head, undos: [] }, entry: unbidden ? { ...entry, unbidden } : entry });
    game.head = head;
    return action;
  });
  return { referee, actions, changes };
}

/** A match on the real rules, whose enemy follows a script and whose learner is held to it. */
export class GuidedGame<T extends RulesetTypes> {
  readonly match: Match<T>;
  /** How many steps have been played. */
  readonly played;
  /** Whether the learner's last action was turned away. */
  readonly strayed = signal(false);

  constructor(script: Script<T>, from: number) {
    const { referee, actions, changes } = playThrough(script);
    const played = (this.played = signal(from));
    const save = (_: unknown, { entry }: Change<RulesetTypes>) => {
      played.value += entry.kind === 'undo' ? -1 : 1;
      return Promise.resolve();
    };
    const players = bySeat(referee.seats, (seat) => (seat === script.learner ? 'person' : 'easy'));
    this.match = new Match(
      { save, arrange: () => Promise.reject(new Error('A guided game keeps its players.')) },
      summarised({
        summary: blankSummary(script.setup.campaign.title, { ...players, watcher: 'table' }),
        setup: script.setup,
        head: at(changes, from).head,
        chronicle: changes.slice(0, from + 1).map(({ entry }) => entry),
      }),
      {
        standBy() {},
        stop() {},
        think: (view) =>
          Promise.resolve({
            questionKey: referee.rules.questionKey(view),
            actions: [at(actions, played.value)],
          }),
      },
      // By what comes of it, since one order can be spelt in several ways.
      ({ head }) => {
        const meant = at(changes, played.value + 1).head;
        this.strayed.value = JSON.stringify(head.position) !== JSON.stringify(meant.position);
        return !this.strayed.value;
      },
    );
  }
}
