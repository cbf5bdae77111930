import { Footprints, Ship, Swords, TrainFront } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { oddsOfAttack } from '../../rules/odds';
import { prospectsOf } from '../../rules/prospects';
import { Button, Chip } from '../../../../ui/common/Button';
import { count } from '../../../../ui/common/words';
import { OddsLine } from '../../../../ui/game/OddsLine';
import { Sheet } from '../../../../ui/game/Sheet';
import { RuleLink } from '../../../../ui/rulebook/RuleLink';
import { prospectWords } from '../prospect-words';
import { PROSPECT_RULES } from '../rule-links';
import { type Offer, samePath } from './offers';
import type { PanelProps, Panel } from '../panel-props';

const pairedIn = ({ move }: Offer) => move.orders.filter(({ order }) => order === 'paired').length;

function paceName(offer: Offer): string {
  const paired = pairedIn(offer);
  const pace =
    paired === 0
      ? 'Full march'
      : paired === offer.move.orders.length
        ? 'All paired'
        : `${paired} of ${offer.move.orders.length} paired`;
  return `${pace} · ${offer.cap} CAP`;
}

function routeName({ names }: PanelProps, { by, move: { path } }: Offer): string {
  if (by !== 'road') return `By ${by}`;
  return path.length === 2 ? 'Direct' : `Via ${names.area(at(path, path.length - 2))}`;
}

function verbOf({ attack, by, move }: Offer) {
  if (attack) return { verb: 'Attack', icon: Swords };
  if (by === 'rail') return { verb: 'Go by rail', icon: TrainFront };
  if (by === 'sea') return { verb: 'Sail', icon: Ship };
  return { verb: move.orders.every(({ order }) => order === 'shift') ? 'Shift' : 'March', icon: Footprints };
}

/** The move about to be made. `offers` are all the ways to its target, the best first. */
export function planPanel(
  context: PanelProps,
  stack: Panel,
  offers: readonly Offer[],
  tray: Panel['sheet'],
): Panel {
  const { scenario, names, view, selection, select, act } = context;
  const wanted = JSON.stringify(selection.move);
  const offer = offers.find(({ move }) => JSON.stringify(move) === wanted) ?? at(offers, 0);
  const { move, to, cap, attack } = offer;
  const from = at(move.path, 0);
  const routes = offers.filter(
    (each) =>
      each === offers.find((other) => (each.by === 'road' ? samePath(each, other) : other.by === each.by)),
  );
  const paces = offers.filter((each) => samePath(each, offer));
  const choose = (each: Offer) => () => select({ ...selection, move: each.move });
  const left = selection.blocks?.filter((id) => !move.orders.some(({ block }) => block === id)) ?? [];
  const enemies = view.stacks[enemyOf(view.active)][to] ?? 0;
  const hidden = view.backs.filter(({ area }) => area === to).length;
  const facing = enemies === hidden ? count(enemies, 'hidden block') : count(enemies, 'enemy block');
  const { verb, icon } = verbOf(offer);

  return {
    ...stack,
    spending: cap,
    costs: false,
    scene: {
      marks: stack.scene?.marks?.map((mark) => (mark.area === to ? { ...mark, text: `${cap}` } : mark)),
      arrows: [{ path: move.path, tone: attack ? 'attack' : view.active }],
      hatched: attack ? [to] : [],
      named: [from, to],
      focus: move.path,
    },
    sheet: (
      <Sheet
        tray={tray}
        title={`To ${names.area(to)}`}
        aside={
          <>
            {attack && `${facing} · `}
            <b>{cap > 0 ? `${cap} CAP` : 'Free'}</b>
          </>
        }
        footer={
          paces.length + routes.length > 2 && (
            <div class="chips strip">
              {paces.length > 1 &&
                paces.map((each) => (
                  <Chip key={paceName(each)} chosen={each === offer} onClick={choose(each)}>
                    {paceName(each)}
                  </Chip>
                ))}
              {routes.length > 1 &&
                routes.map((each) => (
                  <Chip key={routeName(context, each)} chosen={samePath(each, offer)} onClick={choose(each)}>
                    {routeName(context, each)}
                  </Chip>
                ))}
            </div>
          )
        }
        buttons={
          <>
            <Button onClick={() => select({ area: from, blocks: selection.blocks })}>Cancel</Button>
            {!attack && Boolean(view.stacks[view.active][to]) && (
              <Button onClick={() => select({ area: to })}>Pick there</Button>
            )}
            <Button tone={attack ? 'attack' : 'primary'} icon={icon} onClick={() => act(move)}>
              {verb}
            </Button>
          </>
        }
      >
        {attack && (
          <OddsLine
            key={JSON.stringify(move)}
            reckon={() => oddsOfAttack(scenario, view, move)}
            attacker={view.active}
            side={view.active}
            losses="SP lost"
          />
        )}
        <ul class="rows">
          {prospectsOf(scenario, view, move).map((prospect) => {
            const [what, cost, when] = prospectWords(names, prospect, move.orders.length);
            return (
              <li key={what}>
                <RuleLink {...PROSPECT_RULES[prospect.kind]}>{what}</RuleLink>
                <span class="soft">
                  <b class="attack-ink">{cost}</b> {when}
                </span>
              </li>
            );
          })}
          {left.length > 0 && <li class="soft">{names.blocks(left)} cannot attack, and will stay.</li>}
        </ul>
      </Sheet>
    ),
  };
}
