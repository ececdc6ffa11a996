import { someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { attackOf } from '../query/relations.js';
import { hasKeyword } from '../query/traits.js';
import { natureOf } from '../replacement/nature.js';
import { credit } from './credit.js';
import { gloss, resolvingSays } from './gloss.js';
import { isAction, loggedAfter, loggedBefore } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { glossDevotion, remarkOnAscend } from './on-designations.js';
import { remarkOnce } from './once.js';
import { aside } from './remark.js';

// The finer points of single keywords, each told where it decides.

/** Whether something was done between the two damage steps and nothing since, and the creature then sat out the second. */
function sitsOutSecondStep(game: Game, { id, gone }: GameObject, seq: number): boolean {
  const later = loggedAfter(game, seq);
  const start = later.findIndex(({ step }) => step === 'combatDamage');
  const isNews = (it: LogEntry): boolean => isAction(it) || it.source === id || it.step === 'cleanup';
  const isWhole = seq + later.length === game.run.log.length;
  return !gone && isWhole && start > 0 && later.slice(0, start).some(isAction) && !later.slice(start).some(isNews);
}

function isLatecomer({ run: { log } }: Game, { id }: GameObject): boolean {
  const last = log.findLast(
    ({ step, object, to }) => step === 'firstStrikeDamage' || (object === id && to !== undefined),
  );
  return last?.step === undefined;
}

function onStrike(game: Game, { seq = 0 }: Proposal, source: GameObject, keywords: readonly string[]): void {
  const isDouble = keywords.includes('double strike');
  const keyword = isDouble ? 'double strike' : 'first strike';
  const early = game.combat?.firstStrikers;
  if (!keywords.includes(keyword) || !early?.length) return;
  const name = nameOf(game, source);
  if (game.turn.step === 'firstStrikeDamage') {
    const words = isDouble
      ? `With its double strike gone by the regular damage step, ${name} strikes only this once`
      : `Having struck first, ${name} does not strike again, though it has lost first strike`;
    aside(game, isDouble ? '702.4c' : '702.7c', () =>
      sitsOutSecondStep(game, source, seq) && !hasKeyword(game, source, keyword) ? words : undefined,
    );
  } else if (!early.includes(source) && !isLatecomer(game, source))
    remarkOnce(
      game,
      ['702.7c', '510.4'],
      `${name} had no ${keyword} as the first-strike step began, so it deals its damage in the regular step`,
    );
}

function onTrampler(game: Game, { subject, combat, amount = 0 }: Proposal, source: GameObject): void {
  if (subject?.is !== 'object' || (combat && attackOf(game, source))) return;
  // A card may give it a use.
  if (!combat && resolvingSays(game, /\b(?:trample|excess)\b/i)) return;
  if (amount <= (current(game, subject).toughness ?? amount)) return;
  const words = `${nameOf(game, source)}'s trample does nothing ${combat ? 'as it blocks' : 'outside combat damage'}`;
  aside(game, '702.19a', words, combat);
}

function onDamage(game: Game, event: Proposal, source: GameObject): void {
  if (event.combat) glossDevotion(game, source);
  if (event.subject?.is === 'object') glossDevotion(game, event.subject);
  const { keywords } = current(game, source);
  if (keywords.length === 0) return;
  if (event.combat) onStrike(game, event, source, keywords);
  if (keywords.includes('trample')) onTrampler(game, event, source);
}

const NOT_YET_STRUCK: readonly string[] = ['declareAttackers', 'declareBlockers'];

/** Called as a permanent is about to be removed from combat, whether or not it is in it. */
export function glossRegeneration(game: Game, permanent: GameObject): void {
  const { run, combat, turn } = game;
  if (!run.replacing || permanent.gone || run.replacing.event.subject !== permanent) return;
  if (!natureOf(run.replacing.replacer.effect).regenerates) return;
  const isFighting = attackOf(game, permanent) !== undefined || combat?.blockers.includes(permanent) === true;
  const isDue =
    NOT_YET_STRUCK.includes(turn.step) ||
    (turn.step === 'firstStrikeDamage' && !combat?.firstStrikers?.includes(permanent));
  const rest = !isFighting
    ? ' and removes all damage from it'
    : isDue
      ? ' and removes it from combat, so it deals no combat damage'
      : ', removes all damage from it and takes it out of combat';
  const rule = run.replacing.replacer.lasting ? '701.19a' : '701.19b';
  gloss(game, rule, `Regenerating taps ${nameOf(game, permanent)}${rest}`);
}

/** By keyword action: the rule by which it counts as done although it was impossible. */
const EVEN_IF_IMPOSSIBLE: Readonly<Record<string, string>> = { scry: '701.22d', surveil: '701.25d' };

function onLookingAtNothing(game: Game, { how = '', seq = 0, player }: Proposal): void {
  const rule = EVEN_IF_IMPOSSIBLE[how];
  if (!rule || !player) return;
  const isTriggering = ({ type, cause }: LogEntry): boolean => type === 'triggered' && cause === seq;
  remarkOnce(game, [rule], () =>
    loggedAfter(game, seq).some(isTriggering)
      ? `${player.id}'s library is empty, but the ${how} still counts for what triggers on it`
      : undefined,
  );
}

/** It is the sacrifice that the keyword asks for. */
function onExploit(game: Game, exploiter: GameObject, victim: GameObject): void {
  const waits = current(game, exploiter).abilities.some(
    ({ ability }) => !ability.keyword && someNode(ability, (it) => 'mark' in it && it.mark === 'exploiting'),
  );
  if (!waits || !exploiter.gone) return;
  const name = nameOf(game, exploiter);
  if (victim === exploiter) gloss(game, '702.110b', `${name} can exploit itself`);
  else
    remarkOnce(game, ['702.110b'], `${name} has left the battlefield, so its ability for exploiting does not trigger`);
}

/** Unlike flashback, these leave the card where it can be cast again. */
const WITHOUT_EXILE: readonly string[] = ['escape', 'retrace', 'mayhem'];

function onBackInGraveyard(game: Game, spell: GameObject): void {
  const { cast, kind } = spell;
  const keyword = cast?.from === 'graveyard' && kind === 'card' && WITHOUT_EXILE.find((it) => cast.paid.has(it));
  if (keyword)
    gloss(
      game,
      ruleOfKeyword(keyword) ?? [],
      `${nameOf(game, spell)} goes back to the graveyard, as ${keyword} does not exile it`,
    );
}

function onEnlisted(game: Game, { seq }: Proposal, attacker: GameObject): void {
  const words = ` as ${nameOf(game, attacker)} enlists it`;
  credit(game, seq, { name: words, rules: ['702.154a'], form: 'ending', words });
}

function onCounter(game: Game, { seq }: Proposal, permanent: GameObject): void {
  const { log } = game.run;
  const isMegamorph = current(game, permanent).abilities.some(({ ability }) => ability.text.startsWith('Megamorph'));
  if (isMegamorph && log[(log[(seq ?? 0) - 1]?.cause ?? 0) - 1]?.rule === '702.37e')
    credit(game, seq, { name: 'megamorph', rules: ['702.37b'], form: 'ending', words: ' from megamorph' });
}

function onControlReturned(game: Game, { seq, player }: Proposal, permanent: GameObject): void {
  const isPhasingIn = ({ type, object }: LogEntry): boolean => type === 'phasedIn' && object === permanent.id;
  if (player !== permanent.baseController || !loggedBefore(game, seq).some(isPhasingIn)) return;
  const words = ', as the change of control ended while it was phased out';
  credit(game, seq, { name: words, rules: ['702.26f'], form: 'ending', words });
}

/** Called for each event, once it is logged. */
export function remarkOnKeywordsIn(game: Game, event: Proposal): void {
  const { type, subject, source, how } = event;
  if (type === 'damageDealt' && source) onDamage(game, event, source);
  else if (type === 'performed' && event.amount === 0) onLookingAtNothing(game, event);
  else if (subject?.is !== 'object') return;
  else if (event.to === 'battlefield' && event.result) remarkOnAscend(game, event.result);
  else if (event.from === 'stack' && event.to === 'graveyard') onBackInGraveyard(game, subject);
  else if (type === 'controlChanged') onControlReturned(game, event, subject);
  else if (!source) return;
  else if (type === 'countersAdded' && source === subject && !game.run.resolving) onCounter(game, event, subject);
  else if (how === 'sacrifice' && game.run.resolving?.item?.frame.ability?.keyword === 'exploit')
    onExploit(game, source, subject);
  else if (type === 'tapped' && source !== subject && game.turn.step === 'declareAttackers' && !game.run.resolving) {
    if (game.stack.length === 0 && hasKeyword(game, source, 'enlist')) onEnlisted(game, event, source);
  }
}
