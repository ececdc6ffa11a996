import type { Rule } from '../catalog.js';

/** `100. General`, `100.1. Text` or `100.1a Text`; the published text has a stray or missing full stop at times. */
const NUMBERED = /^(\d{3}(?:\.\d+[a-z]{0,2})?)\.?\s+(\S.*)$/;
const HEADING = /^(?:\d\. .*|Glossary|Credits)$/;

interface Draft extends Rule {
  text: string;
  examples: string[];
  subrules: string[];
}

/** The numbered rules in the plain-text Comprehensive Rules, without the contents and the glossary. */
export function parseRules(text: string): Rule[] {
  const rules = new Map<string, Draft>();
  let current: Draft | undefined;
  let isPastContents = false;
  for (const line of text.split('\n').map((untrimmed) => untrimmed.trim())) {
    if (line === 'Glossary' && isPastContents) break;
    const [, number, body] = NUMBERED.exec(line) ?? [];
    if (number && body) {
      // A section's heading replaces its line in the contents.
      current = { number, text: body, examples: [], subrules: [] };
      rules.set(number, current);
      isPastContents ||= number.includes('.');
    } else if (HEADING.test(line)) current = undefined;
    else if (current && line.startsWith('Example:')) current.examples.push(line.slice('Example:'.length).trim());
    else if (current && line) current.text += `\n${line}`;
  }
  for (const number of rules.keys()) {
    const parent = number.replace(/[a-z]+$|\.\d+$/, '');
    if (parent !== number) rules.get(parent)?.subrules.push(number);
  }
  return isPastContents ? [...rules.values()] : [];
}
