import type { Signal } from '@preact/signals';
import { logFor } from '../engine/chronicle';
import type { Change } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import type { Side, Viewer } from '../engine/side';
import type { GameInPlay } from './game-in-play';
import { OwnNews } from './own-news';
import type { BoardScreen, CurtainScreen, Screen } from './screen';

export function curtainFor<T extends RulesetTypes>(
  game: GameInPlay<T>,
  viewer: Viewer,
  cause: CurtainScreen['cause'],
): CurtainScreen {
  return { kind: 'curtain', viewer, cause, turn: game.moment.view.turn };
}

/** Two people and one device: decides when the curtain is up, and whose view is behind it. */
export class PassAndPlay<T extends RulesetTypes> {
  readonly #news: OwnNews<T>;

  constructor(
    private readonly game: GameInPlay<T>,
    private readonly screen: Signal<Screen<T>>,
  ) {
    this.#news = new OwnNews(game);
  }

  open(): void {
    const { holder, decision } = this.game.moment;
    if (decision) this.#draw(holder, this.game.head.revision === 0 ? 'hand-over' : 'resume');
    else this.screen.value = this.#board('table');
  }

  lift(): void {
    const screen = this.screen.value;
    if (screen.kind !== 'curtain' || this.game.held) return;
    const { viewer } = screen;
    this.screen.value =
      viewer === 'table' ? this.#table() : { ...this.#board(viewer), news: this.#news.unreadBy(viewer) };
  }

  /** A finished game has nothing left to hide. */
  cover(): void {
    const screen = this.screen.value;
    if (screen.kind !== 'board' || screen.view.result) return;
    const { viewer } = screen.view;
    this.#draw(viewer, viewer === 'table' || !screen.waitsOn ? 'resume' : 'peek');
  }

  peek(side: Side): void {
    if (this.#showing()?.view.viewer === 'table') this.#draw(side, 'peek');
  }

  passOn(): void {
    const screen = this.screen.value;
    const peeking = screen.kind === 'curtain' && screen.cause === 'peek';
    if (!peeking && !this.#showing()?.waitsOn) return;
    this.#news.markRead(screen);
    const { holder } = this.game.moment;
    if (holder === 'table') this.screen.value = this.#table();
    else this.#draw(holder, 'hand-over');
  }

  stored({ entry }: Change<T>): void {
    this.#news.markRead(this.screen.value);
    const { holder, decision } = this.game.moment;
    const before = entry.kind === 'undo' ? holder : entry.holder;
    // What was done on the table stays there, until both players have seen how it came out.
    const watched = entry.kind === 'undo' || entry.reports.table.length > 0;
    const kept =
      before === 'table'
        ? watched
        : entry.kind !== 'undo' &&
          before &&
          decision &&
          this.#news.keepsDevice(before, entry.reports, holder);
    const viewer = before && kept ? before : holder;
    if (viewer !== before && viewer !== 'table') this.#draw(viewer, 'hand-over');
    else if (this.screen.value.kind === 'curtain') this.#draw(viewer, 'resume');
    else
      this.screen.value = {
        ...this.#board(viewer),
        latest: entry.kind === 'undo' ? [] : entry.reports[viewer],
      };
  }

  #showing(): BoardScreen<T> | null {
    const screen = this.screen.value;
    return screen.kind === 'board' && !this.game.held ? screen : null;
  }

  #draw(viewer: Viewer, cause: CurtainScreen['cause']): void {
    this.screen.value = curtainFor(this.game, viewer, cause);
  }

  /** What the last action brought stays on the table until someone acts, through a curtain or a reload too. */
  #table(): BoardScreen<T> {
    const last = this.game.chronicle.at(-1);
    return { ...this.#board('table'), latest: last?.kind === 'happening' ? last.reports.table : [] };
  }

  #board(viewer: Viewer): BoardScreen<T> {
    const { referee, chronicle, head, moment } = this.game;
    const { holder, decision, position } = moment;
    const holds = viewer === holder;
    return {
      kind: 'board',
      view: referee.view(position, viewer),
      decision: holds ? decision : null,
      waitsOn: holds ? null : holder,
      asked: decision?.side ?? null,
      log: logFor(chronicle, viewer),
      news: [],
      latest: [],
      canUndo: holds && head.undos.length > 0,
      solo: false,
      interlude: null,
      suggestion: null,
    };
  }
}
