// A turn's orders as they are being chosen, with their worth by rule of thumb kept up as each is changed.
import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { latestRaidDie } from '../rules/raids';
import { type Block, isCavalry, isDummy, isInfantry, OFF_MAP } from '../rules/state';
import { helpAt, withHelp } from './armies';
import { type Defenders, forecast } from './forecast';
import { type Option, optionsOf, type Scheme } from './options';
import type { Survey } from './survey';

interface Post extends Defenders {
  area: AreaId;
  isChanged: boolean;
  infantry: number;
  /** Blocks that cannot hold ground, though they stop a march. */
  screens: number;
  dummies: number;
  lessDice: number;
  worth: number;
}

/** What a dummy is worth where a guard is wanted and there is none, beside a real one. */
const BLUFF = 2;

export class Layout {
  readonly blocks: readonly Readonly<Block>[];
  readonly options: readonly (readonly Option[])[];
  readonly scheme: Option[];
  private total = 0;
  /** The posts whose worth is out of date. */
  private readonly changed: Post[] = [];
  /** For each block and area, its option that leads there, and any others by other links. */
  private readonly ways: (Option[] | undefined)[][];
  /** The CAP that is left. It is far below 0 if more go by rail or sea than is safe. */
  spare: number;
  private carried = 0;
  private readonly posts: (Post | undefined)[];
  private readonly inDistrict: number[];

  constructor(readonly survey: Survey) {
    const { command, own } = survey.view;
    this.blocks = own.filter(({ status }) => status === 'afield').sort((a, b) => b.sp - a.sp);
    this.options = optionsOf(survey, this.blocks);
    this.ways = this.options.map((options) => {
      const ways = new Array<Option[] | undefined>(survey.sites.length);
      for (const option of options) {
        if (option.to === OFF_MAP || option.order === 'entrench') continue;
        const others = (ways[option.to] ??= []);
        const isBest =
          others[0] && option.cost + option.lessDice / 2 < others[0].cost + others[0].lessDice / 2;
        if (isBest) others.unshift(option);
        else others.push(option);
      }
      return ways;
    });
    this.posts = new Array<Post | undefined>(survey.sites.length);
    this.scheme = this.options.map((options) => at(options, 0));
    this.spare = (command?.cap ?? 0) + (command?.pairOpen ? 0.5 : 0);
    this.inDistrict = survey.districts.map(() => 0);
    this.blocks.forEach((block, index) => this.place(block, at(this.scheme, index), 1));
    this.worth();
    this.total = 0;
  }

  /** Beside that of giving no order. */
  worth(): number {
    for (let post = this.changed.pop(); post; post = this.changed.pop()) {
      const worth = this.worthOf(post.area, post);
      this.total += worth - post.worth;
      post.worth = worth;
      post.isChanged = false;
    }
    return this.total;
  }

  /** A block's option for an area, by the same last link as another's if it can. */
  optionFor(index: number, to: AreaId, like?: Option): Option | undefined {
    const ways = this.ways[index]?.[to];
    if (!like?.attacks || !ways || ways.length === 1) return ways?.[0];
    return ways.find(({ from }) => from === like.from) ?? ways[0];
  }

  get isAfforded(): boolean {
    return this.spare >= 0 && this.carried <= 1;
  }

  give(index: number, option: Option): void {
    const block = at(this.blocks, index);
    const old = at(this.scheme, index);
    if (old === option) return;
    this.place(block, old, -1);
    this.place(block, (this.scheme[index] = option), 1);
  }

  load(scheme: Scheme): void {
    scheme.forEach((option, index) => this.give(index, option));
  }

