import type { WireEvent } from '../../state/schema/index.js';
import { withManaCounted } from './unspent-mana.js';
import { isSpentCounter } from './weights.js';

// An event in the words of a summary, where the spell or ability that does a thing is the subject.

/** A spell or ability as it resolves. */
export interface Agent {
  name: string;
  /** What the log calls its source. */
  sourceName: string;
  /** The ids that it has had on the stack. */
  ids: ReadonlySet<unknown>;
  controller: unknown;
  rule: string | undefined;
}

/** A clause in parts, so that like events can share one. It reads: doer, verb, party, rest, amount of the unit, tail. */
export interface Phrase {
  /** With no doer there is no verb, and the party is the subject. */
  doer: string;
  doerId: unknown;
  verb: string;
  /** What a list could stand in for. */
  party: string;
  partyId: unknown;
  /** Whose token the party is, if another player's of its name stay. */
  whose: string | undefined;
  rest: string;
  /** What is counted, if repeats add up. */
  unit: string | undefined;
  /** Why. */
  tail: string;
}

function phrase(parts: Partial<Phrase>): Phrase {
  const { doer = '', doerId, verb = '', party = '', partyId, whose, rest = '', unit, tail = '' } = parts;
  return { doer, doerId, verb, party, partyId, whose, rest, unit, tail };
}

/** A spread would give each its own shape, and slow all that reads them. */
const reworded = (told: Phrase, parts: Partial<Phrase>): Phrase => Object.assign(told, parts);

/** What stands for the resolving spell or ability in place of an id. */
export const AGENT: unique symbol = Symbol('agent');

/** What is said of a resolution of which the log tells nothing. */
export const IDLE = ' changes nothing of note';

export const SETS_UP = ' sets up a delayed ability';

const ENTERS = ' enters the battlefield';
const UNNAMED = /^An? (?:face-down|nameless|locked|emblem|unknown)\b/;
const VERB =
  / (?:is|are|has|dies|becomes?|enters|attacks|blocks|untaps|goes|loses?|gains?|gets?|phases|draws|deals|will|would|does|can't|regenerates|stays|tramples|transforms|fights|explores|connives)\b/;
const DEED = /^(.+?) (discards|sacrifices|mills) (.+?)(?:, which goes to .*?)?(, because .*)?$/s;
const AMOUNT_CHANGE = /^(.+), and that becomes (\d+), because of (.+)$/s;
const ADDITION = /^(\S+) creates (.+) as well, because of (.+)$/s;
const CANCELLED = /^(.+?) does not ([^;]+?)(?:; instead .*)?, because of (.+)$/s;

/** With no full stop, and no capital that is only the sentence's. */
export function bare(text: string): string {
  const unstopped = text.charAt(text.length - 1) === '.' ? text.slice(0, -1) : text;
  const words = unstopped.endsWith('."') ? `${unstopped.slice(0, -2)}"` : unstopped;
  return words.charAt(0) === 'A' && UNNAMED.test(words) ? `a${words.slice(1)}` : words;
}

export function upTo(text: string, mark: string): string {
  const at = text.indexOf(mark);
  return at < 0 ? text : text.slice(0, at);
}

function divided(text: string, at: number, partyId: unknown): Phrase {
  const rest = upTo(text.slice(at), ', because ');
  return phrase({ party: text.slice(0, at), partyId, rest, tail: text.slice(at + rest.length) });
}

const whole = (text: string): Phrase => divided(text, 0, undefined);

/** Finds the subject: the event's player, if the text begins with them, or else all before the first verb. */
function bySubject({ player, object }: Partial<WireEvent>, text: string): Phrase {
  const isOfPlayer = typeof player === 'string' && text.startsWith(`${player} `) && !/^an? (?:face-|namel)/.test(text);
  if (isOfPlayer) return divided(text, player.length, player);
  const at = text.search(VERB);
  return at < 0 ||
    /^(?:(?:The|With|This|No|Nothing)(?: [a-z\d]|$)|\d(?!.* Tokens$))|(?:^|: |\b(?:The|[a-z]+) )"/.test(
      text.slice(0, at),
    )
    ? whole(text)
    : divided(text, at, object);
}

