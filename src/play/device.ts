import { batch, type Signal, signal } from '@preact/signals';
import { type Entry, happeningsOf, sinceLastChoice } from '../engine/chronicle';
import type { Change } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, type SeatOrTable, sideOf } from '../engine/seat';
import { SIDES } from '../engine/side';
import { absentIn, computersIn, isByFile, peopleIn, soleViewer } from '../storage/seating';
import type { Locks, Seating } from '../storage/summary';
import type { Adviser } from './adviser';
import type { GameInPlay } from './game-in-play';
import { lockOn } from './locks';
import type { Notes } from './notes';
import type { Opponent } from './opponent';
import { OwnNews } from './own-news';
import { holderAmong, isParty, jointQuestion, type Onlookers, type Party, partyOf, toldTo } from './party';
import { PlanRunner } from './plan-runner';
import { isChosen, PlayLoop } from './play-loop';
import type { CurtainScreen, Screen } from './screen';
import { Standing } from './standing';
import { ThinkingAhead } from './thinking-ahead';

/** About a turn. Someone who has watched the computer play itself could be owed a whole game. */
const MOST_NEWS = 120;

interface Options<T extends RulesetTypes> {
  game: GameInPlay<T>;
  opponent: Opponent<T>;
  adviser: Adviser<T>;
  notes: Notes;
  locks: () => Locks;
  commit: (change: Change<T>) => Promise<void>;
}

/** Who is looking at the device, and when the curtain is up. While it is down, a `PlayLoop` runs the game for him. */
export class Device<T extends RulesetTypes> {
  readonly screen: Signal<Screen<T>>;
  readonly standing: Standing<T>;
  readonly #game: GameInPlay<T>;
  readonly #news: OwnNews<T>;
  readonly #ahead: ThinkingAhead<T>;
  /** Whose board is up, or whom the curtain is for. */
  #viewer: SeatOrTable = 'table';
  #party: Party | null = null;
  #lastReaders: readonly Seat[] = [];
  #loop: PlayLoop<T> | null = null;
  #state: 'playing' | 'stopped' | 'left' = 'stopped';
  #suggestionIsSpent = false;

  constructor(
    private readonly options: Options<T>,
    /** Play must be stopped for any change but one of levels. */
    public seating: Seating,
  ) {
    this.#game = options.game;
    this.#news = new OwnNews(options.game);
    this.#ahead = new ThinkingAhead(options.game, options.opponent, () =>
      this.#state === 'playing' ? this.seating : null,
    );
    this.standing = new Standing(options.game, options.notes, () => this.seating);
    options.game.isByFile = () => isByFile(this.seating);
    this.screen = signal(this.#curtain('resume'));
  }

  /** Null while the curtain is up or play is stopped. */
  get loop(): PlayLoop<T> | null {
    return this.#loop;
  }

  get hasSecrets(): boolean {
    return this.#game.referee.secretive.length > 0;
  }

  /** A side with no secrets has no curtain. Nor has the table, unless either side could have been looking. */
  hasCurtain(viewer: SeatOrTable): boolean {
    const { secretive } = this.#game.referee;
    return viewer === 'table' ? secretive.length === SIDES.length : secretive.includes(sideOf(viewer));
  }

  /** Whether the seat has a secret left for a suggestion to give away. */
  keepsSecret(seat: Seat): boolean {
    const { referee, moment } = this.#game;
    return (referee.rules.secretive?.(referee.scenario, moment.view) ?? SIDES).includes(sideOf(seat));
  }

  /** Whether play is under way among several people here. */
  get isShared(): boolean {
    return this.#state === 'playing' && !soleViewer(this.seating);
  }

  /** Nobody is known to be looking. One person alone has a curtain only if he has a PIN or plays by file. */
  open(): void {
    const sole = soleViewer(this.seating);
    const guarded = sole && (isByFile(this.seating) || lockOn(this.options.locks(), sole));
    this.#start(guarded && this.#game.asked ? 'resume' : null, true);
  }

  /** After play was stopped, with the last viewer still at the device. `recap` tells him what he may have missed. */
  resume({ recap } = { recap: false }): void {
    this.#start(soleViewer(this.seating) === this.#viewer ? null : 'hand-over', recap);
  }

