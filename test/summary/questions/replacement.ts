import { activate, ask, cast, holding, on, whatIf } from '../ask.js';

/** Replacement and prevention effects. */
export const REPLACEMENT = [
  ask(
    "Do Chatterfang's Squirrels enter tapped too?",
    '614.1a or 614.6',
    { alice: holding('Army of the Damned', 'Chatterfang, Squirrel General') },
    cast('Army of the Damned'),
  ),
  ask(
    "Does Melira change Vraska's poison?",
    '614.1a or 614.6',
    { alice: on({ card: "Vraska, Betrayal's Sting", counters: { loyalty: 9 } }), bob: on('Melira, the Living Cure') },
    activate("Vraska, Betrayal's Sting", ['bob'], { ability: 3 }),
  ),
  ask(
    'What does a search find under Aven Mindcensor?',
    '614.1a or 701.23f',
    { alice: { ...holding('Rampant Growth'), library: ['4 Shock', 'Forest'] }, bob: on('Aven Mindcensor') },
    cast('Rampant Growth'),
  ),
  ask(
    'Where does a found card go under Opposition Agent?',
    '614.1a or 614.6',
    { alice: { ...holding('Rampant Growth'), library: ['Forest'] }, bob: on('Opposition Agent') },
    cast('Rampant Growth'),
  ),
  ask(
    'What do two Academy Manufactors make?',
    '614.5 or 616.1f',
    { alice: holding('Strike It Rich', '2 Academy Manufactor') },
    cast('Strike It Rich'),
  ),
  ask(
    'Does each Hardened Scales add one?',
    '614.5 or 616.1f',
    { alice: holding('Battlegrowth', '2 Hardened Scales', 'Hill Giant') },
    cast('Battlegrowth', ['Hill Giant']),
  ),
  ask(
    'What do two Primal Vigors make?',
    '614.5 or 616.1f',
    { alice: holding('Raise the Alarm', '2 Primal Vigor') },
    cast('Raise the Alarm'),
  ),
  ask(
    'What do two Mana Reflections make?',
    '614.5 or 616.1f',
    { alice: on('2 Mana Reflection', 'Sol Ring') },
    activate('Sol Ring'),
  ),
  ask(
    'What do two Rhox Faithmenders make of 3 life?',
    '614.5 or 616.1f',
    { alice: holding('Revitalize', '2 Rhox Faithmender') },
    cast('Revitalize'),
  ),
  ask(
    'Does the player still discard after Notion Thief took the draw?',
    '614.6 or 614.11 or 609.3',
    { alice: holding(['Careful Study', '2 Forest']), bob: on('Notion Thief') },
    cast('Careful Study'),
  ),
  ask(
    'Is a draw still replaced if the player cannot win?',
    '614.6 or 614.11 or 121.6a',
    { alice: { ...holding('Opt', 'Jace, Wielder of Mysteries'), library: [] }, bob: on('Platinum Angel') },
    cast('Opt'),
  ),
  ask(
    'Is an opponent counted whose draw was replaced?',
    '614.6',
    { alice: holding('Cut a Deal', 'Notion Thief') },
    cast('Cut a Deal'),
  ),
  ask(
    'Does Port Town untap itself when it is put there tapped?',
    '614.12 or 614.1c or 110.5b',
    { alice: { ...holding(['Splendid Reclamation', 'Island']), graveyard: ['Port Town'] } },
    cast('Splendid Reclamation'),
  ),
  ask(
    'Does Game Trail enter tapped if an effect says so?',
    '614.12 or 614.1c or 110.5b',
    { alice: { ...holding(['Hour of Promise', 'Forest']), library: ['Game Trail'] } },
    cast('Hour of Promise'),
  ),
  ask(
    'Does paying untap a Breeding Pool that is put there tapped?',
    '614.12 or 614.1c or 110.5b',
    { alice: { ...holding('Farseek'), library: ['Breeding Pool'] } },
    cast('Farseek'),
  ),
  ask(
    'May Sculpting Steel copy nothing?',
    '614.12a or 707.5 or 614.1c',
    { alice: holding('Sculpting Steel'), bob: on('Sol Ring'), choices: [false] },
    cast('Sculpting Steel'),
  ),
  ask(
    'When is the creature type chosen?',
    '614.12a or 614.1c',
    { alice: holding('Chronicle of Victory', 'Hill Giant'), choices: ['Giant'] },
    cast('Chronicle of Victory'),
  ),
  ask(
    "Must Urza's Power Plant make two?",
    '614.15 or 608.2c or 614.1a',
    { alice: on("Urza's Power Plant", "Urza's Mine", "Urza's Tower") },
    activate("Urza's Power Plant"),
  ),
  ask(
    'Who orders Hardened Scales and Vorinclex?',
    '616.1',
    { alice: on('Hardened Scales', 'Memnite'), bob: on('Vorinclex, Monstrous Raider') },
    whatIf('Put three +1/+1 counters on target creature.', ['Memnite']),
  ),
  ask(
    "Who orders Innkeeper's Talent and Hardened Scales?",
    '616.1',
    { alice: holding('Battlegrowth', { card: "Innkeeper's Talent", level: 3 }, 'Hardened Scales', 'Memnite') },
    cast('Battlegrowth', ['Memnite']),
  ),
];
