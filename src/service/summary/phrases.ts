import type { WireEvent } from '../../state/schema/index.js';

// An event in the words of a summary, which name what brought it about.

/** The spell or ability whose resolution did something. */
export interface Agent {
  name: string;
  /** The entry by which it was cast, activated or triggered, if that is in the log. */
  origin: WireEvent | undefined;
}

/** A sentence in parts, so that like events can share one. It reads: lead, party, rest, the amount of the unit, tail. */
export interface Phrase {
  lead: string;
  /** What a list could stand in for: the subject if there is no lead. */
  party: string;
  rest: string;
  /** What is counted, if repeats add up. */
  unit?: string;
  /** Why, or by what. */
  tail: string;
}

const phrase = (lead: string, party: string, rest: string, tail = '', unit?: string): Phrase => ({
  lead,
  party,
  rest,
  unit,
  tail,
});

export function agentOf(
  { cause, type, seq, rule, how, source }: WireEvent,
  events: readonly WireEvent[],
): Agent | undefined {
  const before = (seq: number | undefined): WireEvent | undefined => (seq ? events[seq - 1] : undefined);
  // These happen by a rule or by another effect, whatever is resolving.
  if (rule.startsWith('704') || rule.startsWith('800') || rule === '610.3' || how === 'pay') return undefined;
  if (type === 'controlChanged' && before(seq - 1)?.type !== 'effectBegan') return undefined;
  const direct = before(cause);
  const isStep = direct?.type === 'tokensCreated' || (direct?.type === 'replaced' && type === 'cardDrawn');
  const resolved = isStep ? before(direct.cause) : direct;
  if (resolved?.type !== 'resolved' || resolved.rule !== '608.2') return undefined;
  // What a prevention effect does besides is its own doing.
  if (type.startsWith('counters') && source !== undefined && source !== resolved.source) return undefined;
  const stacked = before(resolved.cause);
  const name = resolved.text.slice(0, -' resolves.'.length);
  const origin = stacked?.type === 'putOnStack' ? before(stacked.cause) : stacked;
  if (origin?.type !== 'triggered' && origin?.type !== 'abilityActivated') return { name, origin };
  const owner = name.slice(0, -'ability'.length);
  const start = origin.text.indexOf(owner);
  const full = start < 0 ? name : origin.text.slice(start, origin.text.indexOf('ability', start + owner.length) + 7);
  return { name: full === name && origin.type === 'triggered' ? `${owner}trigger` : full, origin };
}

