// The report's lines on the enemy, and on team-mates.
import { unique } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import type { Sighting } from '../../rules/state';
import { enemiesIn } from '../../rules/ways';
import { sightingsIn } from '../../rules/estimate';
import { ageOf, sightingWords } from '../names';
import { fewOf, type Item, itemOf, latestBy, ROUTINE, type Source } from './item';
import { ofType } from './period';

/** Any more are folded into one line. */
const MOST_SIGHTINGS = 2;

export function intelligenceItems(source: Source): Item[] {
  const { scenario, view, names, events, log, first, last } = source;
  if (!source.side || view.result || view.board.fighting) return [];
  const side = enemyOf(source.side);
  const fought = ofType(events, 'contact', 'naval', 'taken').filter(
    (event) => event.turn === last && (event.type !== 'taken' || event.side !== side),
  );
  const isTold = ({ area }: Sighting) => fought.some((event) => event.area === area);
  const before = ofType(log, 'sighted').filter(({ turn }) => turn === first - 1);
  const isNew = ({ area, men, ships }: Sighting) =>
    !before.some(
      ({ sighting: old }) =>
        old.area === area &&
        old.ships.length === ships.length &&
        (men === null || Math.abs(men - (old.men ?? 0)) <= men / 6),
    );
  const known = enemiesIn(scenario, view)
    .filter((sighting) => !isTold(sighting))
    .sort((a, b) => b.turn - a.turn || (b.men ?? 1) - (a.men ?? 1));
  const news = known
    .filter((sighting) => last > 0 && sighting.turn > first && isNew(sighting))
    .slice(0, MOST_SIGHTINGS);
  const gone = sightingsIn(view).filter(
    (sighting) =>
      sighting.men === 0 &&
      sighting.turn > first &&
      !isTold(sighting) &&
      before.some((old) => old.area === sighting.area && old.sighting.men !== 0),
  );
  const screened = unique(
    ofType(events, 'vedettes').flatMap(({ turn, won, facing }) => (turn === last && !won ? facing : [])),
  ).filter(
    (area) => !sightingsIn(view).some((seen) => seen.area === area && seen.turn === view.turn && seen.men),
  );

  const line = (weight: number, areas: number[], text: string): Item[] =>
    areas.length > 0 ? [{ kind: 'Intelligence', weight, side, areas, text }] : [];
  const age = ({ turn }: Sighting) => (turn < view.turn ? ` (${ageOf(view.turn - turn)})` : '');
  const rest = known.filter((sighting) => !news.includes(sighting));
  const brief = (sighting: Sighting) =>
    `${sightingWords({ ...sighting, detail: null })} at ${names.area(sighting.area)}${age(sighting)}`;
  const areasOf = (sightings: Sighting[]) => sightings.map(({ area }) => area);
  return [
    ...news.flatMap((sighting, nth) =>
      line(
        50 - nth,
        [sighting.area],
        `Enemy at ${names.area(sighting.area)}: ${sightingWords(sighting)}${age(sighting)}.`,
      ),
    ),
    ...line(41, areasOf(gone), `Enemy troops have left ${fewOf(areasOf(gone).map(names.area))}.`),
    ...line(
      ROUTINE + 2,
      areasOf(rest),
      `${news.length > 0 ? 'Also known' : 'Known'} of the enemy: ${fewOf(rest.map(brief))}.`,
    ),
    ...line(
      ROUTINE + 1,
      screened,
      `Enemy cavalry kept your scouts out of ${fewOf(screened.map(names.area))}.`,
    ),
  ];
}

/** One line for each team-mate: his latest words, or else his return. A request or an answer is never routine. */
export function dispatchItems(source: Source): Item[] {
  const { events, view, log, first } = source;
  const all = ofType(events, 'dispatch');
  const spoken = all.filter(({ dispatch }) => dispatch.message ?? dispatch.answer);
  return latestBy([...all, ...spoken], ({ dispatch }) => dispatch.from).map((event) => {
    const { from, message, answer } = event.dispatch;
    const isSame = (other: typeof message | undefined) =>
      !!other && other.kind === message?.kind && other.area === message.area;
    const isRepeated = ofType(log, 'dispatch').some(
      ({ turn, dispatch }) => turn === first - 1 && dispatch.from === from && isSame(dispatch.message),
    );
    const asks = message?.kind === 'attack' || message?.kind === 'help';
    const item = itemOf(
      source,
      'Dispatch',
      answer || (asks && !isRepeated) ? 57 : asks || (message && !isRepeated) ? 32 : ROUTINE - 1,
      event,
    );
    const asked = view.departments.find(({ dispatches }) =>
      dispatches.some((each) => each.from === from && isSame(each.message)),
    );
    const age = view.turn - event.dispatch.written;
    return {
      ...item,
      text: age > 1 ? `${item.text} That is ${ageOf(age)}.` : item.text,
      asks: asks && asked ? { department: asked.id, to: from } : undefined,
    };
  });
}
