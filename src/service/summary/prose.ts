import { capitalised, listWords } from '../../engine/game/names.js';
import type { FullState } from '../../state/schema/index.js';

export const withRules = (text: string, rules: readonly string[] = []): string =>
  rules.length === 0 ? text : `${text} (${rules.length > 1 ? 'rules' : 'rule'} ${listWords(rules)})`;

const LOWER_A = 97;

/** A player's id keeps its case. */
export function sentence(words: string, { players }: FullState): string {
  if (words.charCodeAt(0) < LOWER_A) return `${words}.`;
  const startsWith = (id: string): boolean => words.startsWith(id) && " ',".includes(words.charAt(id.length));
  const isOfPlayer = players.some(({ id }) => startsWith(id)) && !/^an? (?:face-down|nameless|locked) /.test(words);
  return `${isOfPlayer ? words : capitalised(words)}.`;
}

/** For a sentence that goes on from other words. Names keep their capitals. */
export const uncapitalised = (text: string): string =>
  text.replace(/^(?:(?:The|This) (?=[a-z])|With )/, (word) => word.toLowerCase());

const SUBJECT =
  /^.+? (?=(?:is|survives|ends|draws|creates|gets|loses|gains|discards|sacrifices|mills|puts|plays|returns|adds|enters|deals|regenerates) )/;

/** Clauses as one sentence's words. Those in a row that have one subject name it once. */
export function joined(clauses: readonly string[]): string {
  if (clauses.length === 1) return clauses[0] ?? '';
  const parts: string[] = [];
  let subject: string | undefined;
  for (const clause of clauses) {
    const own = SUBJECT.exec(clause)?.[0];
    const last = parts.at(-1) ?? '';
    if (
      own &&
      own === subject &&
      !/ and |, because|, counting |, who | is (?:exiled|destroyed)/.test(last) &&
      !/ and \S+ at /.test(clause)
    )
      parts[parts.length - 1] = `${last} and ${clause.slice(own.length)}`;
    else parts.push(parts.length > 0 ? uncapitalised(clause) : clause);
    subject = own;
  }
  if (parts.length < 2) return parts.join('');
  const hasPause = parts.slice(0, -1).some((text) => /[,:]/.test(text));
  return hasPause ? parts.join('; ') : `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`;
}

const LEGEND_TWICE = /(, (?:the )?[A-Z]\S\S).*\1/;

/** A legend goes by its short name once it has been named in full, unless that could be another card's. */
export function withShortNames(text: string, names: () => Iterable<string>): string {
  if (!LEGEND_TWICE.test(text)) return text;
  let told = text;
  for (const name of names()) {
    if (told.indexOf(name) === told.lastIndexOf(name)) continue;
    const short = name.slice(0, name.indexOf(', '));
    const [before = '', ...after] = told.split(name);
    if (![before, ...after].some((part) => part.includes(short))) told = before + name + after.join(short);
  }
  return told;
}
