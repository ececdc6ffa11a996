import type { Effect, KeywordAction } from '../../model/effect.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { controllerOf } from '../layers/index.js';
import { select } from '../query/select.js';
import { isType } from '../query/traits.js';
import { gloss, takesGlosses } from './gloss.js';
import { actor, lastOmission, omit, own } from './omission.js';
import { noteStep } from './procedures.js';

// The keyword actions of rule 701 that are compiled into ordinary effects, whose events do not name them.

interface Taken {
  game: Game;
  effect: Effect;
  frame: Frame;
  /** What it was done to. */
  entities: readonly Entity[] | undefined;
}

interface Telling {
  rule: string;
  seeAlso?: string;
  /** What the player is said to do. */
  deed?: string;
  /** A type of event, and the words that end its clause. */
  ending?: readonly [type: string, words: string];
  /** The log has an entry for it, after its events. */
  isNamedLate?: true;
  /** If its amount is 0: why. */
  whyNone?: string;
  /** Called if nothing comes of it. */
  idle?(taken: Taken): void;
  /** What the player is said to do, before the name of what it is done to, if it is a cost. */
  asCost?: string;
}

function onNoCreature({ game, effect, frame }: Taken): void {
  if (effect.kind === 'addCounters' && select(game, effect.on, frame).length === 0)
    omit(game, 'step', '701.39a', [own('bolsters nothing')], `${frame.controller.id} controls no creature`);
}

function onNoToken({ game, frame: { controller } }: Taken): void {
  const isCopiable = (it: GameObject): boolean =>
    it.kind === 'token' && isType(game, it, 'Creature') && controllerOf(game, it) === controller;
  if (!game.battlefield.some(isCopiable))
    omit(
      game,
      'step',
      ['701.36b', '609.3'],
      [own('creates no token')],
      `${controller.id} controls no creature token to populate`,
    );
}

/** The permanent that the action's "if" is about, if that has the designation. */
function alreadyMarked({ game, effect, frame }: Taken, mark: string): GameObject | undefined {
  if (effect.kind !== 'if' || effect.condition.kind !== 'matches') return undefined;
  return select(game, effect.condition.what, frame)
    .filter(isObject)
    .find(({ marks, gone }) => !gone && marks?.get(mark));
}

function onMonstrous(taken: Taken): void {
  const { game } = taken;
  const it = alreadyMarked(taken, 'monstrous');
  if (it)
    omit(game, 'deciding', '701.37a', [own(`puts no counters on ${nameOf(game, it)}`)], 'it is already monstrous');
}

function onSuspected(taken: Taken): void {
  const { game } = taken;
  const it = alreadyMarked(taken, 'suspected');
  if (it) omit(game, 'step', '701.60d', [own(`does not suspect ${nameOf(game, it)}`)], 'it is already suspected');
}

const TELLINGS: Readonly<Record<KeywordAction, Telling>> = {
  behold: { rule: '701.4a', asCost: 'beholds' },
  blight: { rule: '701.68a', deed: 'blights', asCost: 'blights by putting -1/-1 counters on' },
  bolster: {
    rule: '701.39a',
    deed: 'bolsters',
    ending: ['countersAdded', ', as no creature of theirs has less toughness'],
    idle: onNoCreature,
  },
  cloak: { rule: '701.58a', ending: ['zoneChanged', ' by cloaking, which gives it ward {2}'] },
  connive: {
    rule: '701.50a',
    ending: ['countersAdded', ' for the nonland discard'],
    whyNone: 'no nonland card is discarded',
  },
  controlPlayer: {
    rule: '723.5',
    seeAlso: '723.3',
    ending: ['effectBegan', ', making their choices but not controlling their permanents'],
  },
  convert: { rule: '701.28a', ending: ['transformed', ' by converting'] },
  detain: {
    rule: '701.35a',
    ending: ['effectBegan', ', which rules out attacking, blocking and activating its abilities'],
  },
  doubleCounters: {
    rule: '701.10e',
    idle: ({ game }) => omit(game, 'plain', '701.10e', [own('adds no counters')], 'there are none to double'),
  },
  doubleLife: { rule: '701.10d', ending: ['lifeGained', ', as doubling a total is gaining that much life'] },
  doubleSize: { rule: '701.10b', ending: ['effectBegan', ', as doubling adds the current value'] },
  endure: { rule: '701.63a', ending: ['countersAdded', ' as it endures, rather than a Spirit token being created'] },
  endureAsToken: { rule: '701.63a', ending: ['zoneChanged', ' for endure, rather than putting on counters'] },
  exchangeControl: { rule: '701.12b', ending: ['controlChanged', ' in the exchange'] },
  exchangeZones: { rule: '701.12d', deed: 'exchanges the cards of two zones' },
  explore: { rule: '701.44a', ending: ['countersAdded', ', as no land is revealed'] },
  goad: { rule: '701.15a', ending: ['effectBegan', ''] },
  incubate: { rule: '701.53a', deed: 'incubates' },
  investigate: { rule: '701.16a', ending: ['zoneChanged', ' by investigating'] },
  learn: { rule: '701.48a', deed: 'learns' },
  manifest: { rule: '701.40a', ending: ['zoneChanged', ' by manifesting'] },
  monstrosity: { rule: '701.37a', idle: onMonstrous },
  populate: {
    rule: '701.36a',
    ending: ['zoneChanged', ' by populating'],
    idle: onNoToken,
  },
  proliferate: { rule: '701.34a', isNamedLate: true },
  recruit: { rule: '701.70a', deed: 'recruits' },
  regenerate: { rule: '701.19a', ending: ['effectBegan', ''] },
  support: { rule: '701.41a', ending: ['countersAdded', ' from support'] },
  suspect: { rule: '701.60c', ending: ['effectBegan', ''], idle: onSuspected },
  timeTravel: {
    rule: '701.56a',
    deed: 'time travels',
    idle: ({ game, frame }) =>
      omit(
        game,
        'plain',
        '701.56a',
        [own('changes no time counter')],
        `${frame.controller.id} chooses no object as they time travel`,
      ),
  },
  tripleSize: { rule: '701.11b', ending: ['effectBegan', ', as tripling adds twice the current value'] },
};

/** Called once the effect is done, with the length that the log had before it. */
export function remarkOnKeywordAction(action: KeywordAction, after: number, taken: Taken): void {
  const { game, frame, entities = [] } = taken;
  const { rule, seeAlso, deed, ending, whyNone, idle, asCost, isNamedLate } = TELLINGS[action];
  if (asCost && game.run.paying && entities.length > 0 && takesGlosses(game))
    gloss(game, rule, `As a cost, ${frame.controller.id} ${asCost} ${listNames(game, entities)}`);
  if (!actor(game)) return;
  if (isNamedLate) noteStep(game, { kind: 'namedLate', how: action }, after);
  const events = game.run.log.slice(after).filter(({ type }) => type !== 'assumed');
  if (events.length === 0) {
    const omission = lastOmission(game);
    if (!omission) idle?.(taken);
    else if (whyNone && omission.rules[0] === '608.2h') omission.why = whyNone;
    return;
  }
  const isNegative = action === 'doubleSize' && events.some(({ text }) => / gets? (?:\S+\/)?-[1-9]/.test(text));
  const rules = isNegative ? ['701.10c'] : seeAlso ? [rule, seeAlso] : [rule];
  const player = String(events.find((it) => it.player)?.player ?? frame.controller.id);
  if (deed) noteStep(game, { kind: 'clause', player, words: deed, rules }, after);
  if (ending) noteStep(game, { kind: 'ending', type: ending[0], words: ending[1], rules }, after);
}
