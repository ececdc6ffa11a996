import type { Effect } from '../../model/effect.js';
import type { Filter } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { wantedBy } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { counted, listNames, nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { isHidden } from '../game/plain-words.js';
import { resolver } from '../game/resolving.js';
import type { LogEntry } from '../game/run.js';
import { targetsOf } from '../query/relations.js';
import { hasKeyword } from '../query/traits.js';
import { gloss, resolvingSays } from './gloss.js';
import { asideIf, isSimpleQuestion, loggedAfter, MOST_READ, wasAnswered } from './hindsight.js';
import { actorIn, clause, omit } from './omission.js';
import { guardOf } from './on-targets.js';
import { aside, footnote, remark, takesAsides } from './remark.js';

// What a player chooses, finds or lacks while something resolves.

/** What is resolving, unless the choice belongs to a cost, a replacement effect or a keyword. */
function choosingFor(game: Game, frame: Frame): GameObject | undefined {
  const { resolving, paying, replacing, board } = game.run;
  return paying || replacing || board?.busy || frame.ability?.keyword || !takesAsides(game) ? undefined : resolving;
}

const isCommander = ({ commanderCasts }: GameObject): boolean => commanderCasts !== undefined;

const MOST_NAMED = 3;

function restOfResolution(game: Game, start: number): LogEntry[] {
  const later = loggedAfter(game, start);
  const end = later.findIndex(({ type }) => type === 'passed' || type === 'resolved');
  return end < 0 ? later : later.slice(0, end);
}

/** What is forbidden is not chosen either (101.2). */
const isBan = ({ type }: LogEntry): boolean => type === 'forbidden';

/** Of "a creature card from among them", the rest would have the cards of other kinds. */
const ANY_AND_THE_REST = /\bopponent chooses \w+(?: of (?:them|those cards))?\..*\bthe rest\b/s;

/** Called when a player has had to choose all the cards that there are to choose from. */
export function remarkOnNoRest(game: Game, frame: Frame, { id }: Player, picks: readonly Entity[]): void {
  const resolving = choosingFor(game, frame);
  const areCards = picks.every((it) => it.is === 'object' && it.zone !== 'battlefield');
  if (!resolving || !areCards || !resolvingSays(game, ANY_AND_THE_REST)) return;
  const all = `${id} must choose ${counted(picks.length, 'card')} for ${nameOf(game, resolving)}`;
  remark(game, '608.2d', `${all}, and there are no more than that, so none is left for "the rest"`);
}

/** Called with what a player has chosen, of which they had to choose `min`. */
export function remarkOnChosen(game: Game, frame: Frame, player: Player, picks: readonly Entity[], min: number): void {
  const { id } = player;
  const resolving = choosingFor(game, frame);
  if (!resolving || picks.length > MOST_NAMED) return;
  const name = nameOf(game, resolving);
  const isForced = min > 0 && !resolvingSays(game, /\b(?:may|unless)\b/);
  if (picks.length === 0) aside(game, '608.2d', `${id} may choose none for ${name}, and does so as it resolves`);
  else if (picks.some((it) => targetsOf(resolving).includes(it))) return;
  else if (picks.some(isHidden)) {
    if (!isForced) footnote(game, '608.2d', `${id} picks the cards for ${name} only as it resolves`);
  } else {
    const chosen = `${id} chooses ${listNames(game, picks)}`;
    const words = `As ${name} resolves, ${chosen}: ${isForced ? 'a required choice, but' : 'a choice,'} not a target`;
    const isShielded = player !== frame.controller && hasKeyword(game, player, 'hexproof');
    const isGuarded = (it: Entity): boolean =>
      it.is === 'object' && it.zone === 'battlefield' && guardOf(game, it, frame) !== undefined;
    const matters =
      wasAnswered(game, resolving) || picks.some((it) => it === frame.source || isGuarded(it)) || isShielded;
    if (
      picks.every(
        (it) => it.is === 'object' && it.zone === 'command' && it.owner.command.filter(isCommander).length > 1,
      )
    )
      aside(game, ['702.124e', '608.2d'], `As ${name} resolves, ${chosen}, one of their two commanders`);
    const rules = resolvingSays(game, /\btarget\b/) || matters || !isForced ? ['608.2d', '115.10a'] : '608.2d';
    const start = game.run.log.length;
    (matters ? aside : footnote)(game, rules, () => (restOfResolution(game, start).some(isBan) ? undefined : words));
  }
}

/** Called when only some of the objects that fit a choice can have the effect done to them. */
export function remarkOnUnchoosable(
  game: Game,
  frame: Frame,
  pool: readonly Entity[],
  usable: readonly Entity[],
): void {
  const doing = frame.ability?.keyword ? undefined : actorIn(game, frame);
  if (!doing || pool.length === usable.length || pool.length - usable.length > MOST_NAMED) return;
  const barred = pool.filter((it) => !usable.includes(it));
  if (!barred.every((it) => it.is === 'object' && it.zone === 'battlefield')) return;
  const impossible = `that cannot be done to ${barred.length > 1 ? 'them' : 'it'}`;
  aside(game, '608.2d', `${listNames(game, barred)} cannot be chosen for ${nameOf(game, doing)}, as ${impossible}`);
}

/** Called when a player takes an option, which this rule offers. */
export function remarkOnOption(game: Game, frame: Frame, { id }: Player, { kind }: Effect, rule: string): void {
  const resolving = choosingFor(game, frame);
  if (!resolving || kind === 'cast' || rule === '118.12a') return;
  const name = nameOf(game, resolving);
  // Of several options, or of one that is offered again, it would not be clear which is meant.
  if (resolvingSays(game, /\bmay\b.*\bmay\b|\bfor each\b.*\bmay\b|\b(?:times|repeat)\b/i)) return;
  if (kind === 'pay') footnote(game, '118.12', `The payment for ${name} can be made only once, as it resolves`);
  else if (rule === '603.5') footnote(game, ['603.5', '608.2d'], `${id} decides on the "may" only as ${name} resolves`);
}

export interface Finding {
  /** Whether the search asks for more than "a card". */
  hasQuality: boolean;
  /** How many cards it may find, how many fit, and how many were found. */
  wanted: number;
  fitting: number;
  found: number;
}

/** Called for each description in a search of a hidden zone. */
export function remarkOnSearch(game: Game, frame: Frame, { id }: Player, finding: Finding): void {
  const { resolving, log } = game.run;
  if (!resolving || !takesAsides(game)) return;
  const { hasQuality, wanted, fitting, found } = finding;
  const name = nameOf(game, frame.source);
  const start = log.length;
  const goesOnTo = (type: string): boolean => restOfResolution(game, start).some((it) => it.type === type);
  if (found === 0)
    footnote(game, ['608.2c', '701.24a'], () =>
      goesOnTo('shuffled') ? `The rest of ${nameOf(game, resolving)} still happens, the shuffle included` : undefined,
    );
  else if (!hasQuality) {
    if (resolvingSays(game, /\b(?:up to|any number of)\b/)) return;
    const mustFind = 'A search for any card must find one if it can';
    const isShown = (): boolean =>
      loggedAfter(game, start).some(
        ({ from, to }) => from === 'library' && (to === 'exile' || to === 'graveyard' || to === 'battlefield'),
      );
    footnote(game, ['701.23d', '701.23e'], () => {
      if (goesOnTo('revealed')) return undefined;
      return isShown() ? mustFind : `${mustFind}, and ${id} need not reveal it`;
    });
  } else if (found < wanted && Number.isFinite(wanted)) {
    const matters = (): boolean => found < fitting || isSimpleQuestion(game);
    asideIf(game, matters, '701.23b', `${id} may find fewer than ${wanted} cards for ${name}`);
  }
}

/** Called when an effect asks for more cards from the top of a pile than it has. */
export function remarkOnShortPile(game: Game, { source }: Frame, { id }: Player, zone: string, there: number): void {
  if (!resolver(game) || game.run.board?.busy) return;
  aside(game, '609.3', () => {
    const has = there === 0 ? 'no card' : `only ${there === 1 ? 'one card' : counted(there, 'card')}`;
    return `${id}'s ${zone} has ${has} for ${nameOf(game, source)}, which does as much as it can`;
  });
}

/** Called when an effect has gone through a whole library without coming to what it looks for. */
export function remarkOnDugOut(game: Game, { source }: Frame, { id }: Player): void {
  omit(game, 'unusual', '609.3', [
    clause(`${id}'s library runs out before ${nameOf(game, source)} finds what it looks for`),
  ]);
}

/** It picks among what an earlier step found, and that step has told of finding nothing. */
const isAmongNothing = (filter: Filter, frame: Frame): boolean =>
  filter.kind === 'and'
    ? filter.filters.some((part) => isAmongNothing(part, frame))
    : filter.kind === 'is' && filter.what.kind === 'slot' && !frame.slots.get(filter.what.slot)?.entities?.length;

/** It is among what a target has or has shown, and that target has become illegal. */
function isOfLostTarget({ run }: Game, filter: Filter, { slots }: Frame): boolean {
  const isLost = ({ type, source }: LogEntry): boolean => type === 'illegalTarget' && source === run.resolving?.id;
  return (
    run.log.slice(-MOST_READ).some(isLost) &&
    someNode(filter, (it) => 'slot' in it && !slots.get(String(it.slot))?.entities?.length)
  );
}

/** Called when an effect asks for more objects than there are. The player is named, as others may have had enough. */
export function remarkOnShortfall(
  game: Game,
  frame: Frame,
  filter: Filter,
  [there, wanted]: readonly [number, number],
  player?: Player,
): void {
  if (!resolver(game) || game.run.board?.busy) return;
  if (player === frame.controller && resolvingSays(game, /\bsearch/i) && isAmongNothing(filter, frame)) return;
  if (there === 0 && isOfLostTarget(game, filter, frame)) {
    gloss(game, '608.2b', `The part of ${nameOf(game, frame.source)} that is about the illegal target does nothing`);
    return;
  }
  aside(game, '609.3', () => {
    const { words, isExact } = wantedBy(filter, wanted);
    const name = nameOf(game, frame.source);
    const have = player ? `${player.id} has` : there > 1 ? 'there are' : 'there is';
    if (!isExact && there === 0)
      return `${player ? have : 'There is'} nothing to choose that fits what ${name} asks for, so that part does nothing`;
    const asks = `${name} asks for ${words}`;
    return there === 0
      ? `${asks}, and ${have} none to choose, so that part does nothing`
      : `${asks}, and ${have} only ${there}, so it does as much as it can`;
  });
}
