import { signal } from '@preact/signals';
import { seedFrom } from '../engine/dice';
import { andThen, begin, type Change } from '../engine/game';
import { at } from '../engine/lists';
import { bySide, type Side } from '../engine/side';
import { refereeFor, type RulesetName, type Rulesets, type Setup } from '../rules';
import { blankSummary } from '../storage/validate';
import { PLAY_HINTS } from './customs';
import { GameInPlay } from './game-in-play';
import { Match } from './match';

/** A whole game, written down: with these dice, every action of both sides. */
export interface Script<K extends RulesetName> {
  setup: Setup<K>;
  seed: number;
  learner: Side;
  steps: readonly Deed<K>[];
}

export interface Deed<K extends RulesetName> {
  action: (view: Rulesets[K]['view']) => Rulesets[K]['action'];
  /** A second action of the learner's that the same tap gives. */
  also?: Rulesets[K]['action'];
}

/** The script's actions, and the game after each; `changes` opens with the game before any. */
export function playThrough<K extends RulesetName>({ setup, seed, learner, steps }: Script<K>) {
  const referee = refereeFor(setup);
  const first = begin(referee, seedFrom(seed));
  const game = new GameInPlay(referee, PLAY_HINTS[setup.ruleset], first.head, [], () => Promise.resolve());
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
export class GuidedGame<K extends RulesetName> {
  readonly match: Match<K>;
  /** How many steps have been played. */
  readonly played;
  /** Whether the learner's last action was turned away. */
  readonly strayed = signal(false);

  constructor(script: Script<K>, from: number) {
    const { referee, actions, changes } = playThrough(script);
    const played = (this.played = signal(from));
    const save = (_: unknown, { entry }: Change<Rulesets[RulesetName]>) => {
      played.value += entry.kind === 'undo' ? -1 : 1;
      return Promise.resolve();
    };
    const players = bySide((side) => (side === script.learner ? 'person' : 'easy'));
    this.match = new Match(
      { save, arrange: () => Promise.reject(new Error('A guided game keeps its players.')) },
      {
        summary: blankSummary(script.setup.campaign.title, { ...players, watcher: 'table' }),
        setup: script.setup,
        head: at(changes, from).head,
        chronicle: changes.slice(0, from + 1).map(({ entry }) => entry),
      },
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
