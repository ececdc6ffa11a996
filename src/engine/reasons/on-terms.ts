import { perNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Current, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { hasSubtype, isType } from '../query/traits.js';
import { howItWorks } from './hindsight.js';
import { aside, footnote, remark } from './remark.js';

/** Words that the rules define, each with its rule and its meaning. The model has only what they stand for. */
const TERMS: readonly [RegExp, string, string][] = [
  [/\bhistoric\b/i, '700.6', 'Artifacts, legendaries and Sagas are historic'],
  [/\bmodified\b/i, '700.9', "A permanent is modified by a counter, an Equipment or its controller's Aura"],
  [/\bparty\b/i, '700.8', 'A party is up to one each of Cleric, Rogue, Warrior and Wizard'],
  [/\bdescended\b/i, '700.11', 'To descend is to have a permanent card put into your graveyard from anywhere'],
  [/\boutlaws?\b/i, '700.12', 'Assassins, Mercenaries, Pirates, Rogues and Warlocks are outlaws'],
  [/\ba crime\b/i, '700.13', 'A crime is to target an opponent, what they control, or a card in their graveyard'],
  [/\bexpend\b/i, '700.14', 'To expend a number is to reach that much mana spent on spells this turn'],
  [/^Max speed\b/, '702.178a', 'A max speed ability is there only while its controller has a speed of 4'],
  [/\battacks alone\b/i, '506.5', 'A creature attacks alone if it is the only one that is declared as an attacker'],
  [/\bdefending player\b/i, '508.5', 'The defending player is whoever is attacked, or controls or protects what is'],
  [
    /\bcard types?\b/i,
    '205.2a',
    'One card can have several card types, but supertypes and subtypes are not card types',
  ],
  [/\bwith a single target\b/i, '115.9a', 'Each time that something was chosen as a target counts as one target'],
  [
    /\b(?:spell|ability) that targets\b(?! only)/i,
    '115.9b',
    'One current target that fits is enough, whatever else is targeted',
  ],
  [/\b(?:the same name|different names)\b/i, '201.2a', 'Objects share a name if they have one in common'],
  [
    /\bcolor identity\b/i,
    '903.4a',
    'Color identity is fixed before the game, by the mana symbols and colors of the card',
  ],
  [/\bdevotion\b/i, '700.5', 'Devotion counts the colored symbols in the mana costs of permanents, and nothing else'],
  [/\bchoose a creature type\b/i, '205.3e', 'The choice must be one existing creature type'],
  [/\b(?:colors? among|for each colou?r|number of colors)\b/i, '105.1', 'There are five colors, and each counts once'],
  [
    /\b(?:one or more colors|colorless permanents?)\b/i,
    '202.2b',
    'A land is normally colorless, and a token has the colors that it was created with',
  ],
  [/\b(?:aren't|are|is|that's) enchanted\b/i, '303.4b', "A permanent is enchanted if anyone's Aura is attached to it"],
  [
    /\bbasic land types?\b/i,
    '305.6',
    'The basic land types are Plains, Island, Swamp, Mountain and Forest, on any land that has them',
  ],
  [/\bpermanent cards?\b/i, '110.4a', 'A permanent card is any card of a type that can be on the battlefield'],
];

const termsOf = perNode(({ text }: { text: string }) =>
  TERMS.filter(([term]) => term.test(text.replace(/\bSpend this mana only[^.]*/, ''))),
);

export const usesTerms = (node: { text: string }): boolean => termsOf(node).length > 0;

/** A sentence to add to an error about a description that uses such a word. */
export function termIn(description: { text: string }): string {
  const [[, rule, meaning] = []] = termsOf(description);
  if (rule) return ` ${meaning} (rule ${rule}).`;
  return description.text.includes('mana value') ? ' Mana value goes by the mana cost alone (rule 202.3).' : '';
}

/** The meaning of a word may be why nothing fits a description. */
export function remarkOnTermsOfTarget(game: Game, description: { text: string }): void {
  for (const [, rule, meaning] of termsOf(description)) aside(game, rule, meaning);
}

/** By rule: what a card does by using the word, where the log does not show it. */
const DEEDS: Readonly<Record<string, string>> = {
  '700.5':
    "counts devotion: the symbols of that color, hybrid ones too, in the mana costs of its controller's permanents",
};

/** They need explaining only where something does not fit them. */
const EVIDENT: readonly string[] = ['201.2a', '508.5'];

export function remarkOnTermsOfLegalTarget(game: Game, description: { text: string }): void {
  for (const [, rule, meaning] of termsOf(description)) if (!EVIDENT.includes(rule)) footnote(game, rule, meaning);
}

const hasNonbasicLand = (game: Game): boolean =>
  game.battlefield.some((it) => isType(game, it, 'Land') && !current(game, it).supertypes.includes('Basic'));

function onNameless(game: Game, user: GameObject): void {
  const nameless = targetsOf(user).find((it) => it.is === 'object' && it.kind !== 'ability' && !current(game, it).name);
  if (nameless)
    remark(game, '201.2a', `Nothing has the same name as ${nameOf(game, nameless)}, because it has no name`);
}

/** Called as a spell or an ability with this text starts to resolve. */
export function remarkOnTerms(game: Game, named: GameObject, node: { text: string }): void {
  for (const [, rule, meaning] of termsOf(node))
    if (DEEDS[rule]) howItWorks(game, rule, () => `${nameOf(game, named)} ${DEEDS[rule]}`);
    else if (rule === '305.6') footnote(game, rule, () => (hasNonbasicLand(game) ? meaning : undefined));
    else if (rule === '201.2a') onNameless(game, named);
    else if (!EVIDENT.includes(rule)) footnote(game, rule, meaning);
}

/** What the words mean by which a permanent's static abilities count. */
export function termsOfStatics(game: Game, permanent: GameObject): { text: string; rules: string[] }[] {
  const statics = current(game, permanent).abilities.filter(({ ability }) => ability.kind === 'static');
  return statics.flatMap(({ ability }) => termsOf(ability).map(([, rule, text]) => ({ text, rules: [rule] })));
}

/** Called when a description finds that an object is a commander. */
export function remarkOnBeingCommander(game: Game, object: GameObject): void {
  if (object.zone === 'battlefield' && !game.run.board?.busy)
    footnote(game, '903.3d', () => `${nameOf(game, object)} counts here as ${object.owner.id}'s commander`);
}

const OUTLAWS: readonly string[] = ['Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock'];

function whyItCounts(rule: string, { types, supertypes, subtypes }: Current): string | undefined {
  if (rule === '700.12') {
    const type = subtypes.find((it) => OUTLAWS.includes(it));
    return type && `an outlaw, as it has the type ${type}`;
  }
  if (rule !== '700.6') return undefined;
  if (types.includes('Artifact')) return 'historic, as it is an artifact';
  if (supertypes.includes('Legendary')) return 'historic, as it is legendary';
  return subtypes.includes('Saga') ? 'historic, as it is a Saga' : undefined;
}

function whyModified(game: Game, permanent: GameObject): string | undefined {
  const [has, is] = permanent.gone ? ['had', 'was'] : ['has', 'is'];
  if (permanent.counters.size > 0) return `${has} a counter on it`;
  const isOn = (it: GameObject): boolean => it.attachedTo === permanent;
  if (game.battlefield.some((it) => isOn(it) && hasSubtype(game, it, 'Equipment'))) return `${is} equipped`;
  const { controller } = current(game, permanent);
  return game.battlefield.some((it) => isOn(it) && current(game, it).controller === controller)
    ? `${has} an Aura of its controller's`
    : undefined;
}

type Happening = Partial<Pick<Proposal, 'type' | 'result' | 'subject' | 'player'>>;

/** How the event fits the word that this rule defines. */
function fitWords(game: Game, rule: string, text: string, event: Happening): string | undefined {
  const { type, result, subject, player } = event;
  const object = result ?? subject;
  if (!object) return undefined;
  const name = nameOf(game, object);
  if (rule === '700.13')
    return type === 'targeted' && player ? `${player.id} commits a crime by targeting ${name}` : undefined;
  if (rule === '700.14') {
    const mana = /\bexpend (\d+)/.exec(text)?.[1];
    return (
      mana &&
      player &&
      `${player.id} expends ${mana}, as ${name} brings their mana spent on spells this turn to at least that`
    );
  }
  if (object.is !== 'object') return undefined;
  if (rule === '700.9') {
    const why = subject?.is === 'object' && subject.zone === 'battlefield' && whyModified(game, subject);
    return why ? `${name} counts as modified, as it ${why}` : undefined;
  }
  const why = whyItCounts(rule, current(game, object));
  return why && `${name} is ${why}`;
}

/** Called when an ability with this text triggers on an event, or bears on a spell's cost. */
export function remarkOnTermsOfEvent(game: Game, ability: { text: string }, event: Happening): void {
  for (const [term, rule, meaning] of termsOf(ability)) {
    if (rule === '700.11') aside(game, rule, meaning);
    const words = term.test(ability.text.split(',')[0] ?? '') && fitWords(game, rule, ability.text, event);
    if (words) aside(game, rule, words);
  }
}
