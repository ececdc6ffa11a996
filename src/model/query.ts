import type { EventPattern, Role } from './event.js';
import type { Step } from './steps.js';
import type { StickerStat } from './stickers.js';
import type { Place } from './zones.js';

/**
 * A name under which an ability remembers something while it works: a target, what an earlier
 * effect did, a part of its trigger event. It holds objects and players, a number, words, and
 * whether the thing was done. Stored states keep these names.
 */
export type Slot = string;

/** The slot that holds one part of the event that an ability triggered on or is replacing. */
export const eventSlot = (role: Role | 'amount' | 'excess' | 'mana' | 'host' | 'sticker'): Slot => `event.${role}`;

/** The slot that holds the object or player that a `where` filter or a `total` is looking at. */
export const EACH: Slot = 'each';

/** When several players each fill a slot, this one holds the greatest of their numbers. */
export const greatestSlot = (slot: Slot): Slot => `greatest.${slot}`;
/** This one holds a value of X, which is not added up however many players use it. */
export const definedSlot = (slot: Slot): Slot => `defined.${slot}`;
export const isCommonSlot = (slot: Slot): boolean => slot.startsWith('greatest.') || slot.startsWith('defined.');

/** One step from an object or player to others. */
export type Relation =
  /** Of a card that has none, its owner (108.4a). */
  | 'controller'
  | 'owner'
  /** What an Aura or Equipment is attached to. */
  | 'host'
  | 'attachments'
  /** The player, planeswalker or battle that a creature attacks. */
  | 'attacked'
  /** The player who defends against a creature, or, for anything else, in this combat (508.5). */
  | 'defendingPlayer'
  /** Who protects a battle. */
  | 'protector'
  /** The creature that it is paired with (702.95b). */
  | 'partner'
  | 'blockers'
  | 'blockedAttackers'
  /** What a spell or an ability on the stack targets. */
  | 'targets'
  /** The source of an ability on the stack. */
  | 'source'
  /** The cards in exile that an object's abilities put there (607.2a). */
  | 'exiled'
  /** The players and objects chosen for an object (607.2d). */
  | 'chosen'
  /** The creatures that convoked a spell, or the spell that a permanent was (702.51c). */
  | 'convokers'
  /** The object whose ability created a token, or put a card onto the battlefield (607.2c). */
  | 'creator'
  | 'opponents'
  | 'teammates';

/** Which objects or players. */
export type Selector =
  /** The object that has the ability. */
  | { kind: 'self' }
  | { kind: 'you' }
  /** `asCard`: what the ability has put onto the battlefield is read as the card that it was before. */
  | { kind: 'slot'; slot: Slot; asCard?: true }
  | { kind: 'all'; filter: Filter }
  /** Chosen on resolution, untargeted; as many as there are, if that is fewer than `min`. No `max`: any number.
   * `together` must hold of the whole choice, which is in the slot `EACH`. */
  | { kind: 'choose'; by: Selector | 'random'; filter: Filter; min: Amount; max?: Amount; together?: Condition }
  /** "A source of your choice" (609.7a). */
  | { kind: 'damageSource'; by: Selector; filter: Filter }
  | { kind: 'related'; relation: Relation; of: Selector }
  /** What the source was attached to when the block that it triggered on happened. It may have moved since. */
  | { kind: 'hostInBlock' }
  | { kind: 'top'; zone: 'library' | 'graveyard'; of: Selector; count: Amount; bottom?: true; filter?: Filter }
  /** The object whose ability granted this one, named inside the quotation marks (201.5a). */
  | { kind: 'grantor' }
  /** Those of them that match: a permanent or a spell as it last was, a card as it now is. */
  | { kind: 'among'; of: Selector; filter: Filter }
  /** Whatever had that role in such an event, as it last was; with `before`, only until that one had it. */
  | { kind: 'past'; role: Role; event: EventPattern; period: Period; before?: Selector }
  | { kind: 'union'; of: Selector[] };

/** A kind of word that describes an object. Colours are letters ("W"), types are capitalised, keywords are not. */
export type Quality = 'name' | 'color' | 'supertype' | 'type' | 'subtype' | 'keyword';

/** A set of words that a player may be asked to choose from, or that two objects may share. */
export type WordSet = Quality | 'creatureType' | 'landType' | 'basicLandType';

