import type { Color } from './mana.js';

export const PERMANENT_TYPES = ['Artifact', 'Battle', 'Creature', 'Enchantment', 'Land', 'Planeswalker'] as const;
export const CARD_TYPES = [...PERMANENT_TYPES, 'Instant', 'Sorcery', 'Kindred'] as const;
export const SUPERTYPES = ['Basic', 'Legendary', 'Snow', 'World'] as const;

/** The mana that each basic land type gives (305.6). */
export const BASIC_LAND_TYPES: ReadonlyMap<string, Color> = new Map([
  ['Plains', 'W'],
  ['Island', 'U'],
  ['Swamp', 'B'],
  ['Mountain', 'R'],
  ['Forest', 'G'],
]);

export type SubtypeSet = 'artifact' | 'battle' | 'creature' | 'enchantment' | 'land' | 'planeswalker' | 'spell';

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Rules 205.3g-q. */
export const SUBTYPES: Record<SubtypeSet, readonly string[]> = {
  artifact: words(`Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator
    Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium`),
  battle: ['Siege'],
  enchantment: words('Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine'),
  land: [
    ...BASIC_LAND_TYPES.keys(),
    ...words("Cave Desert Gate Lair Locus Mine Planet Power-Plant Sphere Tower Town Urza's"),
  ],
  spell: words('Adventure Arcane Lesson Omen Trap'),
  planeswalker: words(`Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti
    Davriel Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace
    Jared Jaya Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa
    Nixilis Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret
    Tibalt Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel`),
  creature: [
    'Time Lord',
    ...words(`Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin
    Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver
    Beeble Beholder Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat
    Centaur Child Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile C'tan Custodes Cyberman
    Cyclops Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix
    Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie
    Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat
    Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo
    Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor
    Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia Lammasu Leech
    Lemur Leviathan Lhurgoyf Licid Lizard Llama Lobster Manticore Masticore Mercenary Merfolk Metathran Minion Minotaur
    Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron Nephilim
    Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin
    Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate Plant Platypus Porcupine
    Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel Reflection Rhino Rigger Robot Rogue Sable
    Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo
    Shade Shaman Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail Snake Soldier
    Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter Sponge Spy Squid Squirrel Starfish
    Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter Thrull Tiefling Toy Treefolk Trilobite
    Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Villain Volver Wall Walrus Warlock Warrior
    Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera`),
  ],
};

/** The card types to which each set of subtypes belongs (205.3c). */
const CARRIERS: Record<SubtypeSet, readonly string[]> = {
  artifact: ['Artifact'],
  battle: ['Battle'],
  creature: ['Creature', 'Kindred'],
  enchantment: ['Enchantment'],
  land: ['Land'],
  planeswalker: ['Planeswalker'],
  spell: ['Instant', 'Sorcery'],
};

const SET_OF = new Map(
  (['artifact', 'battle', 'enchantment', 'land', 'planeswalker', 'spell', 'creature'] as const).flatMap((set) =>
    SUBTYPES[set].map((subtype) => [subtype, set] as const),
  ),
);

export const isKnownSubtype = (word: string): boolean => SET_OF.has(word);

/** A subtype that the rules do not list, as on a custom card, is taken for a creature type. */
export const subtypeSetOf = (subtype: string): SubtypeSet => SET_OF.get(subtype) ?? 'creature';

/** An object cannot have a subtype that belongs to none of its card types (205.3d). */
export function canHaveSubtype(types: readonly string[], subtype: string): boolean {
  const set = SET_OF.get(subtype);
  return set === undefined || CARRIERS[set].some((type) => types.includes(type));
}

export function isPermanentType(type: string): boolean {
  return PERMANENT_TYPES.some((permanentType) => permanentType === type);
}
