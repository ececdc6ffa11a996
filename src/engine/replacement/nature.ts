import type { Effect } from '../../model/effect.js';
import { type Amount, eventSlot } from '../../model/query.js';
import type { EventChange, Replacement } from '../../model/replacement.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';

/** What a replacement effect does, as far as its order among others goes. */
export interface Nature {
  /** The step of rule 616.1 at which it is chosen. */
  rule: '616.1b' | '616.1c' | '616.1d' | '616.1';
  /** Effects of one family give the same result in any order. */
  family?: string;
  prevents: boolean;
  regenerates: boolean;
  keepsLife: boolean;
  moves: boolean;
}

function changesOf(effect: Effect): EventChange[] {
  const changes: EventChange[] = [];
  someEffect(effect, (part) => {
    if (part.kind === 'alter') changes.push(part.change);
    return false;
  });
  return changes;
}

const isOldAmount = (node: Amount | object): boolean =>
  typeof node === 'object' && 'slot' in node && node.slot === eventSlot('amount');

function familyOfAmount(amount: Amount): string | undefined {
  if (typeof amount === 'number' || (amount.kind !== 'sum' && amount.kind !== 'product')) return undefined;
  const others = amount.terms.filter((term) => !isOldAmount(term));
  const isPlain = others.length === amount.terms.length - 1 && !someNode(others, isOldAmount);
  return isPlain && others.every((term) => typeof term !== 'number' || term > 0) ? amount.kind : undefined;
}

function familyOf({ event, effect, once, shield }: Replacement, changes: readonly EventChange[]): string | undefined {
  if (event.type === 'zoneChanged' && changes.every(({ kind }) => kind === 'arrival' || kind === 'afterwards')) {
    return 'arrival';
  }
  if (effect.kind !== 'alter' || once || shield !== undefined) return undefined;
  const { change } = effect;
  if (change.kind === 'amount') return event.amount ? undefined : familyOfAmount(change.amount);
  if (change.kind === 'prevent') return change.amount === undefined ? 'nothing' : 'less';
  if (change.kind === 'destination') return Object.keys(change.to).length === 1 ? change.to.zone : undefined;
  return change.kind === 'cancel' ? 'nothing' : undefined;
}

function ruleOf(changes: readonly EventChange[]): Nature['rule'] {
  if (changes.some((change) => change.kind === 'arrival' && change.arrival.controller)) return '616.1b';
  if (changes.some((change) => change.kind === 'copy')) return '616.1c';
  return changes.some((change) => change.kind === 'arrival' && change.arrival.transformed) ? '616.1d' : '616.1';
}

export const natureOf = perNode((replacement: Replacement): Nature => {
  const changes = changesOf(replacement.effect);
  const rule = ruleOf(changes);
  return {
    rule,
    family: rule === '616.1' ? familyOf(replacement, changes) : undefined,
    prevents: changes.some(({ kind }) => kind === 'prevent'),
    moves: someEffect(replacement.effect, ({ kind }) => kind === 'move'),
    keepsLife: changes.some(({ kind }) => kind === 'keepLife'),
    regenerates: changes.some(({ kind }) => kind === 'regenerate'),
  };
});
