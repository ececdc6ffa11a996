import type { Ability } from '../../../model/ability.js';
import { IS_SELF, SELF, YOU } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { type Phrase, phrase, refuse, rule, token } from '../../parse/combinators.js';
import { abilitiesOf } from '../keywords/expand.js';
import { selfWords } from '../nouns/objects.js';

const anchor: Phrase<string> = token(({ raw }) => (/^\p{Lu}\p{Ll}+$/u.test(raw) ? raw : undefined));

/** All the rest of the paragraph, as it is written. */
const rest: Phrase<string> = {
  opens: () => 'yes',
  match: (input, start) => [{ end: input.tokens.length, bind: () => input.slice(start, input.tokens.length) }],
};

/** "As this enters, choose Khans or Dragons", and an ability for each (614.12c). */
export const anchorParagraph: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`as ${selfWords} enters , choose ${anchor} or ${anchor} . • ${rest}`((_, first, second, modes, { text }) => {
    const from = [first, second];
    const effect: Effect = { kind: 'chooseWord', player: YOU, set: 'option', from, keep: true };
    const lines = modes.split('\n• ');
    if (lines.length !== from.length) refuse('Each word needs one ability.');
    return [
      {
        kind: 'static',
        text: text.split('\n')[0] ?? text,
        zones: ['battlefield'],
        effects: [{ kind: 'replace', event: { type: 'zoneChanged', to: ['battlefield'], result: IS_SELF }, effect }],
      },
      ...from.flatMap((name, index) => {
        const line = lines[index] ?? '';
        if (!line.startsWith(`${name} — `)) refuse('An ability has another word.');
        return abilitiesOf(line.slice(name.length + 3)).map((ability) => whileChosen(name, ability));
      }),
    ];
  }),
]);

function whileChosen(name: string, ability: Ability): Ability {
  const condition = { kind: 'overlap', first: [name], second: { kind: 'chosen', set: 'option' } } as const;
  const text = `${name} — ${ability.text}`;
  if (ability.kind === 'static' && !ability.condition) return { ...ability, text, condition };
  const effects = [
    { kind: 'modify' as const, affected: SELF, changes: [{ kind: 'gain' as const, abilities: [ability] }] },
  ];
  return { kind: 'static', text, zones: ['battlefield'], condition, effects };
}
