import { readFileSync } from 'node:fs';
import { resolve } from 'mtg-arbiter';

const { state } = resolve(JSON.parse(readFileSync('example.json', 'utf8')));
console.log(String(state.players[1]?.life));

// @ts-expect-error The package's types must be real ones, which refuse this.
export const mistaken = () => resolve({ state: { players: 2 } });
