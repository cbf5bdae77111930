import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Action } from '../../rules/actions';
import { seniorOf } from '../../rules/command';
import { suggestedPosts } from '../../rules/posts';
import { campSites, founders, suggestedPostings } from '../../rules/reinforcements';
import { boxIn, freeSleigh, letterOf, type Secrets, sleighAt, sleighsOf } from '../../rules/state';
import { armOf } from '../../rules/units';
import { Button, Chip } from '../../../../ui/common/Button';
import { listOf } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { ArmyInside } from '../ArmyBox';
import { BoxesAside } from '../Boxes';
import { Commander } from '../Commander';
import { Counter } from '../Counter';
import { type PanelProps, objectionTo, toggled } from '../panel-props';
import { sleighName } from './building';

/** What putting the picked pieces in an area comes to: joining its army, or forming a new one. */
function placing({ scenario, board, selection }: PanelProps, own: Secrets, area: AreaId): Action[] {
  const units = (selection.picked ?? []).map((index) => at(own.waiting.units, index));
  const commanders = selection.commanders ?? [];
  const there = sleighAt(board, area);
  const joining = (army: number, ids: readonly number[]) =>
    ids.map((commander): Action => ({ type: 'assign', army, commander }));
  if (there?.side === board.active) {
    const postings = units.map((unit) => ({ army: there.id, unit }));
    return [
      ...(units.length > 0 ? [{ type: 'reinforce', units: postings } as const] : []),
      ...joining(there.id, commanders),
    ];
  }
  const commander = seniorOf(
    scenario,
    board,
    commanders.length > 0 ? commanders : founders(scenario, board, own),
  );
  const others = commanders.filter((id) => id !== commander);
  return [
    { type: 'raise', area, units, commander },
    ...joining(freeSleigh(board, board.active) ?? -1, others),
  ];
}

function suggestion({ scenario, board, names }: PanelProps, own: Secrets) {
  const units = suggestedPostings(scenario, board, own);
  const posts = suggestedPosts(scenario, board, own);
  const words = sleighsOf(board, board.active).flatMap(({ id }) => {
    const arms = units.filter(({ army }) => army === id).map(({ unit }) => armOf(unit));
    const pieces = [
      ...[...new Set(arms)].map((arm) => `${arms.filter((each) => each === arm).length} ${arm}`),
      ...posts.filter(({ army }) => army === id).map(({ commander }) => names.commander(commander)),
    ];
    return pieces.length > 0 ? `${listOf(pieces)} to ${letterOf(id)}` : [];
  });
  const actions: Action[] = [...(units.length > 0 ? [{ type: 'reinforce', units } as const] : []), ...posts];
  return { actions, words: words.join('; ') };
}

export function reinforcementsPanel(context: PanelProps, own: Secrets): Panel {
  const { scenario, board, names, latest, selection, select, act } = context;
  const side = board.active;
  const { picked = [], commanders = [], target } = selection;
  const { waiting } = own;
  const holding = picked.length + commanders.length > 0;
  const armies = sleighsOf(board, side).filter(({ supplied }) => supplied);
  const camps = picked.length > 0 ? campSites(scenario, board) : [];
  const plan = holding && target !== undefined ? placing(context, own, target) : [];
  const [first] = plan;
  const objection = first && objectionTo(context, first);
  const there = target === undefined ? undefined : sleighAt(board, target);
  const suggested = suggestion(context, own);
  const mayEnd = !objectionTo(context, { type: 'pass' });

  const hint = () => {
    if (first?.type === 'raise') return `A new army under ${names.commander(first.commander)}.`;
    if (holding)
      return camps.length > 0 ? 'Pick an army, or a marked city on the map for a new one.' : 'Pick an army.';
    if (suggested.words) return `Tap pieces to place them yourself. Suggested: ${suggested.words}.`;
    return waiting.units.length + waiting.commanders.length > 0
      ? 'These can wait, or you can tap them to place them.'
      : 'Nothing is waiting.';
  };
  return {
    scene: {
      marks: [...(holding ? armies.map(({ area }) => area) : []), ...camps].map((area) => ({
        area,
        kind: 'move',
        text: area === target ? '✓' : camps.includes(area) ? '+' : '',
        label: camps.includes(area) ? 'a new army may form here' : 'may be reinforced',
      })),
      focus: target === undefined ? undefined : [target],
    },
    onTap: (area) =>
      select(holding ? { ...selection, target: area ?? undefined } : { area: area ?? undefined }),
    sheet: (
      <Sheet
        title="Reinforcements"
        aside="Placed in secret"
        buttons={
          holding ? (
            <>
              <Button onClick={() => select({})}>Cancel</Button>
              <Button
                tone="primary"
                refusal={first ? objection : 'Tap the army or city that they are to go to.'}
                onClick={() => act(...plan)}
              >
                {target === undefined
                  ? 'Pick where'
                  : there?.side === side
                    ? `To army ${letterOf(there.id)}`
                    : `Raise at ${names.area(target)}`}
              </Button>
            </>
          ) : (
            <>
              {context.undo && <UndoButton undo={context.undo} />}
              {mayEnd && (
                <Button tone={suggested.words ? 'plain' : 'primary'} onClick={() => act({ type: 'pass' })}>
                  Done
                </Button>
              )}
              {suggested.words && (
                <Button tone="primary" onClick={() => act(...suggested.actions)}>
                  As suggested
                </Button>
              )}
            </>
          )
        }
      >
        {!holding && <EventList lines={latest} />}
        <div class="pieces">
          {waiting.units.map((unit, index) => (
            <Counter
              key={index}
              side={side}
              unit={unit}
              chosen={picked.includes(index)}
              onClick={() => select({ ...selection, picked: toggled(picked, index) })}
            />
          ))}
        </div>
        <div class="commanders">
          {waiting.commanders.map((id) => (
            <Commander
              key={id}
              context={context}
              id={id}
              chosen={commanders.includes(id)}
              onClick={() => select({ ...selection, commanders: toggled(commanders, id) })}
            />
          ))}
        </div>
        <p class={objection ? 'attack-ink' : 'soft'} role="status">
          {objection || hint()}
        </p>
        {holding && (
          <div class="chips strip">
            {armies.map(({ id, area }) => (
              <Chip key={id} chosen={area === target} onClick={() => select({ ...selection, target: area })}>
                {sleighName(context, area)} ({boxIn(own, id).units.length})
              </Chip>
            ))}
          </div>
        )}
        {there?.side === side ? (
          <ArmyInside context={context} sleigh={there} />
        ) : (
          <BoxesAside context={context} own={own} />
        )}
      </Sheet>
    ),
  };
}