  private place(block: Readonly<Block>, option: Option, sign: number): void {
    const { order, to, cost, lessDice, attacks } = option;
    const { survey } = this;
    this.spare -= sign * cost;
    if (order === 'rail' || order === 'sea') this.carried += sign;
    this.total += sign * this.gainOf(block, option);
    if (to === OFF_MAP) return;
    let post = this.posts[to];
    if (!post) {
      post = this.posts[to] = {
        area: to,
        isChanged: false,
        sp: 0,
        blocks: 0,
        dug: 0,
        garrison: 0,
        infantry: 0,
        screens: 0,
        dummies: 0,
        lessDice: 0,
        worth: 0,
      };
      post.worth = this.worthOf(to, post);
    }
    post.sp += sign * block.sp;
    post.lessDice += sign * lessDice;
    if (block.sp > 0) post.blocks += sign;
    else if (isDummy(block)) post.dummies += sign;
    else post.screens += sign;
    if (order === 'entrench' || (block.entrenched && option.path.length === 0)) post.dug += sign;
    if (block.kind === 'garrison') post.garrison += sign * block.sp;
    if (isInfantry(block)) {
      post.infantry += sign;
      for (let index = 0; index < survey.districts.length && !attacks; index++) {
        const { prize, vp } = at(survey.districts, index);
        if (prize.away[to] !== 0) continue;
        const count = (this.inDistrict[index] = at(this.inDistrict, index) + sign);
        if (count === Math.max(0, sign)) this.total += sign * vp;
      }
    }
    if (!post.isChanged) this.changed.push(post);
    post.isChanged = true;
  }

  /** What an option is worth whatever the other blocks do. */
  private gainOf(block: Readonly<Block>, { order, to, cost, path }: Option): number {
    const { scenario, view, thumb, own, foe, draws, dangers, rides, strays, isSupplied } = this.survey;
    const price = thumb.capPrice * cost + (path.length > 0 ? thumb.restless : 0);
    if (order === 'raid')
      return (
        (thumb.raid * at(scenario.units, block.id).rating * clamp(latestRaidDie(scenario, view.turn) / 6)) /
          6 -
        price
      );
    const danger = (dangers[to] ?? 0) / (foe.mobile + 1);
    const trench =
      order === 'entrench'
        ? thumb.trench
        : block.entrenched && path.length === 0
          ? Math.max(0, thumb.trench)
          : 0;
    const dug = trench * (0.5 + danger);
    if (isDummy(block)) return -price;
    if (block.kind === 'garrison') return dug - price;
    const draw = ((draws[to] ?? 0) * (block.sp + thumb.smallBlocks)) / (own.mobile + 10);
    if (!isInfantry(block))
      return draw + thumb.screen * danger + (isCavalry(block) ? (rides[to] ?? 0) : 0) - price;
    const hunger = isSupplied(to) || isSupplied(block.area) ? 0 : thumb.hunger;
    return draw + dug - hunger - (strays[to] ?? 0) - price;
  }

  private worthOf(area: AreaId, post: Post): number {
    const {
      scenario,
      thumb,
      own,
      foe,
      rates,
      sites,
      foeHelps,
      takes,
      holds,
      guards,
      threats,
      attackers,
      dangers,
      districts,
    } = this.survey;
    const site = at(sites, area);
    const enemy = foe.campAt[area];
    const threat = threats[area] ?? 0;
    const share = (post.sp - post.garrison) / (own.mobile + 1);
    let lost = threat > 0 ? (post.screens > 0 ? 0.9 : 1) : 0;
    let worth = thumb.mass * share * share;
    if (threat > 0 && post.sp > 0) {
      const count = attackers[area] ?? 1;
      const { wins, suffers, inflicts } = forecast(threat, count, count / 2, post, site);
      lost = wins;
      worth -= thumb.risk * Math.max(0, rates.foe * inflicts - rates.own * suffers);
    }
    const gained = post.infantry > 0 ? (takes[area] ?? 0) + (holds[area] ?? 0) * (1 - thumb.keeps * lost) : 0;
    if (!enemy) {
      const danger = dangers[area] ?? 0;
      if (post.dummies > 0 && post.sp === 0)
        worth += (BLUFF * (0.3 + (guards[area] ?? 0)) * danger) / (foe.mobile + 1);
      return (
        worth +
        gained -
        (guards[area] ?? 0) * (lost + (thumb.guardAhead * danger) / (danger + 2 * post.sp + 2))
      );
    }
    if (post.sp === 0) return 0;
    const held = withHelp(enemy, helpAt(scenario.map, foe, area, foeHelps));
    const { wins, suffers, inflicts } = forecast(post.sp, post.blocks, post.lessDice, held, site);
    let prizes = gained + (enemy.sp > 0 ? thumb.victory : 0);
    for (const { prize, vp } of districts) if (prize.away[area] === 0 && post.infantry > 0) prizes += vp / 2;
    return (
      worth +
      wins * prizes +
      thumb.inflict * rates.own * inflicts -
      thumb.suffer * rates.foe * suffers -
      thumb.caution
    );
  }

