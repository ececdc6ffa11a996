export const STEPS = [
  'untap',
  'upkeep',
  'draw',
  'main1',
  'beginCombat',
  'declareAttackers',
  'declareBlockers',
  'firstStrikeDamage',
  'combatDamage',
  'endCombat',
  'main2',
  'end',
  'cleanup',
] as const;
export type Step = (typeof STEPS)[number];

export const COMBAT_STEPS: readonly Step[] = STEPS.slice(STEPS.indexOf('beginCombat'), STEPS.indexOf('main2'));
export const MAIN_STEPS: readonly Step[] = ['main1', 'main2'];
export const BEGINNING_STEPS: readonly Step[] = ['untap', 'upkeep', 'draw'];
