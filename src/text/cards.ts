import type { Rule } from '../catalog/catalog.js';
import type { FaceData } from '../model/card-data.js';
import type { CardAnswer } from '../service/lookup.js';
import type { CardSupport } from '../state/schema/index.js';
import { paragraphs, section } from './layout.js';

export function cardText({ card, rulings, support }: CardAnswer): string {
  return paragraphs(
    ...(card.card_faces ?? [card]).map(faceLines),
    support.supported ? ['Every line is understood.'] : section('Not understood', unsupportedLines(support)),
    section(
      'Official rulings',
      rulings.map(({ date, text }) => `- ${text}${date ? ` (${date})` : ''}`),
    ),
  );
}

export function unsupportedLines({ lines }: CardSupport): string[] {
  return lines.filter(({ supported }) => !supported).map(({ text, reason }) => (reason ? `${text} (${reason})` : text));
}

/** `below` are the rules one level under it. */
export function ruleText(rule: Rule, below: readonly Rule[]): string {
  return paragraphs(
    ...[rule, ...below].map(({ number, text, examples }) => [
      `${number} ${text}`,
      ...examples.map((example) => `Example: ${example}`),
    ]),
  );
}

function faceLines(face: FaceData): string[] {
  const lines = [
    `${face.name}  ${face.mana_cost ?? ''}`.trim(),
    face.type_line,
    face.oracle_text,
    face.power && `${face.power}/${face.toughness}`,
    face.loyalty && `Loyalty ${face.loyalty}`,
    face.defense && `Defense ${face.defense}`,
  ];
  return lines.flatMap((line) => line || []);
}
