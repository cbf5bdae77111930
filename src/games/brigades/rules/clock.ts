import type { Scenario } from './scenario';

const MINUTES_A_TURN = 20;

/** A turn is named by its end, such as "4:40". */
export function timeOf({ campaign }: Scenario, turn: number): string {
  const [hours = 0, minutes = 0] = campaign.start.split(':').map(Number);
  const time = hours * 60 + minutes + turn * MINUTES_A_TURN;
  return `${Math.floor(time / 60) % 12 || 12}:${String(time % 60).padStart(2, '0')}`;
}
