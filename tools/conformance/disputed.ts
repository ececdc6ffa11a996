export interface Dispute {
  /** The rule that the recording breaks. */
  rule: string;
  reason: string;
}

/** Recorded games, by id, whose expectation the Comprehensive Rules contradict. They never count as passed. */
export const DISPUTED: Readonly<Record<string, Dispute>> = {
  c3026a5d: {
    rule: '205.1a',
    reason: 'An Equipment that stays an artifact keeps that subtype when its creature types are set.',
  },
  '84931c63': {
    rule: '106.6',
    reason: 'Mana that cannot be spent on generic costs does not pay the {2} of {2}{W}{W}.',
  },
  '55bc105c': { rule: '205.1b', reason: 'A land that is "still a land" keeps all its subtypes, Dryad among them.' },
  '4a4a87be': { rule: '103.8c', reason: 'With three players, the first player does not skip their first draw.' },
  '5b7af70a': { rule: '611.2b', reason: 'The Saga has left, so its effect on the maximum hand size has ended.' },
  '9740067f': { rule: '614.12', reason: 'A land that Blood Moon will make a Mountain has no ability to enter tapped.' },
  a4cd5fc7: {
    rule: '903.8',
    reason: 'A commander may be cast from the command zone; a land cannot be played from it.',
  },
  ab0f36db: {
    rule: '613.1f',
    reason: 'The haste that a token gains is no copiable value, so its own copy effect keeps it.',
  },
  ae33638a: {
    rule: '122.6',
    reason: 'The card is put onto the battlefield with a finality counter, which is missing.',
  },
  b9c5a7f2: { rule: '111.2', reason: 'The player who creates a token owns it, whoever it enters under.' },
  '9d3f685b': {
    rule: '121.2a',
    reason: 'One card is drawn instead, and the official ruling counts only those actually drawn.',
  },
  '95b3f8fa': { rule: '103.8c', reason: 'With three players, the first player does not skip their first draw.' },
  '2084c7de': { rule: '800.4j', reason: "A turn whose player has left has no active player, so it is no opponent's." },
  fab755c2: {
    rule: '603.2c',
    reason: 'Attacking two planeswalkers is two occurrences, as the official ruling confirms.',
  },
  f3f505a2: { rule: '611.2a', reason: 'The token gains haste with no stated duration, so it still has it in combat.' },
  e62a8246: {
    rule: '603.6c',
    reason: 'A "from anywhere" trigger looks after the event, when the Jailer has died too.',
  },
  fe55353d: { rule: '702.11d', reason: "Hexproof from black stops the ability of an opponent's black planeswalker." },
  '1a640cef': { rule: '613.6', reason: "Humility's effect goes on to set 1/1 after Humility has lost its ability." },
  '04d5bdaf': { rule: '702.16b', reason: 'A player with protection from red is targeted by a red spell.' },
  '19611590': {
    rule: '903.8',
    reason: 'A commander may be cast from the command zone, but nothing lets a land be played from there.',
  },
  '10a13c35': {
    rule: '106.12b',
    reason: 'Thirty triplings give 3 to the 30th mana; the recording holds far less.',
  },
  '5a61654e': { rule: '118.7e', reason: 'A hybrid symbol takes one mana off a cost, not one for each half.' },
  faec2f26: { rule: '702.178a', reason: 'A max speed ability is activated by a player whom nothing has given speed.' },
  '83ad4bb5': {
    rule: '614.12',
    reason: 'A land that will be a Mountain has lost the ability that would make it enter tapped.',
  },
  '88d4c42b': {
    rule: '613.7',
    reason: 'The later effect sets the enchantments to their mana values, so only the lands die.',
  },
  '6b58015c': { rule: '702.11c', reason: "A player with hexproof is targeted by an opponent's ability." },
  '62e8e94e': {
    rule: '614.6',
    reason: 'Every draw was replaced, so no card was "drawn this way" and none is discarded.',
  },
  '5ef87ffa': { rule: '205.3i', reason: 'A land that is "every land type" has the nonbasic ones too.' },
  '6e3cc062': { rule: '205.3i', reason: 'A land that is "every land type" has the nonbasic ones too.' },
  '7d488e40': { rule: '205.3i', reason: 'A land that is "every land type" has the nonbasic ones too.' },
  '1e1f33ec': { rule: '121.2b', reason: "A player who can't draw another card cannot choose to draw two more." },
  a614661b: {
    rule: '603.2c',
    reason: 'One opponent lost exactly 1 life, which is "one or more", whatever another lost.',
  },
  '60147a33': { rule: '702.48c', reason: 'Three hybrid symbols take only three mana off a cost of six.' },
};
