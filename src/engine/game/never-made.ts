import { current } from '../layers/index.js';
import { permanents } from '../query/traits.js';
import { interveningIf } from '../reasons/facts.js';
import type { Game } from './game.js';
import { spelt } from './names.js';

/** Whether the text creates a token that goes by this name. */
function creates(text: string, name: string): boolean {
  const token = /\bcreates? ([^.]*?) tokens?\b/i.exec(text)?.[1];
  return token !== undefined && ` ${token} `.toLowerCase().includes(` ${name.toLowerCase().replace(/ token$/, '')} `);
}

/** A sentence, after a space, on a token that is named but was never created, as an "if" was false (603.4). */
export function whyNeverMade(game: Game, name: string): string {
  for (const source of permanents(game)) {
    for (const { ability } of current(game, source).abilities) {
      const clause = ability.kind === 'triggered' && creates(ability.text, name) && interveningIf(ability.text);
      if (!clause) continue;
      const miss = game.run.log.findLast(
        (it) => it.type === 'notTriggered' && it.source === source.id && it.text.includes(spelt(game, clause, source)),
      );
      if (miss) return ` None was created: ${miss.text.slice(0, -1)} (rule ${miss.rule}).`;
    }
  }
  return '';
}
