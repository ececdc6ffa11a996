/** What is said of whoever took a keyword action, where its name with an "s" would not do. */
const SAID = new Map([
  ['clash', 'clashes'],
  ['amass', 'amasses'],
  ['collect evidence', 'collects evidence'],
  ['manifest dread', 'manifests dread'],
  ['tempt', 'is tempted by the Ring'],
  ['monstrosity', 'becomes monstrous'],
  ['renown', 'becomes renowned'],
  ['exert', 'is exerted'],
  ['cycle', 'is cycled'],
  ['crew', 'becomes crewed'],
  ['saddle', 'becomes saddled'],
  ['plot', 'becomes plotted'],
  ['foretell', 'is foretold'],
  ['gainLevel', 'gains a level'],
  ['claimThePrize', 'has its prize claimed'],
  ['ignoreEffect', 'has its effect ignored until end of turn by the player who paid'],
  ['scry', 'scries'],
]);

/** These are done to the permanent whose ability is being paid for. */
const RIDING = new Map([
  ['crewing', 'crews'],
  ['saddling', 'saddles'],
]);

/** "investigates", "becomes monstrous", "crews Smuggler's Copter". `source` names what the action comes from. */
export function actionWords(how: string, source = 'a permanent'): string {
  if (RIDING.has(how)) return `${RIDING.get(how)} ${source}`;
  const [verb = '', ...rest] = how.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).split(' ');
  return SAID.get(how) ?? [`${verb}${/(?:s|sh|ch)$/.test(verb) ? 'es' : 's'}`, ...rest].join(' ');
}

/** A clash's amount is by how much its player's card has the higher mana value (701.30d). */
export function outcomeWords(how: string, amount = 0): string {
  if (how !== 'clash') return '';
  return amount > 0 ? ' and wins' : ' and does not win';
}
