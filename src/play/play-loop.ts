import { type ByOrder, type Entry, logFor } from '../engine/chronicle';
import { andThen, type Change, undoerOf } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import type { SeatOrTable } from '../engine/seat';
import type { Answer } from '../engine/standing-orders';
import { peopleIn, type Players } from '../storage/seating';
import type { GameInPlay } from './game-in-play';
import { playerAsked } from './orders-by-file';
import { holderAmong, jointQuestion, logOf, type Onlookers, toldTo } from './party';
import type { PlanRunner } from './plan-runner';
import { type IfSkipped, PlaybackQueue } from './playback-queue';
import type { BoardScreen, Interlude } from './screen';
import type { Standing } from './standing';

/** An answer that comes sooner than this is shown with no flicker of "thinking" before it. */
const GRACE_MS = 60;

/** Whether a person at the device chose it. */
export const isChosen = <T extends RulesetTypes>(entry: Entry<T>) => entry.kind === 'undo' || !entry.unbidden;

interface Options<T extends RulesetTypes> extends Onlookers {
  game: GameInPlay<T>;
  planRunner: PlanRunner<T>;
  standing: Standing<T>;
  players: () => Players;
  /** What he has missed. It is told with his next question. */
  news: readonly T['event'][];
  /** Boards from while he was away, which are shown before it. */
  missedBoards: ReturnType<Standing<T>['missedBoards']>;
  /** What the first board is to tell. */
  latest: readonly T['event'][];
  commit: (change: Change<T>) => Promise<void>;
  show: (board: BoardScreen<T>) => void;
  /** Who should look next, once a person here is asked. `untold` is what the viewer has yet to be shown. */
  nextViewer: (entry: Entry<T>, untold: readonly T['event'][]) => SeatOrTable;
  passTo: (viewer: SeatOrTable) => void;
}

/**
 * Runs the game on until a person here has a real choice, whoever plays the other seats. It lasts for as long as
 * one viewer looks. A board is made only for what he may see, so a hidden action leaves no trace on the screen.
 */
export class PlayLoop<T extends RulesetTypes> {
  readonly #playback: PlaybackQueue<T>;
  /** Nobody else is at the device, so the viewer takes even open questions in his own view. */
  readonly #alone: boolean;
  readonly #watching: boolean;
  /** Events too small to stop for. They are told with the next board. */
  #untold: readonly T['event'][];
  #grace: ReturnType<typeof setTimeout> | undefined;
  /** What keeps the computer from going on, if it is the computer's turn. */
  #halt: 'failure' | 'watcher' | null = null;
  /**
   * A game that is opened while it waits on a player by file may have been sent to him already, and an answer here
   * would part the two copies. So his orders answer only once something has been played.
   */
  #hasPlayed = false;
  #closed = false;
  #caughtUp = false;
  #questionKey: string;

