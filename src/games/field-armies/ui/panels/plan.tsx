import { Eye, Swords } from 'lucide-preact';
import { at, best } from '../../../../engine/lists';
import { goalOf } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import type { Move } from '../../rules/actions';
import { seniorOf } from '../../rules/command';
import { bestCommitment } from '../../rules/commitment';
import { noteOn } from '../../rules/notes';
import { oddsOf } from '../../rules/odds';
import { outlookOf } from '../../rules/outlook';
import { refusal } from '../../rules/refusal';
import { letterOf, type Sleigh, sleighAt, type Term, type Way } from '../../rules/state';
import { unitTerms, valueOf } from '../../rules/value';
import { costOf } from '../../rules/ways';
import { Button, Chip } from '../../../../ui/common/Button';
import { capitalised, count, NATION, signed } from '../../../../ui/common/words';
import { OddsLine } from '../../../../ui/game/OddsLine';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { WideOnly } from '../../../../ui/game/WideOnly';
import type { Mark } from '../../../../ui/map/scene';
import { RuleLink } from '../../../../ui/rulebook/RuleLink';
import { ArmyHeading, ArmyInside, DetachmentHeading, detachmentName } from '../ArmyBox';
import { Counters } from '../Counter';
import type { PanelProps } from '../panel-props';
import { BY_WAY, HUNGER, termName } from '../names';
import { REFUSALS } from '../refusals';
import { TERM_RULES } from '../rule-links';
import { arrowOf } from '../scene';
import { CardsAside } from './cards';

/** The way that the player asked for, if he did; then the cheapest; then the approach that gives the defender least. */
export function preferred(
  { scenario, board }: PanelProps,
  routes: readonly Move[],
  way: Way | undefined,
): Move {
  const scoreOf = (route: Move) => {
    const { rp, terms } = outlookOf(scenario, board, route);
    return (route.way === way ? 1000 : 0) - rp * 20 - valueOf(terms?.[enemyOf(board.active)] ?? []);
  };
  return best(routes, scoreOf) ?? at(routes, 0);
}

function warningsOf(
  { names, board }: PanelProps,
  sleigh: Sleigh,
  outlook: ReturnType<typeof outlookOf>,
): string[] {
  return [
    outlook.invadesKentucky && `Kentucky will join the ${NATION[enemyOf(board.active)]}.`,
    outlook.hunger && HUNGER[outlook.hunger],
    outlook.abandons && `${names.area(sleigh.area)} has no garrison, and will go back to the enemy.`,
    outlook.markersLost > 0 && `${count(outlook.markersLost, 'other marker')} will be lost.`,
    outlook.losesRedoubt && 'The redoubt will be lost.',
  ].filter((warning) => typeof warning === 'string');
}

function TermRow({ term, whose }: { term: Term; whose: string }) {
  return (
    <li>
      <RuleLink {...TERM_RULES[term.name]}>{termName(term)}</RuleLink>
      {term.cancelled ? (
        <span class="soft">
          <s>{signed(term.cancelled)}</s> cancelled
        </span>
      ) : (
        <b
          class={(whose === 'you') === term.value > 0 ? undefined : 'attack-ink'}
        >{`${signed(term.value)} to ${whose}`}</b>
      )}
    </li>
  );
}

