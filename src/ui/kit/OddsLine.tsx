import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../engine/clamp';
import type { Odds } from '../../engine/odds';
import { enemyOf, type Side } from '../../engine/side';
import { RuleLink } from '../common/RuleLink';

interface Props {
  /** It is called once the sheet is up, so that the tap is answered first. Give a new `key` for new odds. */
  reckon: () => readonly Odds[];
  attacker: Side;
  /** Whose chance it is. */
  side: Side;
  losses: 'SP lost' | 'hits taken' | 'stands lost';
  /** The enemy that the odds assume: "about 18 to 24 SP". */
  against?: (odds: readonly Odds[]) => string;
}

function rangeOf(figures: readonly number[], step: number): string {
  const rounded = figures.map((figure) => Math.round(figure / step) * step);
  const [least, most] = [Math.min(...rounded), Math.max(...rounded)];
  return least === most ? `${least}` : `${least}–${most}`;
}

/** A few hundred trials cannot show that anything is certain. */
function chanceWords(chances: readonly number[]) {
  if (Math.min(...chances) > 95) return 'Over 95%';
  if (Math.max(...chances) < 5) return 'Under 5%';
  const range = rangeOf(
    chances.map((chance) => clamp(chance, 5, 95)),
    5,
  );
  return (
    <>
      About <span class="odds-range">{range}%</span>
    </>
  );
}

export function OddsLine({ reckon, attacker, side, losses, against }: Props) {
  const [odds, setOdds] = useState<readonly Odds[]>();
  useEffect(() => setOdds(reckon()), []);
  const chances = odds?.map(
    ({ attackerWins }) => 100 * (side === attacker ? attackerWins : 1 - attackerWins),
  );
  const lossOf = (loser: Side) => rangeOf(odds?.map((each) => each.losses[loser]) ?? [], 1);
  return (
    <p class={`odds ${side}`} role="status">
      <span class="odds-bar">
        {chances &&
          [Math.max(...chances), Math.min(...chances)].map((chance) => <i style={{ width: `${chance}%` }} />)}
      </span>
      {odds && chances && (
        <>
          <RuleLink rule="playing#odds">
            <b>{chanceWords(chances)} to win</b>
          </RuleLink>
          <span class="soft">
            {against && ` against ${against(odds)}`}. Likely {losses}:{' '}
            <span class="odds-range">{`yours ${lossOf(side)}, his ${lossOf(enemyOf(side))}.`}</span>
          </span>
        </>
      )}
    </p>
  );
}