  /** Sends to an area as many of the blocks that could go there as do best, and gives the gain. */
  private send(to: AreaId, able: readonly number[], keeps: boolean): number {
    const before = this.worth();
    const sent: number[] = [];
    let most = 0;
    let count = 0;
    let lead: Option | undefined;
    for (const index of able) {
      const option = this.scheme[index]?.order === 'stay' && this.optionFor(index, to, lead);
      if (!option || option.cost > this.spare) continue;
      const so = this.worth();
      this.give(index, option);
      // A camp, or an attack, may do badly with one block and well with three.
      const isStray = lead && !option.attacks && option.path[0] !== lead.path[0] && this.worth() < so;
      if (isStray || !this.isAfforded) {
        this.stay(index);
        continue;
      }
      lead ??= option;
      sent.push(index);
      if (this.worth() - before <= most) continue;
      most = this.worth() - before;
      count = sent.length;
    }
    while (sent.length > (keeps ? count : 0)) this.stay(sent.pop() ?? 0);
    return most;
  }

  stay(index: number): void {
    this.give(index, at(at(this.options, index), 0));
  }

  /** Whether an area is worth going to for its own sake. */
  isMarked(area: AreaId): boolean {
    const { takes, holds, guards, own, foe, districts } = this.survey;
    if (takes[area] || holds[area] || guards[area] || own.campAt[area] || foe.campAt[area]) return true;
    return districts.some(({ prize }) => prize.away[area] === 0);
  }

  /** Gives orders to the blocks that have none, the best gain first. */
  fill(): this {
    const { sites, threats } = this.survey;
    const goals: { to: AreaId; able: number[]; gain: number }[] = [];
    const stays = this.blocks.map((block, index) => this.gainOf(block, at(this.scheme, index)));
    for (let to = 0; to < sites.length; to++) {
      const able: number[] = [];
      let isMarked: boolean | undefined;
      for (let index = 0; index < this.blocks.length; index++) {
        const option = this.optionFor(index, to);
        const block = this.blocks[index];
        if (!block || !option || option.order === 'stay') continue;
        const isSafer =
          block.sp > 0 && option.path.length <= 3 && (threats[to] ?? 0) < (threats[block.area] ?? 0);
        if ((isMarked ??= this.isMarked(to)) || isSafer || this.gainOf(block, option) > (stays[index] ?? 0))
          able.push(index);
      }
      if (able.length > 0) goals.push({ to, able, gain: 0 });
    }
    for (let pass = 0; pass < 2; pass++) {
      for (const goal of goals) goal.gain = this.send(goal.to, goal.able, false);
      const open = goals.filter(({ gain }) => gain > 0).sort((a, b) => a.gain - b.gain);
      for (let goal = open.pop(); goal; goal = open.pop()) {
        const gain = this.send(goal.to, goal.able, false);
        if (gain <= 0) continue;
        if (gain >= (open.at(-1)?.gain ?? 0)) this.send(goal.to, goal.able, true);
        else
          open.splice(
            open.findIndex((each) => each.gain > gain),
            0,
            { ...goal, gain },
          );
      }
    }
    return this.dig();
  }

  /** Spends what is left on trenches and raids. */
  dig(raids = true): this {
    this.options.forEach((options, index) => {
      const [stay, other] = [at(options, 0), options[1]];
      if (this.spare < 1 || this.scheme[index] !== stay) return;
      if (other?.order !== 'entrench' && !(raids && other?.order === 'raid')) return;
      const before = this.worth();
      this.give(index, other);
      if (this.worth() <= before) this.give(index, stay);
    });
    return this;
  }
}
