import { distinct } from '../../model/lists.js';
import { someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { askOne, type Choice } from '../game/ask.js';
import type { Proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import { counted, inQuotes, labelOf, nameOf, spelt } from '../game/names.js';
import { controllerOf, current } from '../layers/index.js';
import { remark } from '../reasons/remark.js';
import { setsOffTrigger } from '../triggers/this-way.js';
import { natureOf } from './nature.js';
import { nameOfReplacer, type Replacer } from './replacing.js';

/** The affected player, or the affected object's controller (616.1). */
export function affectedPlayer(game: Game, { subject, result, player }: Proposal): Player {
  const object = result?.entering ? result : subject;
  if (object) return object.is === 'player' ? object : controllerOf(game, object);
  return player ?? game.turn.active;
}

const STEPS = ['616.1b', '616.1c', '616.1d'] as const;

/** It matters which effect exiles a card if that effect's object has an ability linked to it (614.14). */
const remembersExiled = (game: Game, { rules, frame }: Replacer): boolean =>
  !rules &&
  someNode(current(game, frame.source).copiable.abilities, (node) => 'relation' in node && node.relation === 'exiled');

/** Whether every order of these comes to the same. What leaves nothing of the event does so whatever came first. */
function commute(game: Game, replacers: readonly Replacer[]): boolean {
  const families = new Set(replacers.map(({ effect }) => natureOf(effect).family));
  if (families.has(undefined)) return false;
  if (families.has('exile') && replacers.some((replacer) => remembersExiled(game, replacer))) return false;
  const awaited = replacers.filter((replacer) => setsOffTrigger(game, replacer));
  if (new Set(awaited.map(({ frame }) => frame.ability?.text)).size > 1) return false;
  return families.size === 1 || families.has('nothing');
}

/** Effects with the same key are interchangeable. */
function keyOf(game: Game, { effect, frame, lasting, rules }: Replacer, replacers: readonly Replacer[]): string {
  const node = replacers.findIndex((other) => other.effect === effect);
  if (rules || natureOf(effect).regenerates) return rules?.name ?? 'regenerate';
  if (lasting) return `${node}|${frame.source.id}|${lasting.shield}|${lasting.span.since}`;
  return `${node}|${effect.effect.kind === 'alter' && natureOf(effect).family && natureOf(effect).family !== 'exile' ? '' : likeness(game, frame.source)}`;
}

function choicesOf(game: Game, replacers: readonly Replacer[]): Choice<Replacer>[] {
  const values = new Map<string, number>();
  return replacers.map((item) => {
    const { frame, lasting, rules } = item;
    const name = nameOfReplacer(game, item);
    const id = rules?.rule ?? frame.source.id;
    const earlier = values.get(id) ?? 0;
    values.set(id, earlier + 1);
    const text = rules ? undefined : (lasting?.node.text ?? frame.ability?.text);
    return {
      item,
      value: earlier > 0 ? `${id}.${earlier + 1}` : id,
      name,
      label: text ? `${name}: ${inQuotes(spelt(game, text, frame.source))}` : name,
      like: keyOf(game, item, replacers),
      notes: () => [`${frame.controller.id}'s`],
      details: () => [
        ...(lasting?.shield === undefined ? [] : [`${lasting.shield} left to prevent`]),
        ...(rules || isHiddenZone(frame.source.zone) ? [] : [`from ${labelOf(game, frame.source)}`]),
      ],
    };
  });
}

function describeEvent(game: Game, { type, subject, result, source, amount, counter, player }: Proposal): string {
  const object = subject ?? result;
  const name = object && !(object.is === 'object' && object.zone === 'library') ? nameOf(game, object) : 'a card';
  if (type === 'damageDealt' && source) return `${nameOf(game, source)}'s ${amount} damage to ${name}`;
  if (type === 'countersAdded') return `the ${counter} counters on ${name}`;
  const whose = player ? `${player.id}'s` : 'the';
  if (type === 'lifeGained' || type === 'lifeLost')
    return `${whose} ${type === 'lifeLost' ? 'loss' : 'gain'} of ${amount} life`;
  if (type === 'cardDrawn') return `${whose} draw`;
  if (type === 'manaAdded' && source) return `the mana from ${nameOf(game, source)}`;
  if (type === 'tokensCreated') return `the creation of ${counted(amount ?? 0, 'token')}`;
  return object ? `what happens to ${name}` : 'this event';
}

/** The effect to apply next (616.1). Nobody is asked if the order cannot matter. */
export function chooseReplacer(game: Game, event: Proposal, applicable: readonly Replacer[]): Replacer | undefined {
  if (applicable.length < 2) return applicable[0];
  const rule = STEPS.find((step) => applicable.some(({ effect }) => natureOf(effect).rule === step)) ?? '616.1';
  const eligible = applicable.filter(({ effect }) => natureOf(effect).rule === rule);
  if (eligible.length < 2 || commute(game, eligible)) {
    // One that moves a permanent as this enters comes last, so as not to take another's source away (614.12).
    return (
      eligible.find(({ effect }) => natureOf(effect).family === 'nothing') ??
      eligible.find((replacer) => setsOffTrigger(game, replacer)) ??
      eligible.find(({ effect }) => !natureOf(effect).moves) ??
      eligible[0]
    );
  }
  const player = affectedPlayer(game, event);
  const prompt = `Which effect applies first to ${describeEvent(game, event)}?`;
  const choices = choicesOf(game, eligible);
  const first = askOne(game, { player, kind: 'replacement', rule, prompt, source: event.source }, choices);
  if (first && choices.some(({ like }) => like !== choices[0]?.like)) {
    const name = nameOfReplacer(game, first);
    // "The way it was cast" names a reason, and no effect.
    const isNamed = (it: string): boolean => !it.startsWith('the way ');
    const others = distinct(eligible.map((it) => nameOfReplacer(game, it))).filter((it) => it !== name && isNamed(it));
    const rival = others.length === 1 ? ` rather than ${others[0]}` : '';
    const start = isNamed(name) ? `, and starts with ${name}${rival}` : '';
    remark(game, rule, `${player.id} chooses the order of the replacement effects${start}`);
  }
  return first;
}
