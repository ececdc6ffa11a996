import type { Ability } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import type { GameEvent, Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { counterCount, isType } from '../query/traits.js';
import { isAwaited } from '../triggers/match.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { strikesFirst } from './on-damage.js';
import { remarkOnUntargeted } from './on-stack.js';
import { aside, footnote, remark } from './remark.js';

const MOST_EFFECTS = 8;
const MOST_RECALLED = 64;

const watchesGraveyards = perNode(
  (ability: Ability) =>
    ability.kind === 'triggered' &&
    ability.zones.includes('battlefield') &&
    ability.on.some(
      (it) => !it.from && !it.how && it.to?.includes('graveyard') && !isSelf(it.subject) && !isSelf(it.result),
    ),
);

export function remarkOnLeaving(
  game: Game,
  { to, how, within, rule }: Proposal,
  subject: GameObject,
  events: readonly Proposal[],
): void {
  const { keywords, inCombat, power = 0, controller, abilities } = current(game, subject);
  const name = (): string => nameOf(game, subject);
  remarkOnUntargeted(game, subject);
  if (to === 'graveyard' && how !== 'destroy' && keywords.includes('indestructible')) {
    const rules = [how === 'sacrifice' ? '701.21a' : '701.8b', '702.12b'];
    remark(game, rules, `Indestructible does not save ${name()}, as that is not destruction`);
  }
  if (rule === '704.5f' && counterCount(subject, '+1/+1') > 0 && counterCount(subject, '-1/-1') > 0) {
    remark(game, '704.8', `${name()} dies with both kinds of counter on it, before they can cancel`);
  }
  const diesOfDamage = within?.rule?.startsWith('704') || rule === '704.5f';
  if (game.turn.step === 'firstStrikeDamage' && diesOfDamage && inCombat && power > 0 && !strikesFirst(keywords)) {
    remark(game, '702.7b', `${name()} has no first strike, so it is gone before it can deal damage`);
  }
  if (events.length > 2 && abilities.some(({ ability }) => watchesGraveyards(ability)))
    aside(
      game,
      '603.6c',
      () => `An ability on cards put into a graveyard "from anywhere" does not look back, and ${name()} has left`,
    );
  if (subject.faceDown && subject.kind === 'card' && (to === 'hand' || to === 'library'))
    aside(game, '708.9', 'A face-down permanent is revealed as it leaves the battlefield');
  if (subject.kind === 'token' && controller !== subject.owner && (to === 'hand' || to === 'library'))
    aside(game, '111.2', () => `${subject.owner.id} owns ${name()}, having created it`);
  else if (subject.kind === 'token' && to !== 'graveyard')
    aside(game, '111.7', () => `${name()} ceases to exist, as a token does anywhere but on the battlefield`);
  else if (controller !== subject.owner && to !== 'exile' && to !== 'command')
    aside(game, '400.3', () => `${name()} goes to its owner's ${to}, whoever controlled it`);
}

export function remarkOnUnstacking(game: Game, { to, source, within }: Proposal, spell: GameObject): void {
  if (spell.baseController !== spell.owner && to !== 'exile')
    aside(game, '400.3', `${nameOf(game, spell)} goes to its owner's ${to}, whoever cast it`);
  if (!source || within || spell === game.run.resolving) return;
  const name = nameOf(game, spell);
  if (spell.kind === 'copy') remark(game, '707.10a', `The copy of ${name} ceases to exist once it is off the stack`);
  else {
    const { log } = game.run;
    const { length } = log;
    aside(game, '701.6a', () =>
      log.some((it) => it.seq > length && it.type === 'spellCast' && it.object === spell.id)
        ? `${name} leaves the stack without being countered, and is later cast anew`
        : `${name} leaves the stack and does not resolve, but it is not countered`,
    );
  }
}

const enteringPatterns = perNode((ability: Ability) =>
  ability.kind === 'static'
    ? ability.effects.flatMap((it) => (it.kind === 'replace' && it.event.to?.includes('battlefield') ? [it.event] : []))
    : [],
);

const looksAround = perNode((ability: Ability) =>
  someNode(ability, (it) => 'places' in it && Object.values(it).flat().includes('battlefield')),
);

/** How its own abilities bear on its entering, and on what enters with it. */
function onOwnAbilities(game: Game, event: Proposal, result: GameObject, events: readonly Proposal[]): void {
  const { abilities, controller } = current(game, result);
  const name = (): string => nameOf(game, result);
  for (const { ability, grant } of abilities) {
    if (ability.kind === 'triggered') {
      const { step } = game.turn;
      if (step === 'main1' || !ability.on.some(({ steps }) => steps?.includes(step))) continue;
      const rule = step === 'end' ? '513.2' : '603.2b';
      aside(game, rule, () => `${name()} was not there as this step began, so it does not trigger on it`);
    }
    if (ability.kind !== 'static') continue;
    for (const pattern of enteringPatterns(ability)) {
      const others = events.filter((it) => it !== event && it.to === 'battlefield').slice(0, MOST_EFFECTS);
      if (!isSelf(pattern.result)) {
        const frame = newFrame(result, controller, ability, grant);
        if (others.some((other) => eventMatches(game, other, pattern, frame)))
          remark(game, '614.12', `The effect of ${name()} does not apply to what enters together with it`);
      } else if (others.length > 0 && (ability.condition || looksAround(ability))) {
        remark(game, '614.12', `${name()} looks only at what is already there, and not at what enters with it`);
      } else if (result.tapped && event.how !== 'play' && event.how !== 'resolve' && isType(game, result, 'Land')) {
        aside(game, '614.12', () => `${name()} enters tapped if its own ability or the effect that moves it says so`);
      } else if (ability.condition && !ability.keyword) {
        const checked = (): string => `How ${name()} enters is settled by what is so just before it does`;
        footnote(game, '614.12', checked);
      }
    }
  }
}

const costsAskedAbout = perNode((ability: Ability) => {
  const names: string[] = [];
  someNode(ability, (it) => 'paid' in it && typeof it.paid === 'string' && names.push(it.paid) > 0);
  return names;
});

/** A permanent that is put onto the battlefield, and is neither cast nor played. */
function onPut(game: Game, { from, source }: Proposal, result: GameObject): void {
  const { manaCost, subtypes, types, abilities } = current(game, result);
  const name = (): string => nameOf(game, result);
  if (result.faceDown)
    aside(game, '708.2a', 'A face-down permanent is a 2/2 creature with no name, color or mana cost');
  else if (manaCost?.x) aside(game, '107.3g', () => `${name()} is not cast, so its X is 0`);
  else if (subtypes.includes('Aura'))
    aside(game, '303.4f', () => `${name()} is not cast, so it does not target what it enchants`);
  else if (result.card?.layout === 'modal' || (result.card?.layout === 'transform' && !result.face))
    aside(game, '712.14', 'A double-faced card enters with its front face up, unless the effect says otherwise');
  else if (types.includes('Land') && from === 'hand')
    footnote(game, '305.4', 'To put a land onto the battlefield is not to play one');
  const [keyword] = flatMap(abilities, ({ ability }) => costsAskedAbout(ability));
  const rule = ruleOfKeyword(keyword);
  if (rule) aside(game, rule, () => `${name()} is not cast, so no ${keyword} cost was paid`);
  if (source && result.baseController !== result.owner)
    aside(game, '110.2a', () => `${result.baseController.id} controls ${name()}, though ${result.owner.id} owns it`);
}

export function remarkOnEntering(game: Game, event: Proposal, result: GameObject, events: readonly Proposal[]): void {
  const { subject, from, arrival, how } = event;
  const name = (): string => nameOf(game, result);
  if (arrival?.attacking) remark(game, '508.4', `${name()} is attacking, but was never declared as an attacker`);
  const wasHere = ({ result: became, from: origin }: GameEvent): boolean =>
    became === subject && origin === 'battlefield';
  if ((from === 'exile' || from === 'graveyard') && game.history.thisTurn.slice(-MOST_RECALLED).some(wasHere)) {
    aside(game, '400.7', `${name()} comes back as a new object`);
  }
  for (const { node, index, frame, affected } of game.lasting.slice(-MOST_EFFECTS)) {
    const effect = node.effects[index];
    if (effect?.kind !== 'modify' || effect.affected.kind !== 'all' || affected?.includes(result)) continue;
    if (!matches(game, result, effect.affected.filter, frame)) continue;
    const missed = `${nameOf(game, frame.source)} does not affect ${name()}`;
    remark(game, '611.2c', `${missed}, which was not there as that effect began`);
  }
  if (result.attachedTo?.is === 'object' && isAwaited(abilitiesInForce(game, 'triggered'), 'zoneChanged')) {
    const { types, copiable } = current(game, result.attachedTo);
    if (types.some((type) => !copiable.types.includes(type)))
      aside(game, '603.6a', 'A permanent that only changes its type does not enter the battlefield');
  }
  if (event.rule === '608.3f')
    aside(game, '608.3f', 'A copy of a permanent spell becomes a token, which is not "created"');
  onOwnAbilities(game, event, result, events);
  if (subject && how !== 'resolve' && how !== 'play') onPut(game, event, result);
  if (event.applied && activeEffects(game, 'triggerCount').length > 0)
    aside(game, '603.6d', () => `How ${name()} enters is a replacement effect, and no triggered ability`);
  if (how === 'create' && isType(game, result, 'Creature') && (current(game, result).toughness ?? 1) <= 0) {
    aside(game, '704.4', () =>
      result.gone ? undefined : `${name()} survives having no toughness, as nothing checks during a resolution`,
    );
  }
}