  /** As `resume`, but the screen stays as it is until the next action has been stored. */
  resumeQuietly(): void {
    if (this.#state === 'left') return;
    this.#state = 'playing';
    if (this.screen.value.kind === 'board') this.#newLoop(this.#viewer, false);
  }

  stop(): void {
    if (this.#state === 'playing') this.#state = 'stopped';
    this.#closeLoop();
    this.options.adviser.dismiss();
  }

  leave(): void {
    this.stop();
    this.#state = 'left';
  }

  lift(): void {
    const screen = this.screen.value;
    if (screen.kind !== 'curtain' || this.#state !== 'playing' || this.#game.held) return;
    this.#newLoop(screen.viewer, this.isShared || screen.cause === 'resume').run();
  }

  /** One person alone is covered only if he has a PIN. A finished game has nothing left to hide. */
  cover(): void {
    const screen = this.screen.value;
    if (!this.#loop || !this.hasCurtain(this.#viewer) || screen.kind !== 'board' || screen.view.result)
      return;
    if (!this.isShared && !(lockOn(this.options.locks(), this.#viewer) && this.#game.asked)) return;
    // Whoever next picks it up may be none of his party.
    if (this.#viewer !== 'table') this.#party = null;
    this.#raiseCurtain(this.#viewer, this.#viewer !== 'table' && screen.waitsOn ? 'peek' : 'resume');
  }

  peek(seat: Seat): void {
    const onTheTable = this.#loop && this.#viewer === 'table' && !this.#game.held;
    if (!onTheTable || !this.hasCurtain(seat) || this.seating[seat] !== 'person') return;
    if (!this.#party?.seats.includes(seat) || this.#holder !== 'table' || !this.#joint) this.#party = null;
    this.#raiseCurtain(seat, 'peek');
  }

  passOn(): void {
    const screen = this.screen.value;
    const peeking = screen.kind === 'curtain' && screen.cause === 'peek';
    const waiting = screen.kind === 'board' && screen.waitsOn && !this.#game.held;
    if (!this.isShared || !(peeking || waiting)) return;
    this.#news.markRead(screen);
    this.#lastReaders = this.#lastReaders.filter((seat) => seat !== this.#viewer);
    this.#passTo(this.#holder);
  }

  stored(change: Change<T>): void {
    if (this.#state !== 'playing') return;
    const { entry } = change;
    this.#suggestionIsSpent = true;
    const { result } = this.#game.moment.view;
    if (this.isShared && this.#game.referee.rules.simultaneous && result && !result.resigned)
      this.#lastReaders = peopleIn(this.seating);
    if (this.isShared && isChosen(entry)) {
      this.#news.markRead(this.screen.value);
      // An open action comes out on the table, even if it was a suggestion that was taken behind the curtain.
      if (entry.kind !== 'undo' && (entry.holder === 'table' || this.#party) && this.#viewer !== 'table') {
        if (this.#loop) this.#newLoop('table', false);
        else this.#setViewer('table');
      }
    }
    if (this.#loop) return this.#loop.stored(change);
    // It was covered while the action was on its way to the store.
    const untold = entry.kind === 'undo' ? [] : toldTo(this.#game, this.#onlookers, entry.reports);
    const next = this.#nextViewer(entry, untold);
    if (next !== this.#viewer) this.#party = null;
    this.#raiseCurtain(next, next === this.#viewer || next === 'table' ? 'resume' : 'hand-over');
  }

  get #isAloneByFile(): boolean {
    return !this.isShared && isByFile(this.seating);
  }

  get #holder(): SeatOrTable {
    return holderAmong(this.seating, this.#game, this.#onlookers);
  }

  get #onlookers(): Onlookers {
    return { viewer: this.#viewer, party: this.#party, lastReaders: () => this.#lastReaders };
  }

  /** The seats here that share the question, if it is a joint one. */
  get #joint(): readonly Seat[] | undefined {
    return jointQuestion(this.seating, this.#game)?.seats;
  }

  /** `cause` is that of the curtain, if any, for one person alone. Several people always begin with one. */
  #start(cause: CurtainScreen['cause'] | null, recap: boolean): void {
    if (this.#state === 'left') return;
    this.#state = 'playing';
    this.#party = null;
    this.#lastReaders = [];
    this.#ahead.forget();
    const { chronicle, head } = this.#game;
    const sole = soleViewer(this.seating);
    if (sole || computersIn(this.seating).length > 0) this.options.opponent.standBy();
    if (sole)
      return cause && this.hasCurtain(sole)
        ? this.#raiseCurtain(sole, cause)
        : this.#newLoop(sole, recap).run();

    // Whoever was part-way through his orders goes on with them.
    const last = happeningsOf(chronicle).at(-1)?.next ?? 'table';
    this.#setViewer(this.#viewer === 'table' ? last : this.#viewer);
    const inProgress = !!this.#game.asked;
    if (inProgress && this.hasCurtain(this.#holder))
      this.#raiseCurtain(this.#holder, head.revision === 0 ? 'hand-over' : 'resume');
    else this.#newLoop('table', inProgress).run();
  }

  /** The device stays where it is until those who are looking have seen how an action came out. */
  #nextViewer(entry: Entry<T>, untold: readonly T['event'][]): SeatOrTable {
    const [viewer, holder] = [this.#viewer, this.#holder];
    if (!this.isShared) return viewer;
    if (entry.kind === 'undo') return holder;
    if (viewer !== 'table' && this.#lastReaders.includes(viewer)) return viewer;
    if (viewer === 'table') return untold.length > 0 ? viewer : holder;
    const onTheTable = holder === 'table' ? entry.reports.table : [];
    return this.#game.asked && this.#news.keepsDevice(viewer, untold, onTheTable) ? viewer : holder;
  }

  /** Only a choice that is secret needs the curtain. */
  #passTo(viewer: SeatOrTable): void {
    const joint = this.#joint;
    if (!isParty(this.#party, joint)) this.#party = null;
    if (viewer === 'table' && (this.#party || !joint)) this.#newLoop(viewer, true).run();
    else this.#raiseCurtain(viewer, 'hand-over');
  }

  /** Of the seats that are waiting, the viewer's goes first, then those that need no file to be sent. */
  #setViewer(viewer: SeatOrTable): void {
    this.#closeLoop();
    this.#viewer = viewer;
    const people = peopleIn(this.seating);
    const own = people.filter((seat) => seat === viewer);
    this.#game.askInOrder([...own, ...people, ...computersIn(this.seating), ...absentIn(this.seating)]);
  }

  #newLoop(viewer: SeatOrTable, recap: boolean): PlayLoop<T> {
    this.#setViewer(viewer);
    const { game, commit } = this.options;
    const last = game.chronicle.at(-1);
    // What the last action brought stays on the table until someone acts, through a curtain or a reload too.
    const retold = recap && this.isShared && viewer === 'table' && last?.kind === 'happening';
    return (this.#loop = new PlayLoop({
      game,
      planRunner: new PlanRunner(game.referee, this.#ahead),
      standing: this.standing,
      players: () => this.seating,
      ...this.#onlookers,
      news: recap && viewer !== 'table' ? this.#missedBy(viewer) : [],
      missedBoards:
        recap && viewer !== 'table' && this.#isAloneByFile ? this.standing.missedBoards(viewer) : [],
      latest: retold ? toldTo(game, this.#onlookers, last.reports) : [],
      commit,
      show: (board) => this.#show(board),
      nextViewer: (entry, untold) => this.#nextViewer(entry, untold),
      passTo: (next) => this.#passTo(next),
    }));
  }

  #missedBy(seat: Seat): T['event'][] {
    if (this.isShared) return this.#news.unreadBy(seat, peopleIn(this.seating));
    return this.seating[seat] === 'person'
      ? sinceLastChoice(this.#game.chronicle, seat).slice(-MOST_NEWS)
      : [];
  }

  #closeLoop(): void {
    this.#loop?.close();
    this.#loop = null;
  }

  /** A joint question has one curtain for all who share it. */
  #raiseCurtain(viewer: SeatOrTable, cause: CurtainScreen['cause']): void {
    const seats = cause !== 'peek' && !this.#party && this.#joint;
    if (seats) this.#party = partyOf(this.#game, seats);
    this.#setViewer(seats ? 'table' : viewer);
    this.#show(this.#curtain(cause));
  }

  #curtain(cause: CurtainScreen['cause']): CurtainScreen {
    const party = this.#viewer === 'table' && this.#party && { party: this.#party.seats };
    return { kind: 'curtain', viewer: this.#viewer, ...party, cause, turn: this.#game.moment.view.turn };
  }

  /** A suggestion that was taken stays up until the next screen is ready, and not a moment longer. */
  #show(screen: Screen<T>): void {
    batch(() => {
      if (this.#suggestionIsSpent) this.options.adviser.taken();
      this.#suggestionIsSpent = false;
      this.screen.value = screen;
    });
    if (screen.kind === 'board' && screen.decision) void this.#ahead.begin();
  }
}
