import type { Cost } from './cost.js';
import type { Effect } from './effect.js';
import type { EventPattern } from './event.js';
import type { Amount, Filter, Slot } from './query.js';

/** The rules that an effect can change for some objects or players, where "can't" does not say it. */
export type RuleName =
  /** They can be targeted as though they had no hexproof: by anyone, or by the effect's controller (702.11e). */
  | 'noHexproof'
  | 'noHexproofFromYou'
  /** Players: the effect's controller makes their choices, and sees what they see (723). */
  | 'controlled'
  /** Players: the same, while they search their libraries (723.2). */
  | 'controlledInSearch'
  /** Players: this many more lands each turn (305.2). */
  | 'additionalLands'
  /** Players: they may look at the top card of their library, or everyone may (401.5). */
  | 'seesTopCard'
  | 'topCardRevealed'
  /** Players: their maximum hand size is `amount`, or with none they have none (402.2). */
  | 'maximumHandSize'
  /** Players: `amount` is added to their maximum hand size. */
  | 'handSizeChange'
  /** Players: they do not lose the game for having 0 or less life (704.5a). */
  | 'survivesWithoutLife'
  /** Cards in an opening hand: the game may begin with them on the battlefield (103.6a). */
  | 'beginsOnBattlefield'
  /** Permanents: they untap during each other player's untap step (502.3). */
  | 'untapWithOthers'
  /** Permanents: their controller may choose not to untap them during the untap step. */
  | 'mayStayTapped'
  /** Permanents: a player untaps no more than `amount` of them during the untap step. */
  | 'untapLimit'
  /** Damage is dealt to them as though its source had infect, or wither. */
  | 'takesAsInfect'
  | 'takesAsWither'
  /** Permanents: damage is not removed from them in the cleanup step (514.2). */
  | 'keepsDamage'
  /** An object, by its own ability: its counters go with it to any zone but a hand or a library (122.2). */
  | 'keepsCounters'
  /** Permanents: an opponent who chooses targets for a spell or an activated ability must choose one, if able (601.2c). */
  | 'drawsTargets'
  /** Permanents: they can't have more than `amount` counters of the kind `keyword` (704.5r). */
  | 'counterLimit'
  /** Permanents: the legend rule does not apply to them (704.5j). */
  | 'noLegendRule'
  /** Creatures: their power, not their toughness, says how much damage is lethal to them (704.5g). */
  | 'lethalByPower'
  /** Creatures: for the `keyword` (crew, saddle, station) their power is `amount` greater, or their toughness counts. */
  | 'strongerAtWork'
  | 'toughnessAtWork'
  /** Permanents: their abilities of the kind `keyword` (boast, loyalty) may be activated `amount` times a turn. */
  | 'activationsPerTurn'
  /** Creatures: they can't crew Vehicles (702.122d). */
  | 'unableToCrew'
  /** Players: they get, or may take, one more vote (701.38d). */
  | 'additionalVote'
  | 'optionalVote'
  /** Creatures: they are goaded, which other text can ask about (701.15b). */
  | 'goaded'
  /** Creatures: they can attack as though they had no defender, or as though they had haste. */
  | 'attackDespiteDefender'
  | 'attackAsThoughHaste'
  /** Creatures: their abilities can be activated as though they had haste. */
  | 'activateAsThoughHaste'
  /** Hidden cards and face-down permanents: everyone sees them, or the effect's controller may look at them. */
  | 'revealed'
  | 'seenByYou'
  /** Players: the special action `keyword` costs them `amount` less, or can be taken on any player's turn. */
  | 'specialDiscount'
  | 'specialOnAnyTurn'
  /** Players: they search only the top `amount` cards of a library. */
  | 'searchesTopCards'
  /** Creatures: they can block as though they were untapped, or block creatures with shadow. */
  | 'blockWhileTapped'
  | 'blockShadow'
  /** Creatures: they can be blocked as though they did not have the landwalk that `keyword` names. */
  | 'ignoreLandwalk'
  /** Creatures: they can block `amount` more creatures, or with none any number. */
  | 'additionalBlocks'
  /** Creatures: they assign combat damage equal to their toughness, or none (510.1a). */
  | 'assignToughness'
  | 'assignNoDamage'
  /** Creatures: their controller may assign their combat damage as though they were not blocked. */
  | 'assignAsUnblocked';

/** An `assignAsUnblocked` whose frame has this slot was chosen as its spell or ability resolved, once and for all. */
export const CHOSEN_ONCE: Slot = 'chosenOnce';

/** An attack or a block that must be made if able (508.1d, 509.1c). */
export interface Requirement {
  kind: 'require';
  event: EventPattern;
  /** There is one requirement for each creature that would attack or block; with `other`, for each attacker. */
  each?: 'other';
}

/** A restriction on how many creatures attack or block (508.1c, 509.1b). */
export interface Quota {
  kind: 'quota';
  /** It applies to a declaration that has such an attack or block. */
  event: EventPattern;
  /** Those that are counted, if not the same ones. */
  among?: EventPattern;
  /** The count is taken for each attacker by itself. */
  each?: 'other';
  min?: Amount;
  max?: Amount;
}

/** Continuous effects on the rules of turns and combat (613.11). */
export type RuleChange =
  | { kind: 'rule'; rule: RuleName; affected: Filter; amount?: Amount; keyword?: string }
  | Requirement
  | Quota
  /** What its controller may do as the ability's own creature attacks (508.1g). */
  | { kind: 'asItAttacks'; effect: Effect }
  /** What is done before the game begins if the ability's own card is in an opening hand (103.6), or sooner (103.5b). */
  | { kind: 'inOpeningHand'; effect: Effect; beforeMulligan?: true }
  /** An attack or a block that has a cost (508.1h, 509.1d). */
  | { kind: 'toll'; event: EventPattern; cost: Cost };

/** The mark of a permanent that was tapped as this turn began. It is kept only for those whose abilities ask. */
export const BEGAN_TAPPED = 'beganTapped';
