import { arbiterHome } from '../catalog/open-catalog.js';
import { describeCard, findRule, subrulesOf } from '../service/lookup.js';
import { openLibrary } from '../service/open-library.js';
import { cardText, ruleText } from '../text/cards.js';
import { EXIT, type ExitCode, type JsonFlag, printAnswer, type Terminal } from './terminal.js';

export function cardCommand(terminal: Terminal, words: readonly string[], flags: JsonFlag): ExitCode {
  const answer = describeCard(words.join(' '), openLibrary(arbiterHome(terminal.env)));
  printAnswer(terminal, flags, answer, cardText(answer));
  return EXIT.done;
}

export function ruleCommand(terminal: Terminal, words: readonly string[], flags: JsonFlag): ExitCode {
  const { catalog } = openLibrary(arbiterHome(terminal.env));
  const rule = findRule(words.join(' '), catalog);
  printAnswer(terminal, flags, rule, ruleText(rule, subrulesOf(rule, catalog)));
  return EXIT.done;
}
