// Today's puzzle, and what the player has done with it.

/** A day of a schedule file. */
export interface Day {
  date: string;
  begin: string;
  end: string;
}

const DAY_MS = 86_400_000;
const STORAGE_KEY = "wordladder-game";

/** The day starts at the player's own midnight. Once the schedule is over, its days come round again. */
export async function fetchToday(): Promise<Day> {
  const days = await fetchDays();
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const date = new Date(midnight).toISOString().slice(0, 10);
  const day = days.find((day) => day.date === date) ?? days[(midnight / DAY_MS) % days.length];
  if (!day) throw new Error("The schedule has no puzzles.");
  return { date, begin: day.begin, end: day.end };
}

async function fetchDays(): Promise<Day[]> {
  try {
    const response = await fetch("days.json");
    const { version, days } = (await response.json()) as { version: number; days: Day[] };
    if (version === 1) return days;
  } catch {
    throw new Error("The schedule, days.json, could not be read. Reload the page.");
  }
  throw new Error("The schedule, days.json, is not of the version that this page reads.");
}

export function loadMoves(day: Day): string[] {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "") as Day & { moves: string[] };
    const isToday = saved.date === day.date && saved.begin === day.begin && saved.end === day.end;
    return isToday ? saved.moves.map(String) : [];
  } catch {
    return [];
  }
}

export function saveMoves(day: Day, moves: string[]): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...day, moves }));
  } catch {
    // Where storage is turned off, the game lasts as long as the page.
  }
}
