import { closestMatch } from "leven";

const MOST_LISTED = 12;

/** The candidate that `name` is probably a slip for. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const byLowerCase = new Map([...candidates].map((candidate) => [candidate.toLowerCase(), candidate]));
  const maxDistance = Math.max(2, Math.floor(name.length / 3));
  const nearest = closestMatch(name.toLowerCase(), [...byLowerCase.keys()], { maxDistance });
  return nearest === undefined ? undefined : byLowerCase.get(nearest);
}

/** The fix for an unknown name: the nearest one, or else the ones that exist. */
export function suggestName(name: string, candidates: Iterable<string>): string {
  const names = [...candidates];
  const nearest = nearestName(name, names);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return names.length === 0 ? "None is defined; define it first." : `Choose from: ${listNames(names)}.`;
}

/** "a, b, c and 4 more" */
export function listNames(names: readonly string[], most: number = MOST_LISTED): string {
  const listed = names.slice(0, most).join(", ");
  return names.length > most ? `${listed} and ${names.length - most} more` : listed;
}

/** "1 model", "2 models" */
export function plural(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** "2026-01-31 06:00 UTC", from ISO 8601. */
export function formatTime(iso: string): string {
  return `${iso.slice(0, 16).replace("T", " ")} UTC`;
}

/** "0.4s", "12s", "3m 5s", "2h 10m", "3d 4h" */
export function formatSeconds(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  if (whole < 86_400) return `${Math.floor(whole / 3600)}h ${Math.floor((whole % 3600) / 60)}m`;
  return `${Math.floor(whole / 86_400)}d ${Math.floor((whole % 86_400) / 3600)}h`;
}