const done = ({ name }: Agent, verb: string, { party, partyId }: Phrase, rest = ''): Phrase =>
  phrase({ doer: name, doerId: AGENT, verb: ` ${verb} `, party, partyId, rest });

const doneBy = (player: unknown, verb: string, { party, partyId, tail }: Phrase, rest = ''): Phrase =>
  phrase({ doer: String(player), doerId: player, verb: ` ${verb} `, party, partyId, rest, tail });

function ofArrival(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  const { from, how, rule, object } = event;
  const name = upTo(text, ENTERS);
  const told = divided(text, name.length, object);
  const manner = told.rest.slice(ENTERS.length);
  const posture = upTo(manner, ' under ');
  const control = upTo(manner.slice(posture.length), ', attached to ');
  const host = manner.slice(posture.length + control.length + ','.length);
  const controller = control.slice(' under '.length, -"'s control".length);
  if (from === undefined) return doneBy(controller, 'creates', told, posture ? ` that enters${posture}${host}` : host);
  if (how === 'play' || rule.startsWith('608.3')) return reworded(told, { rest: ENTERS + posture + host });
  const isBack = from === 'graveyard' || from === 'exile';
  const where = ` ${isBack ? 'to' : 'onto'} the battlefield${rule === '712.14a' ? ' transformed' : ''}${manner}`;
  if (agent && !told.tail) return done(agent, isBack ? 'returns' : 'puts', told, where);
  return isBack ? reworded(told, { rest: ` returns${where}` }) : told;
}

function ofMove(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  const { from, to, how, object, source, player } = event;
  if (to === 'battlefield' && text.includes(ENTERS)) return ofArrival(event, text, agent);
  const [, doer, deed, party, tail = ''] = (how === undefined ? undefined : DEED.exec(text)) ?? [];
  const isOther = deed === 'sacrifices' && agent?.ids.size === 1 && party === agent.sourceName && object !== source;
  if (deed) return doneBy(doer, deed, phrase({ party: isOther ? `another ${party}` : party, partyId: object, tail }));
  const told = bySubject({ object }, text);
  if (!told.party || told.tail) return told;
  if (agent?.rule === '702.21a' && to === 'exile' && from !== 'stack' && player)
    return doneBy(player, 'exiles', told, ' to pay for ward');
  if (how === 'surveil') return doneBy(player, 'puts', told, ' into the graveyard');
  if (!agent) {
    const isByNamesake = object !== source && told.rest === ` is exiled by ${told.party}`;
    return isByNamesake ? reworded(told, { rest: ` is exiled by another ${told.party}` }) : told;
  }
  // Off the stack, the log names a card by its front face.
  if (agent.ids.has(object)) return reworded(told, { party: agent.sourceName });
  if (told.rest.startsWith(' is exiled'))
    return done(agent, 'exiles', told, from === 'battlefield' || from === 'stack' ? '' : ` from the ${from}`);
  if (!told.rest.startsWith(' goes ')) return told;
  const place = told.rest.slice(told.rest.lastIndexOf(' to ') + ' to '.length);
  return to === 'hand' && from !== 'library' && from !== 'command'
    ? done(agent, 'returns', told, ` to ${place}`)
    : done(
        agent,
        'puts',
        told,
        `${from === 'exile' ? ' from exile' : ''} ${place.startsWith('the bottom') ? 'on' : 'into'} ${place}`,
      );
}

function ofDamage({ combat, rule, source, target }: WireEvent, text: string): Phrase {
  const blow = upTo(text, ' damage to ');
  const name = text.slice(blow.length + ' damage to '.length);
  const doer = blow.slice(0, blow.lastIndexOf(' deals '));
  if (combat && rule === '120.3a')
    return phrase({ party: doer, partyId: source, rest: ' deals ', unit: 'combat damage', tail: ` to ${name}` });
  const verb = `${blow.slice(doer.length)} damage to `;
  return phrase({ doer, doerId: source, verb, party: source === target ? 'itself' : name, partyId: target });
}

