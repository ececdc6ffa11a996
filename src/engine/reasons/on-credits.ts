import type { Ability, Instruction } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { inQuotes, nameOf, spelt, withoutStop } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { keywordAbilities } from '../query/traits.js';
import { credit } from './credit.js';
import { loggedAfter, loggedBefore, MOST_READ } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { glossAscend } from './on-designations.js';
import { remarkOnKeywordsIn } from './on-keyword-events.js';
import { aloof, remark } from './remark.js';

// The keywords and static abilities behind an event whose entry in the log does not name them.

/** By the rule of a result of damage: the keywords that bring it about, each with its own rule. */
const OF_DAMAGE: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  '120.3b': { infect: '702.90b' },
  '120.3d': { infect: '702.90c', wither: '702.80a' },
  '120.3g': { toxic: '702.164c' },
};

function onDamageCounters(game: Game, { seq, rule = '', source }: Proposal): void {
  const keywords = source ? current(game, source).keywords : [];
  const [name, own] = Object.entries(OF_DAMAGE[rule] ?? {}).find(([keyword]) => keywords.includes(keyword)) ?? [];
  if (name && own) credit(game, seq, { name, rules: [own, rule], form: 'ending', words: ` from ${name}` });
}

/** Its second blow may never come, and then nothing else says why it had a first. */
function onFirstBlow(game: Game, { seq }: Proposal, source: GameObject): void {
  const { keywords } = current(game, source);
  if (!keywords.includes('double strike') || keywords.includes('first strike')) return;
  const words = `${nameOf(game, source)} strikes first, as it has double strike`;
  credit(game, seq, { name: 'double strike', rules: ['702.4b'], form: 'sentence', words });
}

function onCombatDamage(game: Game, { seq, subject }: Proposal, source: GameObject): void {
  if (!source.summoningSick || subject?.is !== 'player') return;
  if (!current(game, source).abilities.some(({ ability, grant }) => ability.keyword === 'haste' && !grant)) return;
  // One that is put onto the battlefield attacking needs no haste (508.4).
  const isDeclared = game.run.log.slice(-MOST_READ).some((it) => it.type === 'attacked' && it.object === source.id);
  if (isDeclared)
    credit(game, seq, { name: 'haste', rules: ['702.10b'], form: 'ending', words: ' thanks to haste', isMinor: true });
}

/** A player has protection only from an effect. */
function onProtectedPlayer(game: Game, { seq, source }: Proposal, player: Entity): void {
  const held = keywordAbilities(game, player, 'protection').find(
    ({ ability: { quality }, frame }) =>
      !quality || (source && aloof(game, () => matches(game, source, quality, frame))),
  );
  if (held?.frame.ability?.kind !== 'static') return;
  const words = `the protection that ${nameOf(game, held.frame.source)} gives`;
  credit(game, seq, { name: words, rules: [], form: 'ending', words, inPlaceOf: 'protection' });
}

const makesCopy = perNode((part: Instruction) => someNode(part, (it) => 'kind' in it && it.kind === 'tokenCopy'));

/** Of the tokens that such an effect makes, only a copy has a mana cost (111.3, 707.2). */
const isTokenCopy = ({ run: { resolving } }: Game, token: GameObject): boolean =>
  (token.made ?? token.card?.whole)?.manaCost !== undefined &&
  resolving?.item?.parts.some(({ instruction }) => makesCopy(instruction)) === true;

function onMove(game: Game, { seq, how, subject }: Proposal, result: GameObject): void {
  if (how === 'create' && isTokenCopy(game, result))
    credit(game, seq, { name: ' cop', rules: ['707.2'], form: 'ofObject', words: ' as a copy', plural: ' as copies' });
  else if (
    subject?.is === 'object' &&
    subject.counters.size > 0 &&
    result.counters.size > 0 &&
    keepsCounters(game, subject)
  ) {
    const words = `By its own ability, ${nameOf(game, result)} keeps its counters as it changes zones`;
    credit(game, seq, { name: 'keeps its counters', rules: ['122.2'], form: 'sentence', words });
  }
}

const hasEffect = (ability: Ability, test: (effect: { kind: string; rule?: unknown }) => boolean): boolean =>
  ability.kind === 'static' && ability.effects.some(test);

const keepsCounters = (game: Game, object: GameObject): boolean =>
  current(game, object).abilities.some(({ ability }) => hasEffect(ability, ({ rule }) => rule === 'keepsCounters'));

const changesCost = perNode(
  (ability: Ability) =>
    ability.kind === 'static' &&
    ability.zones.includes('stack') &&
    hasEffect(ability, ({ kind }) => kind === 'costChange'),
);

