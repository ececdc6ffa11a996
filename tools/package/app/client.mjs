import { readFileSync } from 'node:fs';
import { ArbiterClient } from 'mtg-arbiter/client';

const client = new ArbiterClient({ url: String(process.argv[2]) });
const { state } = await client.resolve(JSON.parse(readFileSync('example.json', 'utf8')));
console.log(String(state.players[1]?.life));
