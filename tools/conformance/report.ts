import type { UnsupportedLine } from '../../src/state/problem.js';
import type { RecordedGame } from './games.js';
import { inOrder, type Replay, type Verdict } from './replay.js';

export const VERDICTS = ['passed', 'wrong', 'unsupported', 'undecided', 'disputed'] as const;

export interface Result extends Omit<Replay, 'verdict'> {
  game: RecordedGame;
  verdict: Verdict | 'disputed';
}

export function totals(results: readonly Result[]): Record<string, number> {
  const counts = VERDICTS.map((verdict) => [verdict, results.filter((result) => result.verdict === verdict).length]);
  return { total: results.length, ...Object.fromEntries(counts) };
}

export function topicTable(results: readonly Result[]): string[] {
  const row = (label: string, cells: readonly unknown[]): string =>
    label.padEnd(14) + cells.map((cell) => String(cell).padStart(12)).join('');
  const topics = [...new Set(results.map(({ game }) => game.topic))].sort();
  return [
    row('topic', ['total', ...VERDICTS]),
    ...topics.map((topic) => row(topic, Object.values(totals(results.filter(({ game }) => game.topic === topic))))),
  ];
}

/** The cards that a game's actions name, which is usually what it is about. */
function subjects({ steps }: RecordedGame): string {
  const names = steps.flatMap(({ action }) => {
    if (action?.type === 'cast' || action?.type === 'special') return [action.card];
    return action?.type === 'activate' ? [action.source] : [];
  });
  return [...new Set(names)].slice(0, 4).join('; ');
}

export function oneLine({ game, verdict, failure, uncompiled }: Result): string {
  const [blocker] = uncompiled;
  const failed = failure ? `step ${failure.step}: ${failure.reasons.slice(0, 3).join(' | ')}` : '';
  const reason = verdict === 'unsupported' && blocker ? `${blocker.card}: ${blocker.line}` : failed;
  return `${game.id} ${verdict} ${game.topic} [${subjects(game)}] ${reason.replaceAll('\n', ' ').slice(0, 260)}`;
}

/** A game's board, its log along the line of play that came furthest, and the difference. */
export function fullStory({ game, verdict, requests, trail, failure, uncompiled }: Result): string[] {
  const played = new Map(inOrder(trail).map((each) => [each.step, each]));
  const steps = game.steps.slice(0, failure ? failure.step + 1 : undefined).flatMap((step, index) => {
    const { choices = [], answer } = played.get(index) ?? {};
    const isShown = !step.expect || index === failure?.step;
    return [
      `${index}. ${isShown ? JSON.stringify(step) : 'expect: met'}`,
      ...choices.map(({ key, answer: chosen }) => `     chose ${JSON.stringify(chosen)} for ${key}`),
      ...(answer?.events ?? []).filter(isWorthShowing).map(({ text, rule }) => `     ${text} (${rule})`),
    ];
  });
  return [
    `${game.id} (${game.topic}): ${verdict} after ${requests} requests`,
    ...game.state.players.map((player) => JSON.stringify(player)),
    ...steps,
    ...(failure?.reasons.map((reason) => `DIFFERENCE ${reason}`) ?? []),
    ...(failure?.crash instanceof Error ? [failure.crash.stack ?? ''] : []),
    ...uncompiled.map(({ card, line, reason }) => `NOT COMPILED ${card}: ${line}${reason ? ` (${reason})` : ''}`),
    '',
  ];
}

function isWorthShowing({ type }: { type: string }): boolean {
  return type !== 'priorityPassed' && type !== 'stepBegan';
}

/** Uncompiled lines by the games that they block. A game that several lines block gives each a share. */
export function blockerRanking(blocked: readonly (readonly UnsupportedLine[])[], length: number): string[] {
  const ranking = new Map<string, UnsupportedLine & { share: number; games: number }>();
  for (const lines of blocked) {
    for (const line of lines) {
      const entry = ranking.get(line.line) ?? { ...line, share: 0, games: 0 };
      ranking.set(line.line, { ...entry, share: entry.share + 1 / lines.length, games: entry.games + 1 });
    }
  }
  const rows = [...ranking.values()]
    .sort((a, b) => b.share - a.share)
    .slice(0, length)
    .map(({ share, games, card, line, reason }) => {
      const text = `${card}: ${line.replaceAll('\n', ' ')}${reason ? `  <${reason.slice(0, 80)}>` : ''}`;
      return `${share.toFixed(1).padStart(6)}${String(games).padStart(6)}  ${text}`;
    });
  return [' share games  line', ...rows];
}
