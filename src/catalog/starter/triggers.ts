/** Starter cards, in the form that ../card-list.ts describes. */
export const triggers: string = `
`;
