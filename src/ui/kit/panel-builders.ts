// What a game builds its panels from.
export type { PlanRow } from './move-details';
export { onwardPanel, type Panel } from './panel';
export { areaFactsPanel, factsLine } from './area-panel';
export { Chips, type ControlOf, present } from './Controls';
export { marksOf, movePanel, type PlanOf, type Target } from './move-panel';
export { pickPanel } from './pick-panel';
export { type EnemyReach, holdWords } from './reach';
export type { Risk, RiskRules, Warning } from './risks';
export { type PanelSpec, sheetPanel } from './sheet-panel';
export { chosenSite, type Site, sitePanel } from './site-panel';
