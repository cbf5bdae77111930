import { at } from '../../../engine/lists';

/** When a turn begins. January is month 1. */
export interface TurnDate {
  year: number;
  month: number;
  day: number;
  winter: boolean;
}

const MUSTER_MONTHS = [3, 6, 9, 12];

export function dateFrom(text: string): TurnDate {
  const parts = text.split('-').map(Number);
  return { year: at(parts, 0), month: at(parts, 1), day: at(parts, 2), winter: false };
}

function nextDate({ year, month, day, winter }: TurnDate): TurnDate {
  if (winter) return { year: month === 12 ? year + 1 : year, month: 3, day: 1, winter: false };
  if (day === 1) return { year, month, day: 16, winter };
  return { year: month === 12 ? year + 1 : year, month: (month % 12) + 1, day: 1, winter };
}

/** The date of each turn, and of the day after the last. */
export function calendarOf(start: string, turns: number, hasWinter: boolean): TurnDate[] {
  const dates: TurnDate[] = [];
  for (let date = dateFrom(start); dates.length <= turns; date = nextDate(date)) {
    date = { ...date, winter: hasWinter && (date.month === 12 || date.month < 3) };
    dates.push(date);
  }
  return dates;
}

export const dateOf = ({ dates }: { dates: readonly TurnDate[] }, turn: number) => at(dates, turn - 1);

export const isMuster = ({ month, day }: TurnDate) => day === 1 && MUSTER_MONTHS.includes(month);

/** Quarters begin with the musters. */
export const quarterOf = ({ year, month }: TurnDate) => 4 * year + Math.floor(month / 3);

export const isBefore = (a: TurnDate, b: TurnDate) =>
  (a.year - b.year || a.month - b.month || a.day - b.day) < 0;
