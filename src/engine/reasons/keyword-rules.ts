import type { Ability } from '../../model/ability.js';

/** The keywords that stand for a triggered or an activated ability, each with the rule that spells it out. */
const LISTED = `
  equip 702.6a, ward 702.21a, rampage 702.23a, cumulative upkeep 702.24a, flanking 702.25a, cycling 702.29a,
  echo 702.30a, fading 702.32a, madness 702.35a, provoke 702.39a, storm 702.40a, modular 702.43a, bushido 702.45a,
  soulshift 702.46a, ninjutsu 702.49a, epic 702.50a, transmute 702.53a, haunt 702.55a, replicate 702.56a,
  graft 702.58a, recover 702.59a, ripple 702.60a, suspend 702.62a, vanishing 702.63a, aura swap 702.65a,
  fortify 702.67a, frenzy 702.68a, gravestorm 702.69a, poisonous 702.70a, transfigure 702.71a, champion 702.72a,
  evoke 702.74a, hideaway 702.75a, reinforce 702.77a, conspire 702.78a, persist 702.79a, exalted 702.83a,
  unearth 702.84a, cascade 702.85a, annihilator 702.86a, level up 702.87a, rebound 702.88a, battle cry 702.91a,
  living weapon 702.92a, undying 702.93a, miracle 702.94a, soulbond 702.95a, scavenge 702.97a, cipher 702.99a,
  evolve 702.100a, extort 702.101a, dethrone 702.105a, outlast 702.107a, prowess 702.108a, dash 702.109a,
  exploit 702.110a, renown 702.112a, ingest 702.115a, myriad 702.116a, melee 702.121a, crew 702.122a,
  fabricate 702.123a, embalm 702.128a, eternalize 702.129a, afflict 702.130a, mentor 702.134a, afterlife 702.135a,
  encore 702.141a, demonstrate 702.144a, decayed 702.147a, training 702.149a, reconfigure 702.151a, blitz 702.152a,
  casualty 702.153a, enlist 702.154a, ravenous 702.156a, squad 702.157a, for mirrodin 702.163a, backup 702.165a,
  craft 702.167a, saddle 702.171a, gift 702.174a, offspring 702.175a, impending 702.176a, mobilize 702.181a,
  job select 702.182a, station 702.184a, warp 702.185a, firebending 702.189a, increment 702.191a,
  paradigm 702.192a`;

const RULES = new Map(
  LISTED.split(',').map((entry) => {
    const words = entry.trim().split(' ');
    return [words.slice(0, -1).join(' '), words.at(-1)];
  }),
);

/** The rule of the keyword that this ability is a part of. */
export const keywordRule = (ability: Ability | undefined): string | undefined =>
  ability?.keyword === undefined ? undefined : RULES.get(ability.keyword);
