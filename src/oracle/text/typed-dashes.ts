/** Keywords that may be followed by a dash with no spaces, most of them before a cost that is not all mana (702). */
const KEYWORDS = [
  'Ward|Equip|Fortify|Reconfigure|Cumulative upkeep|Echo|Level up|Outlast|Morph|Megamorph|Disguise|Modular|Partner',
  'Kicker|Multikicker|Buyback|Entwine|Escalate|Replicate|Squad|Offspring|Splice onto [A-Z][a-z]{1,20}',
  'Flashback|Escape|Disturb|Harmonize|Mayhem|Madness|Miracle|Foretell|Plot|Warp|Overload|Cleave|Mutate|Bestow',
  'Evoke|Blitz|Dash|Emerge|Freerunning|Prowl|Sneak|Spectacle|Surge|Web-slinging',
  'Cycling|[A-Z][a-z]{1,20}cycling|Ninjutsu|Transmute|Transfigure|Unearth|Embalm|Eternalize|Encore|Scavenge|Recover',
  '(?:Suspend|Awaken|Reinforce|Impending) (?:\\d{1,9}|X)',
].join('|');

const DASH = ' ?(?:--?|[–—]) ?';

/** Few keyboards have the long dash or the bullet of Oracle text. Each applies to what the earlier ones have left. */
export const TYPED_DASHES: [RegExp, string][] = [
  [/ (?:--?|–) |--/g, ' — '],
  [/(?: |(?<=\b(?:one|two|three|both|more)))(?:--?|–)$/, ' —'],
  // With spaces, the keyword would be dropped as an ability word (207.2c), and its cost read as an instruction.
  [new RegExp(`(?<=^|"|— )(${KEYWORDS})${DASH}(?=\\{|[A-Z][a-z]*(?:$| (?!—)))(?![^"]{0,300}: )`, 'g'), '$1—'],
  [new RegExp(`^([A-Z][a-z]{1,20}(?: \\w{1,20})?)${DASH}(?=When(?:ever)? |At the |As long as |If )`), '$1 — '],
  [/^(\d{1,9}) — (?=\d+ \|)/, '$1—'],
  [/^([+-]) (?=(?:\d+|X):)/, '$1'],
  [/^[*·-] /, '• '],
];
