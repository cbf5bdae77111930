// The only list of games. Each name is its campaigns' `ruleset`.
export { default as blocks } from './blocks';
export { default as 'field-armies' } from './field-armies';
export { default as 'daily-marches' } from './daily-marches';
export { default as departments } from './departments';
export { default as brigades } from './brigades';
