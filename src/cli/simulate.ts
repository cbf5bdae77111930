import progress from 'cli-progress';
import { type FileCount, fileCounter } from '../ai/file-count';
import { type PlayerName, playerFor } from '../ai/players';
import { playOut, type Watcher } from '../ai/play-out';
import { at } from '../engine/lists';
import type { AreaId } from '../engine/map';
import type { Transition } from '../engine/records';
import { type BySide, bySide, SIDES } from '../engine/side';
import { SIDE } from '../engine/words';
import type { RulesetTypes } from '../engine/ruleset';
import { calendarOf, gameNamed, hasPlayer, inDeeperFog, refereeFor, type Setup } from '../games/registry';
import { UsageError } from './usage-error';
import { keepHeapSmall } from './heap';
import { loadCampaign } from './load';
import { RecordsFile } from './records-file';

export const MOST_GAMES = 1_000_000;
export const MOST_SEED = 2 ** 31 - 1;

interface Options extends BySide<PlayerName> {
  games: number;
  seed: number;
  deeperFog?: boolean;
  records?: string;
  json?: boolean;
}

export async function simulate(idOrFile: string, options: Options): Promise<void> {
  keepHeapSmall();
  const setup = loadCampaign(idOrFile);
  const played = options.deeperFog ? inDeeperFog(setup) : setup;
  if (!played) throw new UsageError('--deeper-fog is only for block campaigns');
  const lacking = SIDES.map((side) => options[side]).find((player) => !hasPlayer(setup.ruleset, player));
  if (lacking)
    throw new UsageError(
      `${setup.ruleset} campaigns have no player "${lacking}": it would only repeat another`,
    );
  const file = options.records === undefined ? null : new RecordsFile(options.records, idOrFile);
  const report = await play(played, options, file);
  file?.close();
  console.log(options.json ? JSON.stringify(report, null, 2) : inWords(report).join('\n'));
}

async function play<T extends RulesetTypes>(
  setup: Setup<T>,
  { games, seed, union, confederate }: Options,
  file: RecordsFile | null,
) {
  const referee = refereeFor(setup);
  const { general } = await gameNamed<T>(setup.ruleset).general();
  const { firstTurn } = calendarOf(setup);
  const idOf = (area: AreaId) => at(referee.scenario.map.areas, area).id;
  const countedFromOne = (turn: number) => turn - firstTurn + 1;
  const published = <Entry extends { turn: number; area: AreaId }>(entries: readonly Entry[]) =>
    entries.map((entry) => ({ ...entry, turn: countedFromOne(entry.turn), area: idOf(entry.area) }));
  const players = { union, confederate };
  const wins = bySide(() => 0);
  const results = bySide(() => ({ decisive: 0, substantive: 0, marginal: 0 }));
  const totals = { actions: 0, turns: 0, battles: 0, handOvers: 0, earlyEnds: 0 };
  const byFile = { changes: 0, worstTurn: 0 };
  const byFileWithoutOrders = { ...byFile };
  const losses = bySide(() => 0);
  const held = new Map<string, BySide<number>>();

  // The bar draws on standard error, and only if that is a terminal.
  const bar = new progress.SingleBar({ clearOnComplete: true }, progress.Presets.shades_classic);
  bar.start(games, 0);
  const began = performance.now();
  for (let game = 0; game < games; game++) {
    const seated = bySide((side) => playerFor(general, referee, players[side]));
    const transitions: Transition<T['state'], T['event']>[] = [];
    const counters = [fileCounter(referee, byFile, true), fileCounter(referee, byFileWithoutOrders, false)];
    const watch: Watcher<T> = (before, _, { moment, reports }) => {
      for (const count of counters) count(before);
      if (file)
        transitions.push({
          before: before.position.state,
          events: reports.table,
          after: moment.position.state,
        });
    };
    const { last, actions, battles, handOvers } = playOut(referee, seed + game, watch, seated);
    const { result, turn } = last.view;
    if (!result) throw new Error(`The game with seed ${seed + game} stopped without a result.`);
    const turns = countedFromOne(turn);
    if (file) {
      const records = referee.rules.records(referee.scenario, transitions);
      file.write({
        seed: seed + game,
        winner: result.winner,
        turns,
        battles: published(records.battles),
        captures: published(records.captures),
      });
    }
    wins[result.winner] += 1;
    results[result.winner][result.level] += 1;
    totals.actions += actions;
    totals.turns += turns;
    totals.battles += battles;
    totals.handOvers += handOvers;
    if (turns <= setup.campaign.turns / 3) totals.earlyEnds += 1;

    const tally = referee.rules.tally(referee.scenario, last.view);
    for (const side of SIDES) losses[side] += tally.losses[side];
    for (const { area, holder } of tally.objectives) {
      const id = idOf(area);
      const count = held.get(id) ?? bySide(() => 0);
      if (holder) count[holder] += 1;
      held.set(id, count);
    }
    bar.increment();
  }
  const seconds = Math.round(performance.now() - began) / 1000;
  bar.stop();
  const objectives = Object.fromEntries(held);
  return {
    campaign: setup.campaign.id,
    seed,
    games,
    players,
    wins,
    results,
    ...totals,
    losses,
    objectives,
    byFile,
    byFileWithoutOrders,
    seconds,
  };
}

function inWords(report: Awaited<ReturnType<typeof play>>): string[] {
  const { games, players, wins, results, losses } = report;
  const aTurn = (total: number) => (total / report.turns).toFixed(1);
  const files = ({ changes, worstTurn }: FileCount) =>
    `${aTurn(changes)} times a turn, ${worstTurn} at worst`;
  const holdings = Object.entries(report.objectives).map(([id, { union }]) => `${id} ${union}`);
  return [
    `${report.campaign}: ${games} ${games === 1 ? 'game' : 'games'} from seed ${report.seed}`,
    ...SIDES.map((side) => {
      const levels = Object.entries(results[side]).map(([level, count]) => `${count} ${level}`);
      const lost = (losses[side] / games).toFixed(1);
      return `${SIDE[side]} wins: ${wins[side]} (${levels.join(', ')}), played by ${players[side]}; losses ${lost} a game`;
    }),
    `Games in which the Union held each objective at the end: ${holdings.join(', ') || 'there are none'}`,
    `${report.actions} actions in ${report.seconds} s; ${aTurn(report.handOvers)} hand-overs a turn, with ${aTurn(report.battles)} battles; ${report.earlyEnds} ended in their first third`,
    `By file it changes hands ${files(report.byFile)}; without standing orders ${files(report.byFileWithoutOrders)}`,
  ];
}
