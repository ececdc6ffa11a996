import { type Point, REASON, RULING, SETTING } from './points.js';

// Which sentences of a summary stay, and which rules each cites.

export interface Line {
  text: string;
  rules: readonly string[];
}

interface Worded extends Line {
  weight: number;
  isMinor: boolean;
}

/** They only define a word, so they are cited only if nothing else is. */
const SELF_EVIDENT: ReadonlySet<string> = new Set([
  ...['106.4', '107.5', '110.2a', '111.2', '119.3', '120.3a', '120.3e', '121.1', '122.1', '122.1a', '400.7'],
  ...['106.3', '601.2i', '605.3a', '700.4', '701.8a', '701.13a', '701.26a', '701.26b'],
]);

/** The rules of everyday events are cited only up to this many rules in all. */
const MOST_RULES = 3;

const TRIGGERS = ' triggers';
const ENTERS = ' enters the battlefield';

/** That an ability triggers goes without saying if a reason speaks of it, as does the arrival of what goes on to act. */
function isImplied({ text, weight, rules: [rule] }: Worded, at: number, all: readonly Worded[]): boolean {
  if (weight !== SETTING) return false;
  if (rule === '608.3a' && text.endsWith(ENTERS)) {
    const name = text.slice(0, -ENTERS.length);
    return all.some((it) => it.text.endsWith(` casts ${name}`)) && all[at + 1]?.text.startsWith(name) === true;
  }
  if ((rule !== '603.2' && rule !== '601.2i') || !text.endsWith(TRIGGERS)) return false;
  const ability = text.slice(0, -TRIGGERS.length);
  return all.some((it) => it.weight === REASON && it.text.includes(ability) && !it.text.includes(' not trigger'));
}

/** A reason that begins with an event's words tells that event too, and cites its rule. */
function withoutRepeats(points: readonly Point[]): Worded[] {
  const all = points.map(({ weight, rules, isMinor, words }) => ({ text: words(), weight, rules, isMinor }));
  return all.filter((line, at) => {
    if (line.weight === REASON) return true;
    const teller =
      all.find((it) => it.weight === REASON && it.text.startsWith(line.text)) ??
      all.find((it) => it.text === line.text);
    if (!teller || teller === line) return !isImplied(line, at, all);
    if (line.weight === RULING) teller.rules = line.rules.concat(teller.rules);
    return false;
  });
}

/** The sentences of the story and then of the ending, each with the rules that it is the first to cite. */
export function cite(points: readonly Point[], ending: readonly Line[], isDecision: boolean): Line[] {
  const story = withoutRepeats(points);
  const closing = ending.filter(({ text }) => !story.some((line) => line.text === text));
  const weighty = new Set<string>();
  let deciding = 0;
  let hasMinor = false;
  for (const { weight, isMinor, rules } of story) {
    if (weight < RULING) continue;
    for (const rule of rules) weighty.add(rule);
    if (isMinor) hasMinor = true;
    else deciding++;
  }
  for (const { rules } of closing) for (const rule of rules) weighty.add(rule);
  let room = isDecision ? 0 : MOST_RULES - weighty.size;
  // Where a rule decided, the rules for everyday events would only hide it.
  const fits = ({ weight, text }: Worded, rule: string): boolean =>
    deciding < (weight >= SETTING ? 2 : 1) &&
    (weight !== SETTING || text.includes(TRIGGERS) || rule.startsWith('704')) &&
    !((hasMinor || deciding > 0) && SELF_EVIDENT.has(rule)) &&
    !weighty.has(rule) &&
    room-- > 0;
  const cited = new Set<string>();
  const told = story.map((line): Line => {
    const isCited = (rule: string): boolean =>
      !cited.has(rule) && (line.weight >= RULING || fits(line, rule)) && !!cited.add(rule);
    return { text: line.text, rules: line.rules.filter(isCited) };
  });
  return told.concat(closing);
}
