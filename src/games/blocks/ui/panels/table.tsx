import { Swords } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf, type Side } from '../../../../engine/side';
import type { Event } from '../../rules/events';
import { Button, Chip } from '../../../../ui/common/Button';
import { count, NATION, SIDE } from '../../../../ui/common/words';
import { EventList, type Line, withoutBareHeading } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import { arrowsOf } from '../scene';
import { type PanelProps, offered, type Panel } from '../panel-props';

export function nextBattlePanel(context: PanelProps, fightToTheEnd: () => void): Panel {
  const { names, view, choices, latest, selection, select, act } = context;
  const fights = offered(choices, 'fight');
  const areas = fights.map(({ area }) => area);
  const fight = fights.find(({ area }) => area === selection.target) ?? at(fights, 0);
  const blocksOf = (side: Side) => count(view.stacks[side][fight.area] ?? 0, `${SIDE[side]} block`);
  return {
    scene: {
      focus: [fight.area],
      named: areas,
      marks: areas.map((area) => ({ area, kind: 'attack', text: '', label: 'a battle' })),
    },
    onTap: (area) =>
      select(area !== null && areas.includes(area) ? { target: area } : { area: area ?? undefined }),
    sheet: (
      <Sheet
        title={`Battle of ${names.area(fight.area)}`}
        buttons={
          <>
            <Button
              onClick={() => {
                fightToTheEnd();
                act(fight);
              }}
            >
              Fight it out
            </Button>
            <Button tone="attack" icon={Swords} onClick={() => act(fight)}>
              Round one
            </Button>
          </>
        }
      >
        <EventList lines={latest} />
        <p class="soft">
          {blocksOf(view.active)} against {blocksOf(enemyOf(view.active))}.
          {!context.solo && ' Lay the device where you both can see it.'}
          {fights.length > 1 && ` The ${NATION[view.active]} picks which battle comes first.`}
        </p>
        {fights.length > 1 && (
          <div class="chips">
            {areas.map((area) => (
              <Chip key={area} chosen={area === fight.area} onClick={() => select({ target: area })}>
                {names.area(area)}
              </Chip>
            ))}
          </div>
        )}
      </Sheet>
    ),
  };
}

export function retreatPanel(context: PanelProps, showBoard: () => void): Panel {
  const { names, view, choices, selection, select, act } = context;
  const retreats = offered(choices, 'retreat');
  const areas = retreats.map(({ area }) => area);
  const chosen = retreats.find(({ area }) => area === selection.target);
  const from: AreaId[] = view.battle ? [view.battle.area] : [];
  const side = enemyOf(view.active);
  return {
    scene: {
      focus: [...from, ...areas],
      named: areas,
      marks: areas.map((area) => ({ area, kind: 'move', text: '', label: 'may retreat here' })),
      arrows: chosen ? [{ path: [...from, chosen.area], tone: side }] : [],
    },
    onTap: (area) => select({ target: area ?? undefined }),
    sheet: (
      <Sheet
        title={`The ${NATION[side]} retreats`}
        aside="Tap a marked area"
        buttons={
          <>
            <Button onClick={showBoard}>Battle board</Button>
            <Button
              tone="primary"
              refusal={!chosen && 'Tap a marked area, or its name.'}
              onClick={chosen && (() => act(chosen))}
            >
              {chosen ? `To ${names.area(chosen.area)}` : 'Choose where'}
            </Button>
          </>
        }
      >
        <div class="chips">
          {areas.map((area) => (
            <Chip key={area} chosen={area === chosen?.area} onClick={() => select({ target: area })}>
              {names.area(area)}
            </Chip>
          ))}
        </div>
      </Sheet>
    ),
  };
}

export function newsPanel(news: readonly Event[], lines: readonly Line[], onDone: () => void): Panel {
  const arrows = arrowsOf(news);
  const opens = arrows.length === 0 && news.some((event) => event.type === 'turn-began' && event.turn === 1);
  return {
    scene: arrows.length > 0 ? { arrows, focus: arrows.flatMap(({ path }) => path), centred: true } : {},
    sheet: (
      <Sheet
        title={opens ? 'The campaign opens' : 'Since you last looked'}
        buttons={
          <Button tone="primary" onClick={onDone}>
            Carry on
          </Button>
        }
      >
        <EventList lines={withoutBareHeading(lines)} />
      </Sheet>
    ),
  };
}
