import type { ComponentProps } from 'preact';
import type { Citation } from '../common/citation';
import { RuleLink } from '../common/RuleLink';
import { type Maybe, present } from './Controls';
import { OddsLine } from './OddsLine';

/** A line of what to weigh before a move: "A fortress", and what it does. */
export interface PlanRow {
  name: string;
  rule?: Citation;
  /** In bold, and in red if it tells `against` the mover. */
  figure?: string;
  against?: boolean;
  /** A figure that something else has cancelled. */
  struckOut?: string;
  note?: string;
}

/** What there is to weigh before a move. */
export interface MoveDetails<Action> {
  /** `move` tells one reckoning from the next. */
  odds?: Maybe<Omit<ComponentProps<typeof OddsLine>, 'attacker'> & { move: Action }>;
  rows: readonly Maybe<PlanRow>[] | null;
  /** Over the rows, where a small sheet cannot hide it. */
  remark?: Maybe<string>;
  warnings?: readonly Maybe<string>[];
}

export function detailsOf<Action>({ odds, remark, warnings, ...plan }: MoveDetails<Action>) {
  const rows = present(plan.rows ?? []);
  return (
    <>
      {odds && <OddsLine key={JSON.stringify(odds.move)} {...odds} attacker={odds.side} />}
      <div class="warnings" role="status">
        {remark && <p>{remark}</p>}
        {present(warnings).map((warning) => (
          <p class="attack-ink">{warning}</p>
        ))}
      </div>
      {rows.length > 0 && (
        <ul class="rows">
          {rows.map(({ name, rule, figure, against, struckOut, note }) => (
            <li>
              {rule ? <RuleLink {...rule}>{name}</RuleLink> : <span>{name}</span>}
              <span>
                {figure && <b class={against ? 'attack-ink' : undefined}>{figure}</b>}
                {struckOut && <s class="soft">{struckOut}</s>}
                {note && <span class="soft"> {note}</span>}
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
