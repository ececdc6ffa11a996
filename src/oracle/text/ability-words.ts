/** Words before a dash that do have rules meaning, and a Saga's chapter numbers. */
const MEANINGFUL =
  /^(?:(?:Boast|Exhaust|Forecast|Max speed|Solved|To solve|Companion|Visit|Prize|Power-up|Partner|Tiered|Spree|Choose|Prototype|Infinity)\b|[IVX]+(?:,|$))/i;

/** A few words with a capital, and then a dash between spaces. */
const LABEL = /^(• |[IVX]+(?:, [IVX]+)* — )?((?:[\p{Lu}~]|\.\.\.)[^—:{}"•]{0,45}) — (?=\S)/u;

/** Anchor words say which ability was chosen (614.12c). */
const ANCHORED = /^As [^\n]{1,40} enters, choose \p{L}+ or \p{L}+\.\n•/u;

/** Ability words and flavour words have no rules meaning (207.2c-d). */
export function withoutAbilityWords(text: string): string {
  if (!text.includes(' — ') || ANCHORED.test(text)) return text;
  return text
    .split('\n')
    .map((line) =>
      line.replace(LABEL, (whole, bullet: string | undefined, label: string) =>
        MEANINGFUL.test(label) ||
        /\b(?:choose|chooses|villainous choice)\b|^(?:When|Whenever|At|If|As) /.test(label) ||
        label.split(' ').length > 7
          ? whole
          : (bullet ?? ''),
      ),
    )
    .join('\n');
}
