// Where the rulebook explains each thing on the screen.
import type { Prospect } from '../../rules/blocks/prospects';
import type { Step } from '../../rules/blocks/state';
import type { Rule } from '../rulebook/books';

export const STEP_RULES: Record<Step, Rule> = {
  arrival: 'blocks#a-turn',
  'going-home': 'blocks#a-turn',
  raiders: 'blocks#cavalry',
  replacements: 'blocks#a-turn',
  reinforcements: 'blocks#a-turn',
  drafts: 'blocks#overland-1864',
  orders: 'blocks#orders',
  reaction: 'blocks#lees-reaction',
  'reaction-failed': 'blocks#lees-reaction',
  'next-battle': 'blocks#battle',
  'main-force': 'blocks#battle',
  'press-on': 'blocks#battle',
  stand: 'blocks#battle',
  retreat: 'blocks#retreat',
  over: 'blocks#winning',
};

export const PROSPECT_RULES: Record<Prospect['kind'], Rule> = {
  paired: 'blocks#orders',
  'pair-open': 'blocks#orders',
  crossing: 'blocks#battle',
  fortress: 'blocks#battle',
  trenches: 'blocks#battle',
  stragglers: 'blocks#battle',
  apart: 'blocks#battle',
  screen: 'blocks#cavalry',
  'lifts-ban': 'blocks#gettysburg-1863',
  inroad: 'blocks#gettysburg-1863',
};