/** Words that are written out, or known only during the game. */
export type Words =
  | readonly string[]
  /** "The chosen color": what was chosen for the ability's object (607.2d). */
  | { kind: 'chosen'; set: WordSet | 'option' }
  | { kind: 'slot'; slot: Slot }
  /** "The exiled card's colors". */
  | { kind: 'of'; set: WordSet; what: Selector }
  /** The card types on the front of a card, even if it is face down. */
  | { kind: 'printedTypes'; what: Selector }
  /** The types of mana that these permanents could produce (106.7). */
  | { kind: 'couldProduce'; what: Selector; coloredOnly?: true }
  | { kind: 'commanderIdentity' };

/** Something that is simply so, or not, of an object or a player. */
export type Status =
  | 'tapped'
  | 'faceDown'
  | 'transformed'
  | 'doubleFaced'
  | 'token'
  /** Represented by a card: no token and no copy. */
  | 'card'
  | 'commander'
  /** On the stack: a spell, or one kind of ability. */
  | 'spell'
  | 'activatedAbility'
  | 'triggeredAbility'
  /** A spell that has begun to resolve and not finished, even if it has left the stack (608.2m). */
  | 'resolving'
  | 'attacking'
  | 'blocking'
  | 'blocked'
  | 'unblocked'
  /** It is the only attacker, or the only blocker (506.5). */
  | 'alone'
  /** A creature that could not use {T} or attack (302.6). */
  | 'summoningSick'
  | 'goaded'
  | 'unableToCrew'
  | 'prepared'
  | 'hasX'
  /** An adventurer card, or what represents one (715.2a). */
  | 'hasAdventure'
  | 'hasAbilities'
  /** An activated ability that is a mana ability, or one that is not (605.1a). */
  | 'hasManaAbility'
  | 'hasManaTrigger'
  | 'hasNonmanaAbility'
  | 'activePlayer'
  | 'initiative'
  | 'monarch';

/** A number that an object or a player has. */
export type Stat =
  | 'power'
  | 'toughness'
  | 'basePower'
  | 'baseToughness'
  | 'manaValue'
  | 'colors'
  | 'damage'
  | 'life'
  | 'startingLife'
  /** Its mana cost, if that is one generic symbol. */
  | 'genericCost'
  /** The number that was chosen for it (607.2d). */
  | 'chosenNumber'
  /** Its place in the order in which objects came to their zones (613.7). */
  | 'timestamp'
  /** Of a Saga (714.2d). */
  | 'finalChapter'
  /** How often a commander has been cast from the command zone. */
  | 'commanderCasts'
  /** The X that a spell was cast with, also for the permanent that it became (107.3m). */
  | 'x'
  /** How many such spells were cast before it this turn (702.40a). */
  | { castBefore: Filter }
  /** Its place, from 1, among this turn's spells that match. It has none if it does not match. */
  | { castAs: Filter }
  /** Counters of one kind, or of all. */
  | { counters: string | 'any' }
  | StickerStat
  /** Symbols of these colours in its mana cost (700.5). */
  | { symbols: Words }
  /** A designation or a tally that a keyword keeps on it, such as "monstrous" or "level"; 0 if absent. */
  | { mark: string }
  /** How many spells of this name a player has cast in the game. */
  | { castInGame: string }
  /** What a creature counts for when it crews, saddles or stations. */
  | { effort: string }
  /** The votes that it received in the vote that filled this slot. */
  | { votes: Slot }
  /** How many dungeons a player has completed: of this name, of any, or differently named (309.7). */
  | { completed: string | 'any' | 'different' }
  /** How often a cost of this name, such as "kicker" or "evoke", was paid to cast it (400.7d). */
  | { paid: string /** Words that the card's line for that cost must have. */; saying?: string }
  /** Mana spent to cast it that came from such a source. */
  | { spentFrom: Filter }
  /** Mana of this type that was spent on its X. */
  | { spentOnX: string }
  /** A player's unspent mana, of one type or of all. */
  | { unspent: string | 'any' }
  /** Mana spent to cast it: of one type, in all, how many colours, or the most of one colour. */
  | { spent: string | 'any' | 'colors' | 'oneColor' };

export type Comparator = '<' | '<=' | '=' | '>=' | '>';
export interface Comparison {
  op: Comparator;
  to: Amount;
}

/** What to make of several numbers, if not their sum. `distinct`: how many different ones there are. */
export type Take = 'greatest' | 'least' | 'distinct';

/** Which events of the past count. */
export type Period = 'thisTurn' | 'thisCombat' | 'lastTurn';

