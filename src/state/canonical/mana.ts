import { checkLimit } from '../limits.js';
import { Problem, quote } from '../problem.js';

const POOL_ORDER = 'WUBRGC';

/** A pool of mana as symbols in WUBRGC order. Braces, spaces and letter case are free. */
export function canonicalMana(typed: string, pointer: string): string {
  if (typed === '') return '';
  const letters = typed.toUpperCase().replace(/[{}\s,]/g, '');
  const stray = /[^WUBRGC]/.exec(letters);
  if (stray) {
    const detail = `A mana pool holds only {W}, {U}, {B}, {R}, {G} and {C}, not ${quote(stray[0])}.`;
    throw new Problem('invalid_state', detail, { pointer, rule: '106.1b' });
  }
  checkLimit('mana', letters.length, pointer);
  return [...letters]
    .sort((a, b) => POOL_ORDER.indexOf(a) - POOL_ORDER.indexOf(b))
    .map((letter) => `{${letter}}`)
    .join('');
}
