import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { unique } from '../../engine/lists';
import type { OwnNotes } from '../../play/notes';

export interface Warning {
  text: string;
  /** The states that it warns of, such as one army's hunger. With none, it is given every time. */
  states: readonly string[];
}

/** What some actions would expose a player to. Both parts may be slow, and are asked for once the sheet is up. */
export interface Risk {
  warnings: () => readonly Warning[];
  /** What the enemy could do to the pieces that have moved. */
  threat?: (() => string) | false;
}

/** What a game knows of risks, from one view. */
export interface RiskRules<Action> {
  riskOf: (actions: readonly Action[]) => Risk | null;
  /** Every state that could be warned of, and that holds now. */
  statesNow: () => readonly string[];
}

/** The same, without the warnings that the player has already gone ahead against. */
export interface Risks<Action> {
  of: (actions: readonly Action[]) => Risk | null;
  /** Call it as he takes any actions. */
  goAhead: (actions: readonly Action[]) => void;
}

const NOTE = 'warned';
const States = v.array(v.string());

export function risksOf<Action>({ riskOf, statesNow }: RiskRules<Action>, notes: OwnNotes): Risks<Action> {
  const reckoned = new Map<string, readonly Warning[]>();
  const shown = new Set<string>();
  const noted = () => notes.read(NOTE, States) ?? [];

  function accepted() {
    const now = noted().length > 0 ? statesNow() : [];
    return noted().filter((state) => now.includes(state));
  }

  function warningsOf(actions: readonly Action[]) {
    const key = JSON.stringify(actions);
    const warnings = reckoned.get(key) ?? riskOf(actions)?.warnings() ?? [];
    reckoned.set(key, warnings);
    return warnings;
  }

  function show(actions: readonly Action[]) {
    const known = accepted();
    const fresh = warningsOf(actions).filter(
      ({ states }) => states.length === 0 || states.some((state) => !known.includes(state)),
    );
    for (const state of fresh.flatMap(({ states }) => states)) shown.add(state);
    return fresh;
  }

  return {
    of(actions) {
      const risk = riskOf(actions);
      return risk && { ...risk, warnings: () => show(actions) };
    },
    goAhead(actions) {
      const risked = shown.size > 0 ? warningsOf(actions).flatMap(({ states }) => states) : [];
      const states = unique([...accepted(), ...risked.filter((state) => shown.has(state))]);
      if (states.join() !== noted().join()) notes.write(NOTE, states);
    },
  };
}

interface Acting<Action> {
  view: object;
  notes: OwnNotes;
  act: (...actions: Action[]) => void;
}

/** The panel props that put a game's risks on every sheet, and remember which of them the player has run. */
export function useRisks<Action>({ view, notes, act }: Acting<Action>, rules: () => RiskRules<Action>) {
  const risks = useMemo(() => risksOf(rules(), notes), [view]);
  return {
    risks,
    act: (...actions: Action[]) => {
      risks.goAhead(actions);
      act(...actions);
    },
  };
}