/** What an object or a player must be like. A noun's filter always says where it is, with `in`. */
export type Filter =
  | { kind: 'and' | 'or'; filters: Filter[] }
  | { kind: 'not'; filter: Filter }
  | { kind: 'in'; places: readonly Place[] }
  | { kind: 'is'; what: Selector }
  /** Has at least one of the words. */
  | { kind: 'has'; quality: Quality; words: Words }
  | { kind: 'status'; status: Status }
  /** At least one of its relatives matches: "you control" is a controller that is you. */
  | { kind: 'related'; relation: Relation; filter: Filter }
  | ({ kind: 'stat'; stat: Stat } & Comparison)
  /** Had that role in such an event: "that attacked this turn". */
  | { kind: 'did'; role: Role; event: EventPattern; period: Period }
  /** A spell, or the permanent it became, that was cast; from one of these zones, if given. */
  | { kind: 'cast'; from?: readonly Place[] }
  /** It is of the kind that that Aura enchants or that Equipment equips (301.5, 303.4). */
  | { kind: 'canHost'; what: Selector /** And nothing, such as protection, stops it (701.3a). */; now?: true }
  /** In a `forEach`, it was one for which the effect that fills this slot was carried out. */
  | { kind: 'doer'; slot: Slot }
  /** An activation of the very ability that asks. */
  | { kind: 'thisAbility' }
  /** The condition holds with it in the slot `EACH`. */
  | { kind: 'where'; condition: Condition };

export type Amount =
  | number
  | { kind: 'x' }
  /** The number in the slot, or else how many things it holds. */
  | { kind: 'slot'; slot: Slot }
  | { kind: 'count'; of: Selector }
  /** As it was when the ability's spell was cast, which keeps it under this name; 0 if it was not cast. */
  | { kind: 'asCast'; amount: Amount; name: string }
  /** As it was noted in the slot of this name. A stored effect that lacks the slot works it out now. */
  | { kind: 'noted'; amount: Amount; name: Slot }
  /** Summed if there are several, unless `take` says otherwise. */
  | { kind: 'stat'; stat: Stat; of: Selector; take?: Take }
  /** `each` is worked out with every one in the slot `EACH` in turn. */
  | { kind: 'total'; of: Selector; each: Amount; take?: Take }
  /** How many different words: "card types among cards in your graveyard". */
  | { kind: 'words'; words: Words }
  /** Of the dice rolled into a slot, or stored on objects: how many show this value or, with none, the commonest (706). */
  | { kind: 'results'; of: Slot | Selector; value?: number }
  /** How many different vowels they have (123.6e). */
  | { kind: 'vowels'; words: Words }
  /** How many different kinds of counters, or different mana costs, they have between them. */
  | { kind: 'variety'; of: Selector; in: 'counters' | 'manaCost' }
  /** The most of them that have one word of the set in common. */
  | { kind: 'commonest'; of: Selector; set: WordSet }
  /** Of the matching events: how many, their amounts summed, or how many different things had a role. */
  | { kind: 'history'; event: EventPattern; period: Period; tally: 'events' | 'amount' | 'power' | 'excess' | Role }
  /** The most of these subtypes that different ones of them can stand for, one each: a party (700.8). */
  | { kind: 'roster'; of: Selector; subtypes: readonly string[] }
  /** How often this ability has begun to resolve this turn. */
  | { kind: 'resolutions' }
  /** Which of the active player's turns this is, from 1. */
  | { kind: 'ownTurn' }
  /** How many combat phases of this turn have yet to begin. */
  | { kind: 'combatsToCome' }
  | { kind: 'sum' | 'product' | 'max' | 'min'; terms: Amount[] }
  | { kind: 'divide'; amount: Amount; by: number; round: 'up' | 'down' }
  | { kind: 'if'; condition: Condition; yes: Amount; no: Amount };

export type Condition =
  | { kind: 'and' | 'or'; conditions: Condition[] }
  | { kind: 'not'; condition: Condition }
  /** At least one of them matches. */
  | { kind: 'matches'; what: Selector; filter: Filter }
  | ({ kind: 'compare'; amount: Amount } & Comparison)
  /** "If you do": the effect that fills this slot was carried out. */
  | { kind: 'done'; slot: Slot }
  /** The two have a word in common. */
  | { kind: 'overlap'; first: Words; second: Words }
  /** It is one of these steps, in the turn of such a player. `first`: it is not a repeat of that step in this turn. */
  | { kind: 'during'; steps?: readonly Step[]; turnOf?: Filter; first?: true }
  | { kind: 'dayNight'; is: 'day' | 'night' | 'neither' };