const OWN_ABILITY = 'its own ability';
const LONGEST_QUOTE = 120;

/** The log says only that a spell's own ability has changed its cost. */
function onOwnCostChange(game: Game, seq: number | undefined, spell: GameObject): void {
  const [held, other] = current(game, spell).abilities.filter(({ ability }) => changesCost(ability));
  if (!held || other) return;
  const { keyword, text } = held.ability;
  const rule = ruleOfKeyword(keyword);
  const own = withoutStop(spelt(game, text, spell));
  if (!rule && (own.length > LONGEST_QUOTE || own.includes('{X}'))) return;
  const words = rule ? own.charAt(0).toLowerCase() + own.slice(1) : `${OWN_ABILITY} (${inQuotes(own)})`;
  credit(game, seq, {
    name: words,
    rules: rule ? [rule] : [],
    form: 'ending',
    words,
    inPlaceOf: OWN_ABILITY,
    isMinor: !rule,
  });
}

function onAssisted(game: Game, { seq, player }: Proposal, spell: GameObject): void {
  const help = loggedBefore(game, seq).find(
    (it) => it.type === 'manaPaid' && it.source === spell.id && it.player !== player?.id,
  );
  if (!help) return;
  const words = `With assist, ${help.player} pays ${help.mana} of the cost of ${nameOf(game, spell)}`;
  remark(game, '702.132a', words);
}

function onCast(game: Game, event: Proposal, spell: GameObject): void {
  const { seq, from } = event;
  const { abilities, keywords } = current(game, spell);
  onOwnCostChange(game, seq, spell);
  if (spell.cast?.paid.has('kicker') && abilities.some(({ ability }) => ability.text.startsWith('Multikicker'))) {
    const words = 'with multikicker';
    credit(game, seq, { name: words, rules: ['702.33c'], form: 'ending', words, inPlaceOf: 'with kicker' });
  }
  if (keywords.includes('assist')) onAssisted(game, event, spell);
  if (from === 'library' && game.run.resolving && abilities.some(({ ability }) => isCastInSearch(ability))) {
    const words = `${nameOf(game, spell)}'s own ability lets it be cast from the library during a search`;
    if (spell.cast?.spent.length) credit(game, seq, { name: words, rules: ['601.3'], form: 'sentence', words });
  }
}

const isCastInSearch = (ability: Ability): boolean => hasEffect(ability, (effect) => 'inSearch' in effect);

/** Called for each event, once it is logged. */
export function creditCauses(game: Game, event: Proposal): void {
  const { type, subject, source, result } = event;
  remarkOnKeywordsIn(game, event);
  if (event.combat && source && game.turn.step === 'firstStrikeDamage') onFirstBlow(game, event, source);
  if (type === 'countersAdded' && event.how === 'damage') onDamageCounters(game, event);
  else if (type === 'damageDealt' && event.combat && source) onCombatDamage(game, event, source);
  else if (type === 'zoneChanged' && result) onMove(game, event, result);
  else if (type === 'spellCast' && subject?.is === 'object') onCast(game, event, subject);
  else if (type === 'damagePrevented' && subject?.is === 'player' && event.rule === '702.16e')
    onProtectedPlayer(game, event, subject);
}

const ruleOfPart = perNode(({ text }: Instruction) => ruleOfKeyword(text.toLowerCase()) ?? '');

/** By keyword: how the card that it exiles is tied to a creature. */
const TIES: Readonly<Record<string, string>> = { haunt: 'haunting', cipher: 'encoded on' };

function creditTie(game: Game, keyword: string, after: number): void {
  const move = TIES[keyword] ? loggedAfter(game, after).find(({ to }) => to === 'exile') : undefined;
  const card = move && game.players.map(({ exile }) => exile.at(-1)).find((it) => it?.id === move.object);
  const [host] = card?.chosen?.entities ?? [];
  if (!move || !host) return;
  const words = `, ${TIES[keyword]} ${nameOf(game, host)}`;
  credit(game, move.seq, { name: words, rules: [], form: 'ending', words });
}

/** Called when a spell or an ability has followed a part of its text, with the length that the log had before. It may be a keyword. */
export function creditKeywordPart(game: Game, spell: GameObject, part: Instruction, after: number): void {
  const rule = ruleOfPart(part);
  if (!rule) return;
  const name = part.text.toLowerCase();
  creditTie(game, name, after);
  if (spell.kind === 'ability') return;
  if (name === 'ascend') glossAscend(game, spell);
  const words = `, because of ${name}`;
  credit(game, after + 1, { to: game.run.log.length, name: `of ${name}`, rules: [rule], form: 'ending', words });
}
