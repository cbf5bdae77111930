import './battle.css';
import { useMemo } from 'preact/hooks';
import { NOWHERE } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { RuleLink } from '../../../../ui/common/RuleLink';
import { signed } from '../../../../ui/common/words';
import type { Mark } from '../../../../ui/map/scene';
import { chancesOf, flankMove } from '../../rules/chances';
import { ADVANCE } from '../../rules/chart';
import type { FlankHex } from '../../rules/flank';
import { type Odds, oddsOf } from '../../rules/odds';
import type { Scenario } from '../../rules/scenario';
import type { Attack, Board } from '../../rules/state';
import { sideOfUnit, unitsAt } from '../../rules/units';
import { namesOf } from '../names';
import { TERM_RULES } from '../rule-links';
import { percent } from '../unit-words';
import { coveredIn, termsOf, termWords, valueWords } from './words';

interface Props {
  scenario: Scenario;
  /** The attackers stand where they attack from. */
  board: Board;
  attack: Attack;
}

const COVER: Record<NonNullable<FlankHex['by']>, string> = {
  unit: 'held by the attacker',
  zone: 'beside the attacker',
  'weak-zone': 'in woods, so it counts for less',
  terrain: 'cut off by river or mountain',
  fort: 'a fort',
};

/** The six hexes round the defender. */
export const flankMarks = ({ flank }: Odds): Mark[] =>
  flank
    .filter(({ hex }) => hex !== NOWHERE)
    .map(({ hex, by }) => ({
      area: hex,
      kind: by ? 'covered' : 'uncovered',
      text: '',
      label: by ? `flank covered: ${COVER[by]}` : 'flank not covered',
    }));

/** An attack from the end of a path: its flank, and the hex where another unit would better it. */
export function flankScene(scenario: Scenario, board: Board, attack: Attack, path: readonly AreaId[]) {
  const move = flankMove(scenario, board, attack);
  const marks = flankMarks(oddsOf(scenario, board, attack)).filter(({ area }) => area !== move?.hex);
  if (move)
    marks.push({
      area: move.hex,
      kind: 'uncovered',
      text: signed(move.value),
      label: 'would better the flank',
    });
  return { marks, hatched: [attack.target], focus: [attack.target, ...(move ? [move.hex] : []), ...path] };
}

/** How the flank stands, and the move that would improve it. */
export function flankWords(scenario: Scenario, board: Board, attack: Attack, odds: Odds): string | null {
  if (odds.flank.length === 0) return 'A fort has no flank.';
  const names = namesOf(scenario);
  const move = flankMove(scenario, board, attack);
  const better = move && `${names.unit(move.unit)} at ${names.area(move.hex)} would`;
  if (odds.terms.some(({ kind }) => kind === 'flank'))
    return move && `${better} make the flank ${signed(move.value)}.`;
  const covered = coveredIn(odds);
  const now = `No flank: ${covered} of 6 hexes covered`;
  if (move) return `${now}. ${better} give ${signed(move.value)}.`;
  return covered < 5 ? `${now}, and it takes 5.` : `${now}, but woods or his friends spoil it.`;
}

/** Each term with its working, and their sum. `dice` are the attacker's and the defender's, once they are rolled. */
export function Terms({
  scenario,
  attack,
  odds,
  dice,
}: Omit<Props, 'board'> & { odds: Odds; dice?: [number, number] }) {
  const luck = dice ? dice[0] - dice[1] : 0;
  const figure = (value: number) => <b class={value < 0 ? 'attack-ink' : undefined}>{valueWords(value)}</b>;
  return (
    <ul class="attack-terms">
      {dice && (
        <li>
          Dice {dice.join(' to ')} {figure(luck)}
        </li>
      )}
      {termsOf(odds).map((term, nth) => (
        <li key={nth}>
          <RuleLink {...TERM_RULES[term.kind]}>{termWords(scenario, attack, odds, term)}</RuleLink>{' '}
          {figure(term.value)}
        </li>
      ))}
      <li class="total">
        <span>{dice ? `Result (${signed(ADVANCE)} or more wins)` : 'In all'}</span>{' '}
        {figure(odds.modifier + luck)}
      </li>
    </ul>
  );
}

const tenths = (mean: number) => `${Math.round(mean * 10) / 10}`;

/** An attack's exact chances and working. For the `defender` it says what he faces, and gives no advice. */
export function AttackOdds({ scenario, board, attack, defender }: Props & { defender?: boolean }) {
  const odds = oddsOf(scenario, board, attack);
  const { wins, routs, attackerLoss, defenderLoss, fatigue, goesIn, whole } = chancesOf(
    scenario,
    board,
    attack,
  );
  const flank = useMemo(
    () => !defender && flankWords(scenario, board, attack, odds),
    [board.units, JSON.stringify(attack)],
  );
  const manned = unitsAt(board, attack.target).length > 0;
  const [aim, rout] = defender
    ? ['be driven out', 'be routed']
    : [manned ? 'drive him out' : 'take the fort', 'rout him'];
  const [own, his] = defender ? [defenderLoss, attackerLoss] : [attackerLoss, defenderLoss];
  return (
    <div class="attack-odds" role="status">
      <p class={`odds ${sideOfUnit(scenario, at(attack.attackers, 0))}`}>
        <span class="odds-bar">
          {[wins, routs].map((chance) => (
            <i style={{ width: percent(chance) }} />
          ))}
        </span>
        <b>
          {percent(wins)} to {aim}
        </b>
        {manned && `, ${percent(routs)} to ${rout}`}
      </p>
      <p class="soft">
        Likely losses: yours {tenths(own)}, his {tenths(his)}.{!defender && ` Fatigue +${tenths(fatigue)}.`}
      </p>
      {goesIn < 1 && (
        <p class="soft">
          That allows for a {percent(1 - goesIn)} chance that nobody goes in
          {whole < goesIn && `, and ${percent(goesIn - whole)} that only some do`}.
        </p>
      )}
      <Terms {...{ scenario, attack, odds }} />
      {flank && <p class="soft">{flank}</p>}
    </div>
  );
}
