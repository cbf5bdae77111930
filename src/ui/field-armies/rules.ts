// Where the rulebook explains each thing on the screen.
import type { Step } from '../../rules/field-armies/state';
import type { Rule } from '../rulebook/books';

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