  constructor(private readonly options: Options<T>) {
    const { players, news, latest, show } = options;
    const people = peopleIn(players()).length;
    this.#alone = people < 2;
    this.#watching = people === 0;
    this.#untold = latest;
    this.#questionKey = this.#currentQuestionKey();
    this.#playback = new PlaybackQueue((board) => {
      this.#caughtUp = !board.interlude || board.canUndo;
      show(board);
    }, news);
  }

  /** Whether the board on the screen is the game as it stands, and the viewer may act on it. */
  get caughtUp(): boolean {
    return this.#caughtUp;
  }

  run(): void {
    for (const { view, latest, past } of this.options.missedBoards.splice(0)) {
      const board = this.#board({ state: 'showing' });
      this.#playback.add({ ...board, view, latest, log: logFor(past, this.options.viewer) }, 'dropped');
    }
    if (this.#needsPerson()) return this.#add(null);
    this.#add({ state: 'thinking' });
    void this.#takeNextAction();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#grace);
  }

  /** Plays out an action that was chosen from the board that is up. */
  play(action: T['action']): Change<T> {
    const { game } = this.options;
    return this.#alone ? game.inPrivate(action) : game.play(action);
  }

  stored({ entry }: Change<T>): void {
    const { game, viewer, nextViewer, passTo } = this.options;
    const events = entry.kind === 'undo' ? [] : toldTo(game, this.options, entry.reports);
    const pauses = events.map((event) => game.hints.pauseFor(event, viewer)).filter(Boolean);
    const skippable = !pauses.includes('unmissable');
    const pause = () => this.#add({ state: 'showing' }, skippable ? 'news' : 'shown');
    const questionKey = this.#questionKey;
    this.#questionKey = this.#currentQuestionKey();
    this.#caughtUp = false;
    this.#hasPlayed = true;
    this.#untold = [...this.#untold, ...events];

    if (!this.#needsPerson()) {
      if (pauses.length > 0) pause();
      else if (isChosen(entry)) {
        const board = this.#board({ state: 'thinking' });
        this.#grace = setTimeout(() => this.#playback.add(board), GRACE_MS);
      }
      return void this.#takeNextAction();
    }

    const isReply = !isChosen(entry) && pauses.length > 0;
    const next = nextViewer(entry, this.#untold);
    if (next !== viewer) {
      if (isReply) pause();
      clearTimeout(this.#grace);
      return this.#playback.endWith(() => passTo(next));
    }
    // A reply is shown with the person's next question, unless that question is about something else.
    if (isReply && skippable && questionKey !== this.#questionKey)
      this.#playback.add(this.#board({ state: 'showing' }), 'dropped');
    this.#add(null);
  }

  proceed(): void {
    this.#playback.proceed();
    if (this.#halt === 'watcher') void this.#takeNextAction();
  }

  skip(): void {
    if (!this.#watching) this.#playback.skip();
  }

  retry(): void {
    if (this.#halt === 'failure') this.run();
  }

  #currentQuestionKey(): string {
    const { game, viewer } = this.options;
    return game.referee.rules.questionKey(game.referee.view(game.head.position, viewer));
  }

  /** Whether a person here has a real choice, or the game is over. */
  #needsPerson(): boolean {
    const { game, players } = this.options;
    return (
      !game.asked ||
      (playerAsked(game, players()) === 'person' && !this.#byOrder && this.#forcedAnswer() === null)
    );
  }

  /** In company, an open question waits for the table, so that all see what comes of it, and a hidden one for its owner. */
  get #byOrder() {
    const { game, standing, players, viewer } = this.options;
    const { pending } = standing;
    if (!pending || !game.asked) return null;
    if (players()[game.asked] === 'absent') return this.#hasPlayed ? pending : null;
    const { holder } = game.moment;
    return this.#alone || viewer === holder || (holder !== 'table' && !pending.hidden) ? pending : null;
  }

  /** A game that came by file may end with an action that only its sender could have taken back. */
  get #mayUndo(): boolean {
    const { game, viewer, players } = this.options;
    const undoer = undoerOf(game.referee, game.head);
    return !!undoer && players()[undoer] === 'person' && (viewer === undoer || viewer === 'table');
  }

  /**
   * While the person can undo, that is a choice, and it is not taken from him. In company he is always asked,
   * since to pass him over would tell the others that he had no choice.
   */
  #forcedAnswer(): T['action'] | null {
    if (!this.#alone || this.#mayUndo) return null;
    const { referee, hints, privateView } = this.options.game;
    const decision = referee.rules.decision(referee.scenario, privateView);
    return decision && hints.forcedAnswer(privateView, decision);
  }

  /** Storing the action calls `stored`, which takes the next. */
  async #takeNextAction(): Promise<void> {
    const { game, planRunner, standing, players } = this.options;
    // With nobody to stop and ask, it would otherwise be at the end of the game before the first move was seen.
    this.#halt = this.#watching && !this.#playback.isEmpty ? 'watcher' : null;
    if (!game.asked || game.held || this.#halt) return;
    const player = playerAsked(game, players());
    if (!player) return;
    const byOrder = this.#byOrder;
    if (player === 'absent' && !byOrder) {
      // The file says that he had his chance to give orders ahead, so he is not called back if he lets it go.
      for (const seat of standing.unoffered) await standing.leaveOrders(seat, []);
      if (!this.#closed) this.#add({ state: 'absent' });
      return;
    }
    try {
      if (byOrder) {
        this.#obey(byOrder.answer());
        return;
      }
      const action =
        player === 'person' || player === 'absent'
          ? this.#forcedAnswer()
          : (await planRunner.nextStep(game.privateView, player)).action;
      if (this.#closed || action === null) return;
      this.#commitUnbidden(game.inPrivate(action));
    } catch (error) {
      if (this.#closed) return;
      this.#halt = 'failure';
      this.#add({ state: 'failed', error });
    }
  }

  #obey({ action, sequel, ...byOrder }: Answer<T> & ByOrder): void {
    const { game } = this.options;
    const first = game.inPrivate(action);
    const change = sequel === undefined ? first : andThen(game.referee, first, sequel);
    this.#commitUnbidden(change, { byOrder });
  }

  #commitUnbidden({ head, entry }: Change<T>, mark?: { byOrder: ByOrder }): void {
    void this.options.commit({
      head: { ...head, undos: [] },
      entry: entry.kind === 'undo' ? entry : { ...entry, unbidden: true, ...mark },
    });
  }

  #add(interlude: Interlude | null, ifSkipped?: IfSkipped): void {
    clearTimeout(this.#grace);
    const board = this.#board(interlude);
    this.#untold = [];
    this.#playback.add(board, ifSkipped);
  }

  #board(interlude: Interlude | null): BoardScreen<T> {
    const { game, viewer, players } = this.options;
    const { referee, head, moment } = game;
    const atRest = !interlude || interlude.state === 'absent';
    const holder = this.#alone ? viewer : holderAmong(players(), game, this.options);
    const joint = viewer === 'table' && holder === 'table' ? jointQuestion(players(), game) : null;
    const asks = !interlude && viewer === holder && moment.decision !== null;
    const view =
      asks && this.#alone ? game.privateView : (joint?.view ?? referee.view(head.position, viewer));
    return {
      kind: 'board',
      view,
      decision: asks ? referee.rules.decision(referee.scenario, joint ? moment.view : view) : null,
      waitsOn: atRest && viewer !== holder ? holder : null,
      asked: moment.decision?.side ?? null,
      askedSeat: game.asked ?? null,
      log: logOf(game, this.options),
      news: [],
      latest: this.#untold,
      canUndo: (asks || interlude?.state === 'absent') && this.#mayUndo,
      solo: this.#alone,
      interlude,
      suggestion: null,
    };
  }
}