/** What tells an option from its namesakes, which the story does not need. */
const OPTION_NOTES = / \((?:in )?\S+'s\b[^)]*\)/g;
const ENTERS = ' enters the battlefield';
const UNNAMED = /^An? (?:face-down|nameless|locked|emblem|unknown)\b/;
const VERB =
  / (?:is|dies|becomes|enters|attacks|blocks|untaps|goes|loses|gains|gets|phases|draws|deals|will|does|can't)\b/;
const DEED = /^(.+? (?:discards|sacrifices|mills) )(.+?)(?:, which goes to .*?)?(, because .*)?$/s;
const AMOUNT_CHANGE = /^(.+), and that becomes (\d+), because of (.+)$/s;
const CANCELLED = /^(.+?) does not (.+), because of (.+)$/s;

/** With no full stop, and no capital that is only the sentence's. */
function bare(text: string): string {
  const unstopped = text.charAt(text.length - 1) === '.' ? text.slice(0, -1) : text;
  const words = unstopped.endsWith('."') ? `${unstopped.slice(0, -2)}"` : unstopped;
  return words.charAt(0) === 'A' && UNNAMED.test(words) ? `a${words.slice(1)}` : words;
}

function upTo(text: string, mark: string): string {
  const at = text.indexOf(mark);
  return at < 0 ? text : text.slice(0, at);
}

function whole(text: string): Phrase {
  const lead = upTo(text, ', because ');
  return phrase(lead, '', '', text.slice(lead.length));
}

function bySubject(text: string): Phrase {
  const at = text.search(VERB);
  if (at < 0) return whole(text);
  const rest = upTo(text.slice(at), ', because ');
  return phrase('', text.slice(0, at), rest, text.slice(at + rest.length));
}

/** "From Divination", "from its own trigger". */
function credit(preposition: string, { object }: WireEvent, party: string, agent: Agent | undefined): string {
  if (!agent) return '';
  const isOwn = object !== undefined && agent.origin?.source === object && agent.name.startsWith(`${party}'s `);
  return `${preposition} ${isOwn ? `its own${agent.name.slice(party.length + 2)}` : agent.name}`;
}

function ofArrival(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  const { from, how, rule, object } = event;
  const name = upTo(text, ENTERS);
  const manner = upTo(text.slice(name.length + ENTERS.length), ', because ');
  const why = text.slice(name.length + ENTERS.length + manner.length);
  const posture = upTo(manner, ' under ');
  const control = manner.slice(posture.length);
  const host = control.slice(upTo(control, ', attached to ').length);
  if (from === undefined) {
    const lead = `${control.slice(' under '.length, control.indexOf("'s control"))} creates `;
    const state = posture ? posture.slice(1) + host : host.slice(', '.length);
    return phrase(lead, name, state && ` (${state})`, credit(' with', event, '', agent));
  }
  if (how === 'play' || rule.startsWith('608.3'))
    return phrase('', name, ` enters the battlefield${posture}${host.slice(1)}`);
  const isBack = from === 'graveyard' || from === 'exile';
  if (agent && agent.origin?.source !== object)
    return phrase(
      `${agent.name} ${isBack ? 'returns' : 'puts'} `,
      name,
      ` ${isBack ? 'to' : 'onto'} the battlefield${manner}`,
    );
  const verb = isBack ? 'returns to' : 'enters';
  return phrase('', name, ` ${verb} the battlefield${manner}`, why || credit(', because of', event, name, agent));
}

function ofMove(event: WireEvent, text: string, agent: Agent | undefined): Phrase {
  const { from, to, how, object, source, player } = event;
  if (to === 'battlefield' && text.includes(ENTERS)) return ofArrival(event, text, agent);
  const [, deed, name = '', why] = (how === undefined ? undefined : DEED.exec(text)) ?? [];
  if (deed) return phrase(deed, name, '', why ?? credit(how === 'mill' ? ', because of' : ' to', event, name, agent));
  const told = bySubject(text);
  if (agent?.origin?.rule === '702.21a' && to === 'exile' && from !== 'stack' && player)
    return phrase(`${player} exiles `, told.party, '', ` to pay for ${agent.name}`);
  if (object !== source && told.rest === ` is exiled by ${told.party}`)
    told.rest = ` is exiled by another ${told.party}`;
  if (!agent || agent.origin?.object === object || told.tail || !told.rest.startsWith(' goes ')) return told;
  if (agent.origin?.source === object) return { ...told, tail: credit(', because of', event, told.party, agent) };
  const place = told.rest.slice(told.rest.lastIndexOf(' to ') + ' to '.length);
  return to === 'hand' && from !== 'library'
    ? phrase(`${agent.name} returns `, told.party, ` to ${place}`)
    : phrase(`${agent.name} puts `, told.party, ` into ${place}`);
}

function ofDamage({ combat, rule, source, target }: WireEvent, text: string): Phrase {
  const blow = upTo(text, ' damage to ');
  const name = text.slice(blow.length + ' damage to '.length);
  if (!combat || rule !== '120.3a') return phrase(`${blow} damage to `, source === target ? 'itself' : name, '');
  return phrase('', blow.slice(0, blow.lastIndexOf(' deals ')), ' deals ', ` to ${name}`, 'combat damage');
}

function ofReplacement({ rule, seeAlso }: WireEvent, text: string): Phrase {
  const [, would, amount, changer] = AMOUNT_CHANGE.exec(text) ?? [];
  if (would) return phrase(would, '', '', `, but ${changer} makes that ${amount}`);
  const [, who, deed, replacer] = ((rule === '614.6' || seeAlso === '614.6') && CANCELLED.exec(text)) || [];
  if (who) return phrase(`${who} would ${deed}`, '', '', `, but ${replacer} replaces that`);
  return text.includes(' instead of its ') || text.includes(' will enter ') ? bySubject(text) : whole(text);
}

const KINDS_OF_TRIGGER: ReadonlyMap<string, string> = new Map([
  ['603.7', 'delayed'],
  ['603.12', '"when you do"'],
]);

/** The results of the ability that it quotes are told anyway. Its kind is why its rule is cited. */
function ofTrigger({ rule }: WireEvent, text: string): Phrase {
  const lead = upTo(text, ': "');
  const chapter = rule === '714.2b' && /^: "([IVX]+) —/.exec(text.slice(lead.length))?.[1];
  const isOtherReflexive = rule === '603.12' && !/^: "when you do\b/i.test(text.slice(lead.length));
  const kind =
    rule === '714.2b'
      ? `chapter${chapter ? ` ${chapter}` : ''}`
      : isOtherReflexive
        ? 'reflexive'
        : KINDS_OF_TRIGGER.get(rule);
  return phrase(kind ? lead.replace(/'s ability triggers$/, `'s ${kind} ability triggers`) : lead, '', '');
}

/** The log tells of suspicion only by what it means. */
export const SUSPICION = /^(.+?) affects (.+?): "A suspected /;

export function phraseOf(event: WireEvent, agent: Agent | undefined): Phrase {
  const { type, rule, counter } = event;
  const text = bare(event.text);
  switch (type) {
    case 'zoneChanged':
      return ofMove(event, text, agent);
    case 'damageDealt':
      return ofDamage(event, text);
    case 'replaced':
      return ofReplacement(event, text);
    case 'destroyed': {
      const told = bySubject(text);
      return rule === '704.5g' ? phrase('', told.party, ' is destroyed by lethal damage') : told;
    }
    case 'cardDrawn':
    case 'countersAdded':
    case 'countersRemoved': {
      const { party, rest, tail } = bySubject(text);
      const unit = type === 'cardDrawn' ? 'card' : `${counter} counter`;
      const by = tail || credit(type === 'countersRemoved' ? ' to' : ' from', event, party, agent);
      return party ? phrase('', party, rest.slice(0, rest.indexOf(' ', 1) + 1), by, unit) : whole(text);
    }
    case 'lifeGained':
    case 'lifeLost': {
      const told = bySubject(text);
      told.tail ||= credit(type === 'lifeGained' ? ' from' : ' to', event, '', agent);
      return told;
    }
    case 'tapped':
    case 'untapped': {
      const told = bySubject(text);
      if (!agent || told.tail || agent.origin?.source === event.object) return told;
      return phrase(`${agent.name} ${type === 'tapped' ? 'taps' : 'untaps'} `, told.party, '');
    }
    case 'controlChanged':
    case 'phasedOut':
    case 'copied': {
      const told = type === 'phasedOut' ? bySubject(text) : whole(text);
      told.tail ||= credit(type === 'phasedOut' ? ', because of' : ' with', event, told.party, agent);
      return told;
    }
    case 'attached': {
      const party = upTo(text, ' becomes ');
      return phrase('', party, text.slice(party.length));
    }
    case 'spellCast':
      return phrase(text, '', '');
    case 'attacked':
    case 'blocked':
    case 'forbidden':
    case 'phasedIn':
    case 'gameLost':
      return bySubject(text);
    case 'triggered':
      return ofTrigger(event, text);
    case 'abilityActivated':
      return phrase(upTo(text, ': "'), '', '');
    case 'delayedTriggerCreated':
      return phrase(text.replace(' creates a delayed triggered ability:', ' sets up for later:'), '', '');
    case 'gameOver':
      return whole(text.replace(/^The game is over: (.*)/s, '$1 the game'));
    case 'voted': {
      const party = upTo(text, ' votes for ');
      return party === text ? whole(text) : phrase('', party, text.slice(party.length));
    }
    case 'assumed':
      return phrase(`it is assumed that ${text.replace(OPTION_NOTES, '').slice(0, -' (assumed)'.length)}`, '', '');
    default: {
      if (!text.includes('"')) return whole(text);
      const [, source, suspect] = (type === 'effectBegan' && SUSPICION.exec(text)) || [];
      if (!suspect) return phrase(text, '', '');
      return phrase(
        suspect === 'itself' ? `${source} becomes suspected` : `${source} makes ${suspect} suspected`,
        '',
        '',
      );
    }
  }
}