function ofReplacement(event: WireEvent, text: string): Phrase {
  const { rule, seeAlso } = event;
  if (isSpentCounter(event))
    return reworded(bySubject({}, text), {
      partyId: event.source,
      rest:
        rule === '122.1d'
          ? ' loses a stun counter instead of untapping'
          : ' loses a shield counter instead of being destroyed',
      tail: '',
    });
  const [, would, amount, changer] = AMOUNT_CHANGE.exec(text) ?? [];
  if (would) return reworded(whole(would), { tail: `, but ${changer} makes that ${amount}` });
  const [, who, deed, replacer] = ((rule === '614.6' || seeAlso === '614.6') && CANCELLED.exec(text)) || [];
  if (who) return reworded(whole(`${who} would ${deed}`), { tail: `, but ${replacer} replaces that` });
  const [, maker, extra, adder] = ADDITION.exec(text) ?? [];
  return maker ? whole(`${adder} adds ${extra} to what ${maker} creates`) : bySubject(event, text);
}

/** What is resolving need not be named again as what a payment or a choice is for. */
function ofOption(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  const named =
    event.rule === '903.9b' || event.rule === '614.12a'
      ? text.replace(/ not to (put|have) it (.*?) for (.+)$/s, ' not to $1 $3 $2')
      : text;
  if (named !== text) return bySubject(event, named);
  // Of a long option that is declined, the first step says which it is.
  const step = event.type === 'declined' ? /^[^"]*?(?=, (?:and|then|put|reveal) )/s.exec(text)?.[0] : undefined;
  if (agent && step && !step.includes(', ')) return bySubject(event, step);
  const ending = [' for ', ' with '].map((word) => word + agent?.sourceName).find((it) => text.endsWith(it));
  const isSpare = agent && ending && event.rule !== '614.12a';
  return bySubject(event, isSpare ? text.slice(0, -ending.length) : text);
}

function ofDelayed(text: string, agent: Agent | undefined): Phrase {
  const [source = '', quoted] = text.split(' creates a delayed triggered ability');
  const rest = `${SETS_UP}${quoted}`;
  return phrase(agent ? { party: agent.name, partyId: AGENT, rest } : { party: source, rest });
}

function ofEffect(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  if (agent && text.startsWith(`${agent.sourceName} creates an effect: `))
    return phrase({ party: agent.name, partyId: AGENT, rest: text.slice(agent.sourceName.length) });
  const told = text.includes(': "') ? phrase({ rest: text }) : bySubject(event, text.replaceAll('."', '"'));
  told.rest = told.rest.replace(
    /, and (?:\S+ may spend mana [^,]*? )?mana of any (type|color)[^,"]*$/,
    ', with mana of any $1',
  );
  told.rest = told.rest
    .replace(/^ is exiled instead /, ' is to be exiled instead ')
    .replace(/; if \S+ does, /, '; if so, ');
  // It has not entered yet.
  told.rest = told.rest.replace(/^ enters (?=with|tapped)/, ' will enter ');
  // An effect names a token that is a copy as if it were the original.
  const isSource = (name: string): boolean => name === agent?.sourceName || `${name} Token` === agent?.sourceName;
  const isCredit = isSource(told.tail.slice(', because of '.length)) || told.tail === ', because of its own ability';
  if (agent && isCredit) told.tail = '';
  // An effect that changes a rule is on no object, and credits its source unless it is about that.
  if (isSource(told.party) && !text.includes(`, because of ${told.party}`)) told.partyId ??= event.source;
  return told;
}

const PASSIVES: ReadonlyMap<string, string> = new Map(
  Object.entries({ destroyed: 'destroys', countered: 'counters', tapped: 'taps', untapped: 'untaps' }),
);

function wordsOf(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  const { type, rule, counter, player } = event;
  switch (type) {
    case 'zoneChanged':
      return ofMove(event, text, agent);
    case 'damageDealt':
      return ofDamage(event, text);
    case 'replaced':
      return ofReplacement(event, text);
    case 'effectBegan':
      return ofEffect(event, text, agent);
    case 'destroyed':
    case 'countered':
    case 'tapped':
    case 'untapped': {
      const told = bySubject({ object: event.object }, text);
      if (rule === '704.5g') return reworded(told, { rest: ' is destroyed by lethal damage', tail: '' });
      // What replaces a destruction may destroy its own source (702.89a), which the resolving spell does not.
      const isByItself = type === 'destroyed' && event.source === event.object;
      return agent && told.party && !told.tail && !isByItself ? done(agent, PASSIVES.get(type) ?? '', told) : told;
    }
    case 'cardDrawn':
    case 'countersAdded':
    case 'countersRemoved': {
      const told = bySubject(event, text);
      if (type === 'countersRemoved' && rule === '107.14')
        return reworded(told, { rest: ' pays ', unit: `${counter} counter` });
      const unit = type === 'cardDrawn' ? 'card' : `${counter} counter`;
      return told.party ? reworded(told, { rest: told.rest.slice(0, told.rest.indexOf(' ', 1) + 1), unit }) : told;
    }
    case 'manaAdded':
      return bySubject(event, withManaCounted(agent ? upTo(text, ` from ${agent.sourceName}`) : text));
    case 'manaLost':
      return bySubject(event, withManaCounted(text));
    case 'controlChanged': {
      const lead = `${player} gains control of `;
      const told = reworded(whole(text.slice(lead.length)), { partyId: event.object });
      return text.startsWith(lead)
        ? doneBy(player, 'gains control of', reworded(told, { party: told.rest }))
        : whole(text);
    }
    case 'triggered':
      return whole(upTo(text, ': "').replace(/'s ability triggers$/, "'s mana ability triggers and resolves at once"));
    case 'abilityActivated':
      return whole(upTo(text, ': "'));
    case 'delayedTriggerCreated':
      return ofDelayed(text, agent);
    case 'declined':
    case 'manaPaid':
    case 'chose':
      return ofOption(event, text, agent);
    case 'found':
      return ofOption(event, text.replace(' finds nothing', ' searches but finds nothing'), agent);
    case 'performed':
      return bySubject(event, text.replace(/ flips a coin\. They (win|lose) the flip$/, ' $1s a coin flip'));
    case 'effectEnded':
      return phrase({ rest: rule === '611.2b' ? text : upTo(text, ': "') });
    case 'gameOver':
      return whole(text.replace(/^The game is over: (.* wins?)$/s, '$1 the game'));
    case 'notTriggered':
    case 'notApplied':
    case 'illegalTarget':
      return phrase({ rest: text });
    default:
      return bySubject(event, text);
  }
}

/** The log quotes the text that forbids something, after naming its card. */
const withoutQuotedCause = (text: string): string => (text.endsWith('")') ? upTo(text, ' ("') : text);

/** `agent` is what does it, if a resolving spell or ability does. */
export const phraseOf = (event: WireEvent, agent: Agent | undefined): Phrase =>
  wordsOf(event, withoutQuotedCause(bare(event.text)), agent);

/** A cost in the words of the player who pays it. */
export function costPhraseOf(event: WireEvent, payer: unknown): Phrase {
  const told = phraseOf(event, undefined);
  if (event.type === 'chose') return reworded(told, { rest: told.rest.replace(/ for [A-Z].*$/s, '') });
  const keyword = / helps to pay with (\w+)$/.exec(told.tail)?.[1];
  if (event.type === 'tapped' && told.party)
    return doneBy(payer, 'taps', reworded(told, { tail: '' }), keyword ? ` for ${keyword}` : '');
  if (event.rule === '107.6' && told.party) return doneBy(payer, 'untaps', told);
  if (told.doer || !told.party || told.partyId === payer || told.tail) return told;
  if (event.type === 'countersRemoved') {
    const counters = bare(event.text).slice(`${told.party} loses `.length);
    return doneBy(payer, `removes ${counters} from`, told);
  }
  if (event.type === 'countersAdded')
    return doneBy(payer, `puts ${bare(event.text).slice(`${told.party} gets `.length)} on`, told);
  if (event.type !== 'zoneChanged') return told;
  if (event.to === 'exile')
    return doneBy(payer, 'exiles', told, event.from === 'battlefield' ? '' : ` from the ${event.from}`);
  if (event.from === 'exile' && event.to === 'graveyard')
    return doneBy(payer, 'puts', told, ' from exile into the graveyard');
  return event.to === 'hand' ? doneBy(payer, 'returns', told, ' to hand') : told;
}
