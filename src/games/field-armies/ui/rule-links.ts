// Where the rulebook explains each thing on the screen.
import type { Step, Term } from '../rules/state';
import type { Citation, Rule } from '../../../ui/common/citation';

export const STEP_RULES: Record<Step, Rule> = {
  card: 'field-armies#cards',
  raid: 'field-armies#cards',
  sack: 'field-armies#cards',
  redoubts: 'field-armies#redoubts',
  depots: 'field-armies#depots',
  removal: 'field-armies#depots',
  markers: 'field-armies#markers',
  activation: 'field-armies#the-four-ways',
  battlefield: 'field-armies#battle',
  reveal: 'field-armies#battle',
  fortune: 'field-armies#battle',
  hits: 'field-armies#battle',
  retreat: 'field-armies#retreat',
  advance: 'field-armies#retreat',
  upgrades: 'field-armies#combat-experience',
  promotions: 'field-armies#combat-experience',
  reinforcements: 'field-armies#reinforcements',
  garrisons: 'field-armies#garrisons',
  over: 'field-armies#winning',
};

const inBattle = (phrase: string): Citation => ({ rule: 'field-armies#battle', phrase });

export const TERM_RULES: Record<Term['name'], Citation> = {
  full: inBattle('each full-strength unit'),
  weakened: inBattle('each weakened unit'),
  arms: inBattle('two arms'),
  redoubt: inBattle('defending a redoubt'),
  fortification: inBattle('or a fortification'),
  gunboats: inBattle('defending with gunboats'),
  crossing: inBattle('a river crossing'),
  mountain: inBattle('a mountain link'),
  card: { rule: 'field-armies#cards' },
  die: inBattle('luck'),
};
