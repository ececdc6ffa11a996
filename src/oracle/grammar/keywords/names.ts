import { type Phrase, rule, word } from '../../parse/combinators.js';

/** Keywords with no parameter that the engine knows by name. */
export const BUILT_IN =
  `flying,first strike,double strike,deathtouch,defender,haste,hexproof,indestructible,lifelink,menace,reach,
shroud,trample,vigilance,flash,infect,wither`.split(/,\s*/);

/** Other keywords that rules text asks about: "a creature with shadow", "a card with flashback". */
const ASKED_ABOUT =
  `shadow,horsemanship,fear,intimidate,skulk,flanking,banding,phasing,plainswalk,islandwalk,swampwalk,mountainwalk,
forestwalk,protection,ward,toxic,cycling,flashback,kicker,morph,madness,suspend,convoke,cascade,mutate,modular,unearth,decayed,
prowess,exalted,persist,undying,changeling,devoid,foretell,disturb,level up,soulbond,embalm,eternalize,awaken,fading,echo,
warp,emerge,rampage,cumulative upkeep,freerunning,disguise,blitz,escape`.split(/,\s*/);

/** A keyword as something that an object has or lacks. */
export const keywordName: Phrase<string> = rule(() => [...BUILT_IN, ...ASKED_ABOUT].map((name) => word(name, name)));
