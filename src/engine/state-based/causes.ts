import type { LogEntry } from '../game/run.js';

const isOccasion = ({ type, rule }: LogEntry): boolean =>
  type === 'resolved' || type === 'effect' || rule.startsWith('704');

/**
 * Gives a cause to the state-based actions that the log has from `start` on: the latest thing that befell the same
 * object or player since the check before (`since`), else what has just resolved.
 */
export function attributeCauses(log: readonly LogEntry[], since: number, start: number): void {
  const news = log.slice(since, start);
  const latest = new Map<unknown, LogEntry>();
  for (const entry of news) {
    const subject = entry.type === 'lifeLost' ? entry.player : (entry.target ?? entry.object);
    if (subject !== undefined) latest.set(subject, entry);
  }
  const occasion = news.findLast(isOccasion) ?? news[0];
  for (const entry of log.slice(start)) entry.cause ??= (latest.get(entry.object ?? entry.player) ?? occasion)?.seq;
}
