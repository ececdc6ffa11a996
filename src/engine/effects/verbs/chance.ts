import type { Slot } from '../../../model/query.js';
import { actionWords, outcomeWords } from '../../events/action-words.js';
import { happen } from '../../events/happen.js';
import { askOne, askYesNo, wordChoice } from '../../game/ask.js';
import { flipCoin, rollDie } from '../../game/chance.js';
import { type Proposal, proposal } from '../../game/event.js';
import type { Binding, Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { spend } from '../../game/log.js';
import { nameOf } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { resolvingInstructions } from '../../game/resolving.js';
import { amountOf, countOf } from '../../query/amount.js';
import { followed, select, selectPlayers } from '../../query/select.js';
import { credit } from '../../reasons/credit.js';
import { remark } from '../../reasons/remark.js';
import { instruct } from './instruct.js';
import { inSteps, type VerbOf, type VerbRules } from './plan.js';

/** The call makes no difference to a fair coin, so a flip is simply won or lost (705.2). */
function flipOnce(game: Game, player: Player, { uncalled }: VerbOf<'flipCoin'>, { source }: Frame): boolean {
  spend(game);
  const flips = Array.from({ length: instruct(game, 'flip', { player, source }) }, () =>
    flipCoin(game, player, source),
  );
  const prompt = 'The coins differ. Keep the one that is heads, or won?';
  const won =
    new Set(flips).size > 1
      ? askYesNo(game, { player, kind: 'keepFlip', rule: '705.2', prompt, source })
      : flips[0] === true;
  const outcome = uncalled ? `It comes up ${won ? 'heads' : 'tails'}` : `They ${won ? 'win' : 'lose'} the flip`;
  const how = uncalled ? 'flip' : won ? 'winFlip' : 'loseFlip';
  happen(game, [
    { type: 'performed', how, player, source, rule: '705.2', text: `${player.id} flips a coin. ${outcome}.` },
  ]);
  return won;
}

export const flipCoins: VerbRules<'flipCoin'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const count = verb.count === 'untilLost' ? Number.POSITIVE_INFINITY : countOf(game, verb.count, frame);
      let wins = 0;
      for (const player of selectPlayers(game, verb.player, frame)) {
        for (let flips = 0; flips < count; flips++) {
          if (flipOnce(game, player, verb, frame)) wins++;
          else if (verb.count === 'untilLost') break;
        }
      }
      return { amount: wins, done: true };
    }),
};

/** What the dice show. For each die that a replacement effect adds, the lowest roll is ignored. */
export function naturalRolls(game: Game, player: Player, sides: number, dice: number, source?: GameObject): number[] {
  const rolled = instruct(game, 'roll', { player, source }, dice);
  spend(game, rolled);
  const natural = Array.from({ length: rolled }, () => rollDie(game, player, sides, source));
  return withoutLowest(game, natural, dice);
}

/** A roll that is ignored never happened (706.6). */
function withoutLowest(game: Game, rolls: number[], kept: number): number[] {
  const ignored: number[] = [];
  while (rolls.length > kept) ignored.push(...rolls.splice(rolls.indexOf(Math.min(...rolls)), 1));
  if (ignored.length === 1)
    remark(game, '706.6', `The lowest roll, ${ignored[0]}, is ignored, as if it had never happened`);
  else if (ignored.length > 1)
    remark(game, '706.6', `The ${ignored.length} lowest rolls are ignored, as if they had never happened`);
  return rolls;
}

const ROW = /(\d+)(?: ?[—–-] ?(\d+)|(\+))? \|/g;

/** Names the row of a results table that a roll falls in (706.3a). */
function creditRow(game: Game, { seq, amount = 0 }: Proposal): void {
  const rows = resolvingInstructions(game).flatMap(({ text }) => [...text.matchAll(ROW)]);
  const row = rows.find(([, least, most = least, open]) => amount >= Number(least) && (open || amount <= Number(most)));
  const words = row && ` for the table's row ${row[0].slice(0, -' |'.length)}`;
  if (words) credit(game, seq, { name: words, rules: ['706.3a', '706.2'], form: 'ending', words });
}

export function rollEvent(player: Player, sides: number, face: number, amount: number, source?: GameObject): Proposal {
  const text = `${player.id} rolls ${face} on a d${sides}${amount === face ? '' : `, for a result of ${amount}`}.`;
  return proposal({ type: 'performed', how: 'roll', player, source, amount, rule: '706.2', text });
}

function rollFor(game: Game, player: Player, verb: VerbOf<'rollDice'>, frame: Frame): Proposal[] {
  const { source } = frame;
  const dice = countOf(game, verb.count, frame);
  const natural = naturalRolls(game, player, verb.sides, dice, source);
  const kept = verb.keepHighest ? withoutLowest(game, natural, 1) : natural;
  return kept.map((face) => rollEvent(player, verb.sides, face, face + amountOf(game, verb.plus ?? 0, frame), source));
}

function chooseResult(game: Game, rolls: readonly Proposal[], other: Slot, frame: Frame): Binding {
  const player = rolls[0]?.player;
  if (!player) return { done: false };
  const results = rolls.map(({ amount = 0 }) => amount);
  const { source } = frame;
  const asking = {
    player,
    source,
    kind: 'option',
    rule: '608.2d',
    prompt: `Choose one result for ${nameOf(game, source)}.`,
  };
  const amount = Number(
    askOne(
      game,
      asking,
      [...new Set(results)].map((result) => wordChoice(String(result))),
    ),
  );
  frame.slots.set(other, { amount: results.find((result) => result !== amount) ?? amount });
  return { amount, done: true };
}

export const rollDice: VerbRules<'rollDice'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const rolls = selectPlayers(game, verb.player, frame).flatMap((player) => rollFor(game, player, verb, frame));
      happen(game, rolls);
      if (verb.other) return chooseResult(game, rolls, verb.other, frame);
      if (rolls[0] && rolls.length === 1) creditRow(game, rolls[0]);
      const results = rolls.map(({ amount = 0 }) => amount);
      return { amount: results.reduce((sum, one) => sum + one, 0), results, done: true };
    }),
};

/** These happen only to a permanent, so not to one that has left in response (400.7). */
const OF_PERMANENTS: ReadonlySet<string> = new Set(['gainLevel', 'crew', 'saddle', 'renown']);

export const performed: VerbRules<'performed'> = {
  plan(game, { how, rule, ...verb }, frame) {
    const named = verb.subject ? select(game, verb.subject, frame).map((it) => followed(frame, it)) : [undefined];
    const subjects = OF_PERMANENTS.has(how) ? named.filter((it) => it?.is !== 'object' || !it.gone) : named;
    // What triggers on cycling knows the X of the cycling cost (107.3e).
    const amount = how === 'cycle' ? frame.x : verb.amount && amountOf(game, verb.amount, frame);
    const [other] = verb.other ? select(game, verb.other, frame) : [];
    const events = selectPlayers(game, verb.player, frame).flatMap((player) =>
      subjects.map((subject): Proposal => {
        const level = how === 'gainLevel' && subject?.is === 'object' && subject.marks?.get('level');
        const deed = level ? `becomes level ${level}` : actionWords(how, nameOf(game, frame.source));
        const text = `${subject ? nameOf(game, subject) : player.id} ${deed}${outcomeWords(how, amount)}.`;
        return proposal({ type: 'performed', how, rule, text, player, subject, other, source: frame.source, amount });
      }),
    );
    return { events, finish: () => ({ done: events.length > 0 }) };
  },
};
