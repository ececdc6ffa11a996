import type { Ability } from '../../model/ability.js';

/** The keywords that stand for other abilities or for a way of casting, each with the rule that spells it out. */
const LISTED = `
  equip 702.6a, flash 702.8a, ward 702.21a, rampage 702.23a, cumulative upkeep 702.24a, flanking 702.25a,
  buyback 702.27a, cycling 702.29a, echo 702.30a, fading 702.32a, kicker 702.33a, flashback 702.34a, madness 702.35a,
  morph 702.37a, amplify 702.38a, provoke 702.39a, storm 702.40a, affinity 702.41a, entwine 702.42a, modular 702.43a,
  sunburst 702.44a, bushido 702.45a, soulshift 702.46a, splice 702.47a, offering 702.48a, ninjutsu 702.49a,
  epic 702.50a, convoke 702.51a, dredge 702.52a, transmute 702.53a, bloodthirst 702.54a, haunt 702.55a,
  replicate 702.56a, forecast 702.57a, graft 702.58a, recover 702.59a, ripple 702.60a, split second 702.61a,
  suspend 702.62a, vanishing 702.63a, absorb 702.64a, aura swap 702.65a, delve 702.66a, fortify 702.67a,
  frenzy 702.68a, gravestorm 702.69a, poisonous 702.70a, transfigure 702.71a, champion 702.72a, changeling 702.73a,
  evoke 702.74a, hideaway 702.75a, prowl 702.76a, reinforce 702.77a, conspire 702.78a, persist 702.79a,
  retrace 702.81a, devour 702.82a, exalted 702.83a, unearth 702.84a, cascade 702.85a, annihilator 702.86a,
  level up 702.87a, rebound 702.88a, umbra armor 702.89a, battle cry 702.91a, living weapon 702.92a, undying 702.93a,
  miracle 702.94a, soulbond 702.95a, overload 702.96a, scavenge 702.97a, unleash 702.98a, cipher 702.99a,
  evolve 702.100a, extort 702.101a, fuse 702.102a, bestow 702.103a, tribute 702.104a, dethrone 702.105a,
  outlast 702.107a, prowess 702.108a, dash 702.109a, exploit 702.110a, renown 702.112a, awaken 702.113a,
  devoid 702.114a, ingest 702.115a, myriad 702.116a, surge 702.117a, emerge 702.119a, escalate 702.120a,
  melee 702.121a, crew 702.122a, fabricate 702.123a, undaunted 702.125a, improvise 702.126a, aftermath 702.127a,
  embalm 702.128a, eternalize 702.129a, afflict 702.130a, ascend 702.131a, assist 702.132a, jump-start 702.133a,
  mentor 702.134a, afterlife 702.135a, riot 702.136a, spectacle 702.137a, escape 702.138a, mutate 702.140a,
  encore 702.141a, boast 702.142a, foretell 702.143a, demonstrate 702.144a, disturb 702.146a, decayed 702.147a,
  cleave 702.148a, training 702.149a, compleated 702.150a, reconfigure 702.151a, blitz 702.152a, casualty 702.153a,
  enlist 702.154a, read ahead 702.155b, ravenous 702.156a, squad 702.157a, prototype 702.160a, living metal 702.161a,
  more than meets the eye 702.162a, for mirrodin! 702.163a, backup 702.165a, bargain 702.166a, craft 702.167a,
  disguise 702.168a, plot 702.170a, saddle 702.171a, spree 702.172a, freerunning 702.173a, gift 702.174a,
  offspring 702.175a, impending 702.176a, exhaust 702.177a, harmonize 702.180a, mobilize 702.181a,
  job select 702.182a, tiered 702.183a, station 702.184a, warp 702.185a, web-slinging 702.188a, firebending 702.189a,
  sneak 702.190a, increment 702.191a, paradigm 702.192a, power-up 702.193a, teamwork 702.194a, storied 702.195a,
  mayhem 702.187b, partner 702.124h,
  visit 702.159a, daybound 702.145b, megamorph 702.37b, multikicker 702.33c, sticker kicker 702.33h, to solve 719.3a`;

/** The keywords that trigger once for each instance, each with the rule that says so. */
const REPEATED = `
  rampage 702.23c, cumulative upkeep 702.24b, flanking 702.25b, provoke 702.39b, storm 702.40b, modular 702.43b,
  bushido 702.45b, soulshift 702.46b, replicate 702.56b, ripple 702.60b, poisonous 702.70b, conspire 702.78b,
  cascade 702.85c, annihilator 702.86b, battle cry 702.91b, evolve 702.100d, extort 702.101b, dethrone 702.105b,
  prowess 702.108b, renown 702.112c, ingest 702.115b, myriad 702.116b, melee 702.121b, fabricate 702.123b,
  afflict 702.130b, mentor 702.134b, afterlife 702.135b, training 702.149b, casualty 702.153b, squad 702.157b,
  offspring 702.175b, increment 702.191b, exalted 113.2c`;

const entriesOf = (list: string): [keyword: string, rule: string][] =>
  list.split(',').map((entry) => {
    const words = entry.trim().split(' ');
    return [words.slice(0, -1).join(' '), words.at(-1) ?? ''];
  });

const RULES = new Map(entriesOf(LISTED));
const KEYWORDS = new Map([...RULES].map(([keyword, rule]) => [rule, keyword]));
const INSTANCE_RULES = new Map(entriesOf(REPEATED));

export const keywordOfRule = (rule: string): string | undefined => KEYWORDS.get(rule);

export const ruleOfInstances = (keyword: string | undefined): string | undefined => INSTANCE_RULES.get(keyword ?? '');

export const ruleOfKeyword = (keyword: string | undefined): string | undefined => RULES.get(keyword ?? '');

/** The rule of the keyword that this ability is a part of. */
export function keywordRule(ability: Ability | undefined): string | undefined {
  if (ability?.keyword === 'cycling' && /\wcycling/.test(ability.text)) return '702.29e';
  if (ability?.keyword?.endsWith('ninjutsu') && /commander/i.test(ability.text)) return '702.49d';
  if (ability?.keyword === 'partner' && ability.kind === 'triggered') return '702.124j';
  if (ability?.keyword === 'partner' && ability.text.includes('—')) return '702.124i';
  if (ability?.text === 'Mayhem') return '702.187c';
  return ruleOfKeyword(ability?.keyword);
}

const HELPING = ['convoke', 'improvise', 'delve'];

/** Of a spell's keywords, those that let something other than mana pay for it. */
export const helpingKeywords = (keywords: readonly string[]): string[] => HELPING.filter((it) => keywords.includes(it));

export const helpingKeyword = (keywords: readonly string[]): string | undefined => helpingKeywords(keywords)[0];
