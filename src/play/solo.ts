import { logFor, sinceLastChoice } from '../engine/chronicle';
import { type Change, undoerOf } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import type { Side, Viewer } from '../engine/side';
import type { Player } from '../storage/summary';
import type { GameInPlay } from './game-in-play';
import { type IfSkipped, PlaybackQueue } from './playback-queue';
import type { BoardScreen, Interlude } from './screen';
import type { PlanRunner } from './plan-runner';

/** An answer that comes sooner than this is shown with no flicker of "thinking" before it. */
const GRACE_MS = 60;

/** About a turn. Someone who has watched the computer play itself could be owed a whole game. */
const MOST_NEWS = 120;

interface Parts<T extends RulesetTypes> {
  game: GameInPlay<T>;
  planRunner: PlanRunner<T>;
  viewer: Viewer;
  /** Whether the person may have missed what has happened since he last acted. */
  recap: boolean;
  playerOf: (side: Side) => Player;
  commit: (change: Change<T>) => Promise<void>;
  show: (board: BoardScreen<T>) => void;
}

/**
 * A game in which the computer, or someone far away, has a side. It runs on until the person has something to decide.
 * A board is made only for what he may see, so a hidden action leaves no trace on the screen.
 */
export class Solo<T extends RulesetTypes> {
  readonly #playback: PlaybackQueue<T>;
  /** Events too small to stop for. They are told with the next board. */
  #untold: readonly T['event'][] = [];
  #grace: ReturnType<typeof setTimeout> | undefined;
  /** What keeps the computer from going on, if it is the computer's turn. */
  #halt: 'failure' | 'watcher' | null = null;
  #closed = false;
  #caughtUp = false;
  #questionKey: string;

  constructor(private readonly parts: Parts<T>) {
    const { game, viewer, recap, show } = parts;
    this.#questionKey = this.#currentQuestionKey();
    const missed =
      recap && viewer !== 'table' && !this.#watching ? sinceLastChoice(game.chronicle, viewer) : [];
    this.#playback = new PlaybackQueue((board) => {
      this.#caughtUp = !board.interlude || board.canUndo;
      show(board);
    }, missed.slice(-MOST_NEWS));
  }

  /** Whether the board on the screen is the game as it stands, and the person may act on it. */
  get caughtUp(): boolean {
    return this.#caughtUp;
  }

  open(): void {
    if (this.#waits()) return this.#add(null);
    this.#add({ state: 'thinking' });
    void this.#goOn();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#grace);
  }

  stored({ entry }: Change<T>): void {
    if (this.#closed) return;
    const { game, viewer } = this.parts;
    const events = entry.kind === 'undo' ? [] : entry.reports[viewer];
    const sights = events.map((event) => game.hints.sight(event, viewer)).filter(Boolean);
    const answered = this.#caughtUp;
    this.#caughtUp = false;
    this.#untold = [...this.#untold, ...events];
    const skippable = !sights.includes('unmissable');
    const questionKey = this.#questionKey;
    this.#questionKey = this.#currentQuestionKey();

    if (this.#waits()) {
      // A reply is shown with the person's next question, unless that question is about something else.
      if (!answered && sights.length > 0 && skippable && questionKey !== this.#questionKey)
        this.#playback.add(this.#board({ state: 'showing' }), 'dropped');
      return this.#add(null);
    }
    if (sights.length > 0) this.#add({ state: 'showing' }, skippable ? 'news' : 'shown');
    else if (answered) {
      const board = this.#board({ state: 'thinking' });
      this.#grace = setTimeout(() => this.#playback.add(board), GRACE_MS);
    }
    void this.#goOn();
  }

  proceed(): void {
    if (this.#closed) return;
    this.#playback.proceed();
    if (this.#halt === 'watcher') void this.#goOn();
  }

  skip(): void {
    if (!this.#closed && !this.#watching) this.#playback.skip();
  }

  retry(): void {
    if (this.#halt === 'failure') this.open();
  }

  get #watching(): boolean {
    const { viewer, playerOf } = this.parts;
    return viewer === 'table' || playerOf(viewer) !== 'person';
  }

  #currentQuestionKey(): string {
    const { game, viewer } = this.parts;
    return game.referee.rules.questionKey(game.referee.view(game.head.position, viewer));
  }

  #waits(): boolean {
    const { decision } = this.parts.game.moment;
    return !decision || (this.parts.playerOf(decision.side) === 'person' && this.#foregone() === null);
  }

  /** A game that came by file may end with an action that only its sender could have taken back. */
  get #mayUndo(): boolean {
    const { game, viewer } = this.parts;
    return !this.#watching && undoerOf(game.referee, game.head) === viewer;
  }

  /** While the person can undo, that is a choice, and it is not taken from him. */
  #foregone(): T['action'] | null {
    const { referee, hints, privateView } = this.parts.game;
    const decision = !this.#mayUndo && referee.rules.decision(referee.scenario, privateView);
    return decision ? hints.foregone(privateView, decision) : null;
  }

  /** Takes one action. Storing it calls `stored`, which takes the next. */
  async #goOn(): Promise<void> {
    const { game, planRunner, playerOf, commit } = this.parts;
    const { decision } = game.moment;
    // With nobody to stop and ask, it would otherwise be at the end of the game before the first move was seen.
    this.#halt = this.#watching && !this.#playback.isEmpty ? 'watcher' : null;
    if (!decision || game.held || this.#halt) return;
    const player = playerOf(decision.side);
    if (player === 'absent') {
      this.#add({ state: 'absent' });
      return;
    }
    try {
      const action =
        player === 'person' ? this.#foregone() : (await planRunner.nextStep(game.privateView, player)).action;
      if (this.#closed || action === null) return;
      const { head, entry } = game.inPrivate(action);
      void commit({
        head: { ...head, undos: [] },
        entry: entry.kind === 'undo' ? entry : { ...entry, unbidden: true },
      });
    } catch (error) {
      if (this.#closed) return;
      this.#halt = 'failure';
      this.#add({ state: 'failed', error });
    }
  }

  #add(interlude: Interlude | null, ifSkipped?: IfSkipped): void {
    clearTimeout(this.#grace);
    const board = this.#board(interlude);
    this.#untold = [];
    this.#playback.add(board, ifSkipped);
  }

  #board(interlude: Interlude | null): BoardScreen<T> {
    const { game, viewer } = this.parts;
    const { referee, chronicle, head, moment } = game;
    const asks = !interlude && moment.decision !== null;
    const view = asks ? game.privateView : referee.view(head.position, viewer);
    return {
      kind: 'board',
      view,
      decision: asks ? referee.rules.decision(referee.scenario, view) : null,
      waitsOn: null,
      asked: moment.decision?.side ?? null,
      log: logFor(chronicle, viewer),
      news: [],
      latest: this.#untold,
      canUndo: (asks || interlude?.state === 'absent') && this.#mayUndo,
      solo: true,
      interlude,
      suggestion: null,
    };
  }
}