export function planPanel(context: PanelProps, sleigh: Sleigh, move: Move, routes: readonly Move[]): Panel {
  const { scenario, board, view, names, selection, select, act } = context;
  const { side, area } = sleigh;
  const { way, path } = move;
  const goal = goalOf(move);
  const outlook = outlookOf(scenario, board, move);
  const { rp, terms, joins } = outlook;
  const why = refusal(scenario, view, move);
  const box = move.detach ?? view.own?.boxes[sleigh.id];
  const commander = move.detach ? seniorOf(scenario, board, move.detach.commanders) : sleigh.commander;
  const commitment = box && bestCommitment(scenario, board, { box, commander, garrison: null });
  const fielded = commitment?.units;
  const enemy = terms && sleighAt(board, goal);
  const seen = enemy && noteOn(enemy);

  const steps = way === 'foot' ? path.slice(1) : [goal];
  const marks = steps.map((step, index): Mark => {
    const spent = step === goal ? rp : costOf(scenario, board, side, way, path.slice(0, index + 2));
    const kind = step === goal && terms ? 'attack' : 'step';
    return {
      area: step,
      kind,
      text: String(spent),
      label: `${spent} RP on the route`,
      warn: step === goal && !!outlook.hunger,
    };
  });
  const routeName = (route: Move) => {
    const from =
      terms && route.way === 'foot' ? ` from ${names.area(at(route.path, route.path.length - 2))}` : '';
    return `${capitalised(BY_WAY[route.way])}${from} · ${costOf(scenario, board, side, route.way, route.path)}`;
  };
  const title = `${capitalised(BY_WAY[way])} to ${names.area(goal)}`;
  return {
    spending: rp,
    rule: terms ? 'field-armies#battle' : undefined,
    scene: { marks, arrows: [arrowOf(path, way, terms ? 'attack' : side)], named: [area, goal], focus: path },
    sheet: (
      <Sheet
        title={title}
        heading={
          <WideOnly kind="roomy">
            {move.detach ? (
              <>
                <DetachmentHeading context={context} sleigh={sleigh} detach={move.detach} />
                <Counters side={side} units={move.detach.units} />
              </>
            ) : (
              <>
                <ArmyHeading context={context} sleigh={sleigh} />
                <ArmyInside context={context} sleigh={sleigh} />
              </>
            )}
            <CardsAside context={context} />
          </WideOnly>
        }
        footer={
          <>
            <div class="sheet-title">
              <h2>{title}</h2>
              <span>
                <b>{rp} RP</b>&nbsp;of&nbsp;{board.accounts[side].left}
              </span>
            </div>
            {move.detach && <p class="note">Going: {detachmentName(names, move.detach)}.</p>}
            {routes.length > 1 && (
              <div class="chips strip">
                {routes.map((route, index) => (
                  <Chip
                    key={index}
                    chosen={route.way === way && route.path.join() === path.join()}
                    onClick={() => select({ ...selection, move: route })}
                  >
                    {routeName(route)}
                  </Chip>
                ))}
              </div>
            )}
            {terms && commitment && (
              <OddsLine
                key={JSON.stringify(move)}
                reckon={() =>
                  oddsOf(scenario, view, {
                    area: goal,
                    from: at(path, path.length - 2),
                    way,
                    attacker: side,
                    side,
                    commitment,
                    foe: enemy?.id ?? null,
                  })
                }
                attacker={side}
                side={side}
                losses="hits taken"
              />
            )}
            {terms && (
              <ul class="rows">
                <li>
                  <span>
                    {enemy
                      ? `Against army ${letterOf(enemy.id)}, ${names.commander(enemy.commander)}`
                      : 'Against a garrison alone'}
                  </span>
                  <span class="soft">
                    {enemy &&
                      [
                        seen && `${count(seen.units.length, 'unit')} seen`,
                        board.garrisons[goal] !== null && 'with a garrison',
                      ]
                        .filter(Boolean)
                        .join(', ')}
                  </span>
                </li>
                {fielded && (
                  <li>
                    <span>Your best battlefield: {count(fielded.length, 'unit')}</span>
                    <b>value {valueOf(unitTerms(fielded))}</b>
                  </li>
                )}
                {terms[enemyOf(side)].map((term, index) => (
                  <TermRow key={index} term={term} whose="the defender" />
                ))}
                {terms[side].map((term, index) => (
                  <TermRow key={index} term={term} whose="you" />
                ))}
              </ul>
            )}
            <div class="warnings" role="status">
              {why && <p class={why === 'needs-boxes' ? 'soft' : 'attack-ink'}>{REFUSALS[why]}</p>}
              {warningsOf(context, sleigh, outlook).map((warning) => (
                <p key={warning} class="attack-ink">
                  {warning}
                </p>
              ))}
            </div>
          </>
        }
        buttons={
          <>
            <Button onClick={() => select({ area, way: selection.way, detach: selection.detach })}>
              Back
            </Button>
            {/* An attacker must take the device anyway, so he takes it while he can still think again. */}
            {why === 'needs-boxes' || (terms && !view.own) ? (
              <Button
                tone={terms ? 'attack' : 'primary'}
                icon={Eye}
                onClick={() => context.openBoxes({ ...selection, move })}
              >
                {terms ? 'Weigh the attack' : 'Open my boxes'}
              </Button>
            ) : (
              <Button
                tone={terms ? 'attack' : 'primary'}
                icon={terms ? Swords : undefined}
                refusal={why && REFUSALS[why]}
                onClick={() => act(move)}
              >
                {terms ? 'Attack' : joins === null ? 'Move' : `Join army ${letterOf(joins)}`}
              </Button>
            )}
          </>
        }
      />
    ),
  };
}
