import type { Catalog } from '../../src/catalog/catalog.js';
import type { Line } from './lines.js';

// Whether a summary credits a line.

export interface Keyword {
  /** Matches its name, in any form of the word. */
  word: RegExp;
  /** Matches only its name as cards print it. */
  printed: RegExp;
  rule: string;
}

/** Everyday verbs, which a summary may put in other words: "dies" for "destroy". */
const EVERYDAY =
  /^(?:activate|attach|cast|counter|create|destroy|discard|double|triple|exile|play|reveal|sacrifice|search|shuffle|tap|untap)$/;

/** The keyword actions (701) or abilities (702), from the headings of the rules. */
export function keywordsOf(catalog: Catalog, section: '701' | '702'): Keyword[] {
  return (catalog.rule(section)?.subrules.slice(1) ?? []).flatMap((rule) =>
    (catalog.rule(rule)?.text ?? '')
      .toLowerCase()
      .replace(/[^a-z -]/g, '')
      .replace(/^land(?=walk)/, '')
      .split(' and ')
      .filter((name) => !EVERYDAY.test(name))
      .map((name) => ({
        word: new RegExp(
          name.replace(/(?:ing|[ey])$/, '').replace(' ', '[ -]') + (name === 'flying' ? 'ing' : ''),
          'i',
        ),
        printed: new RegExp(`${/^(?:walk|cycling|kicker|morph)$/.test(name) ? '' : '\\b'}${name}s?\\b`, 'i'),
        rule,
      })),
  );
}

const FACE_DOWN = /^(?:Morph|Megamorph|Disguise|Foretell)\b/;

/** What the summary lacks: the card's name, or a keyword's rule. Nothing if the line is told. */
export function lackOf(
  summary: string,
  { face, text, isKeyword }: Pick<Line, 'face' | 'text' | 'isKeyword'>,
  keywords: { actions: readonly Keyword[]; abilities: readonly Keyword[] },
): string | undefined {
  // A summary keeps a face-down card's name secret.
  const isHidden = isKeyword && FACE_DOWN.test(text) && summary.includes('face-down');
  if (!isHidden && !summary.includes(face)) return 'card';
  const words = text.replaceAll(face, '');
  const own = isKeyword
    ? keywords.abilities.filter(({ printed }) => printed.test(words.split(/[\n—]/)[0] ?? ''))
    : keywords.actions.filter(({ printed }) => printed.test(words));
  const told = summary.replaceAll(face, '');
  const isTold = ({ word, rule }: Keyword): boolean => word.test(told) || new RegExp(`${rule}(?!\\d)`).test(told);
  return own.length === 0 || own.some(isTold) ? undefined : own[0]?.rule;
}
