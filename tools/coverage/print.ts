import type { LineSupport } from '../../src/oracle/index.js';

/** A model node on one line: `damage{source:self to:$t1 amount:3}`. */
export function compact(node: unknown): string {
  if (Array.isArray(node)) return `[${node.map(compact).join(' ')}]`;
  if (typeof node !== 'object' || node === null) return String(node);
  const { kind = '', text: _, ...rest }: Record<string, unknown> = { ...node };
  const fields = Object.entries(rest).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && !value.length),
  );
  if (kind === 'slot') return `$${rest.slot}`;
  if (kind === 'has' && Array.isArray(rest.words)) return rest.words.join('|');
  if (kind === 'status') return String(rest.status);
  if (kind === 'related') return `${rest.relation}(${compact(rest.filter ?? rest.of)})`;
  if (fields.length === 0) return String(kind || '{}');
  if (kind && fields.length === 1) return `${kind}(${compact(fields[0]?.[1]).replace(/^\[(.*)\]$/, '$1')})`;
  return `${kind}{${fields.map(([key, value]) => `${key}:${compact(value)}`).join(' ')}}`;
}

/** The line, with a mark where reading stopped or with the reason after it. */
export function marked({ text, reason = '' }: LineSupport): string {
  const flat = text.replaceAll('\n', ' ¶ ');
  const stop = /reads “(.*?)”(?: after “(.*)”)?\.$/s.exec(reason);
  const at = stop?.[1] ? flat.indexOf(stop[1]) : -1;
  return at < 0 ? `${flat}  ⟨${reason}⟩` : `${flat.slice(0, at)}▸${flat.slice(at)}`;
}
