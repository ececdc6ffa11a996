import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { CardData } from '../../src/model/card-data.js';
import { compileCard } from '../../src/oracle/index.js';
import { nodesUnder } from '../../src/oracle/origin.js';
import { packagePath } from '../../src/package-root.js';
import { nameOfNode } from '../../src/state/codec/stored-nodes.js';
import { textOf } from './pool.js';

// A line for each supported card: a digest of its wording, and one of what stored states call its nodes.

const FILE = packagePath('tools/coverage/supported.txt');

const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 8);

/** A card with this wording. The baseline holds only digests, and no names or text. */
const digestOf = (card: CardData): string => digest(`${card.name}\n${textOf(card)}`);

/** The order of a text's nodes is left out, because a state finds them by their shapes. */
export function shapesOf(card: CardData): string {
  const nodes = Object.values(nodesUnder(compileCard(card).faces)).flat();
  const names = nodes.map((node) => JSON.stringify({ ...nameOfNode(node), index: undefined }));
  return digest([...new Set(names)].sort().join('\n'));
}

export function writeBaseline(supported: readonly CardData[]): void {
  const lines = supported.map((card) => `${digestOf(card)} ${shapesOf(card)}`);
  writeFileSync(FILE, `${[...new Set(lines)].sort().join('\n')}\n`);
}

function readBaseline(): Map<string, string> {
  if (!existsSync(FILE)) throw new Error(`${FILE} is missing. Write it with --update.`);
  const lines = readFileSync(FILE, 'utf8').split('\n');
  return new Map(lines.map((line) => [line.slice(0, 8), line.slice(9)]));
}

/** Those of the unsupported cards that the baseline has as supported. */
export function lostCards(unsupported: readonly CardData[]): CardData[] {
  const baseline = readBaseline();
  return unsupported.filter((card) => baseline.has(digestOf(card)));
}

/** Those of the supported cards whose nodes a state would have stored under other names. */
export function reshapedCards(supported: readonly CardData[]): CardData[] {
  const baseline = readBaseline();
  return supported.filter((card) => {
    const shapes = baseline.get(digestOf(card));
    return shapes && shapes !== shapesOf(card);
  });
}
