import type { Body, Instruction, Modal } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import { askOne, askPick, type Choice } from '../game/ask.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import { inQuotes, nameOf, plural, spelt } from '../game/names.js';
import type { GameObject, Part } from '../game/object.js';
import { illegal, invalidChoice } from '../game/refusal.js';
import { useOf, useThisTurn } from '../game/uses.js';
import { current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { remark } from '../reasons/remark.js';
import { isMutating, MUTATE } from './mutate.js';
import { canTarget, ENCHANT, isAuraSpell } from './targeting.js';
import { lackOfTargets, leaveTargetless } from './wrong-target.js';

function modesUsed(game: Game, { fresh }: Modal, frame: Frame): readonly number[] {
  const { ability } = frame;
  const use = fresh && ability && useOf(frame, ability);
  return use && (fresh === 'ever' || use.turn === game.turn.number) ? (use.modes ?? []) : [];
}

/** Called for a triggered ability that has no mode to choose. */
export function remarkOnSpentModes(game: Game, modal: Modal, frame: Frame, name: string): void {
  const { length } = modal.modes;
  if (new Set(modesUsed(game, modal, frame)).size < length) return;
  const once = `each can be chosen only once${modal.fresh === 'ever' ? '' : ' a turn'}`;
  remark(game, '700.2b', `Earlier triggers of ${name} have taken all ${length} modes, and ${once}`);
}

/** The numbers, from 1, of the modes that may be chosen (700.2a-b). */
function legalModes(game: Game, modal: Modal, frame: Frame, by: GameObject): number[] {
  const used = modesUsed(game, modal, frame);
  return modal.modes.flatMap(({ targets }, index) =>
    !used.includes(index + 1) && canTarget(game, targets, by, frame) ? [index + 1] : [],
  );
}

/** Whether a spell or an ability with these bodies could be given legal modes and targets. */
export function hasLegalTargets(game: Game, bodies: readonly Body[], frame: Frame, by: GameObject): boolean {
  if (isMutating(by) && !canTarget(game, MUTATE.targets, by, frame)) return false;
  if (isAuraSpell(game, by) && !canTarget(game, ENCHANT.targets, by, frame)) return false;
  return bodies.every((body) => {
    if (body.kind === 'instruction') {
      if (canTarget(game, body.targets, by, frame)) return true;
      if (frame.ability?.kind === 'triggered') leaveTargetless(game, body.targets, by, frame);
      return false;
    }
    const min = countOf(game, body.min, frame);
    const atLeast = body.repeatable || frame.ability?.kind === 'triggered' ? Math.min(min, 1) : min;
    return legalModes(game, body, frame, by).length >= atLeast;
  });
}

const weightOf = ({ modes }: Modal, chosen: readonly number[]): number =>
  chosen.reduce((sum, mode) => sum + (modes[mode - 1]?.weight ?? 1), 0);

function checkGiven(
  name: string,
  modal: Modal,
  given: readonly number[],
  legal: number[],
  min: number,
  max: number,
  whyNot: (mode: Instruction) => string,
  whyNoMore: () => string,
): void {
  const refuse = (rule: string, detail: string): never => {
    throw illegal(rule, detail, 'modes');
  };
  if (given.length < min || given.length > max) {
    refuse(
      '700.2',
      `${name} takes ${min === max ? '' : `from ${min} to `}${plural(max, 'mode')}, not ${given.length}.${given.length > max ? whyNoMore() : ''}`,
    );
  }
  if (weightOf(modal, given) > max) refuse('700.2i', `Those modes of ${name} are worth more than ${max} {P}.`);
  if (!modal.repeatable && new Set(given).size < given.length)
    refuse('700.2d', `Each mode of ${name} may be chosen only once.`);
  for (const mode of given) {
    const instruction = modal.modes[mode - 1];
    if (!instruction) refuse('700.2', `${name} has no mode ${mode}: it has ${modal.modes.length}.`);
    else if (!legal.includes(mode))
      refuse('700.2a', `Mode ${mode} of ${name} cannot be chosen: ${whyNot(instruction)}.`);
  }
}

/** A sentence, after a space, on the condition under which more modes could have been chosen. */
function moreModesIf(game: Game, { max }: Modal, frame: Frame): string {
  if (typeof max === 'number') return '';
  const abilities = frame.ability
    ? [frame.ability]
    : current(game, frame.source).abilities.map(({ ability }) => ability);
  const sentence = abilities.map(({ text }) => /\bIf [^.•]*\bchoose\b[^.•]*/.exec(text)?.[0]).find(Boolean);
  return sentence ? ` It says ${inQuotes(spelt(game, sentence, frame.source))}, and that condition is not met.` : '';
}

function askModes(game: Game, modal: Modal, frame: Frame, legal: number[], min: number, max: number): number[] {
  const choices = legal.map((item): Choice<number> => {
    const text = spelt(game, modal.modes[item - 1]?.text, frame.source);
    return { item, value: String(item), name: text, label: text };
  });
  const { controller: player, source } = frame;
  const wanted =
    modal.repeatable || max === 1 ? 'a mode' : `${min === max ? '' : min === 0 ? 'up to ' : `${min} to `}${max} modes`;
  const rule = frame.ability?.kind === 'triggered' ? '700.2b' : '700.2a';
  const asking = { player, source, kind: 'mode', rule, prompt: `Choose ${wanted} for ${nameOf(game, source)}.` };
  if (!modal.repeatable) return askPick(game, asking, choices, min, max);
  const chosen: number[] = [];
  while (chosen.length < max) {
    spend(game);
    const open = choices.filter(({ item }) => weightOf(modal, [...chosen, item]) <= max);
    const mode = chosen.length < min ? askOne(game, asking, open) : askPick(game, asking, open, 0, 1)[0];
    if (mode === undefined) break;
    chosen.push(mode);
  }
  return chosen;
}

/** Whether the costs that these modes bring can be paid (700.2h, 702.120a). */
export type Affords = (modes: readonly Instruction[]) => boolean;

/** Offers only the modes that can be paid for, and no more of them than can. */
function askPaidModes(
  game: Game,
  modal: Modal,
  frame: Frame,
  legal: number[],
  min: number,
  max: number,
  affords: Affords,
): number[] {
  const fits = (modes: readonly number[]): boolean => affords(modes.flatMap((mode) => modal.modes[mode - 1] ?? []));
  const open = legal.filter((mode) => fits([mode]));
  // The payment then says what is missing.
  if (open.length < Math.max(min, 1)) return askModes(game, modal, frame, legal, min, max);
  let most = max;
  if (modal.modes.every(({ cost }) => !cost)) while (most > Math.max(min, 1) && !fits(open.slice(0, most))) most--;
  const chosen = askModes(game, modal, frame, open, min, most);
  if (chosen.length > Math.max(min, 1) && !fits(chosen))
    throw invalidChoice('601.2h', 'Those modes cannot all be paid for.');
  return chosen;
}

const partOf = (instruction: Instruction, mode?: number): Part => ({ instruction, mode, targets: new Map() });

/** The instructions that will resolve, in printed order, with no targets yet (601.2b). */
export function chooseModes(
  game: Game,
  bodies: readonly Body[],
  frame: Frame,
  given?: readonly number[],
  by: GameObject = frame.source,
  affords?: Affords,
): Part[] {
  if (given?.length && !bodies.some(({ kind }) => kind === 'modal')) {
    throw illegal('700.2', `${nameOf(game, frame.source)} has no modes.`, 'modes');
  }
  return flatMap(bodies, (body) => {
    if (body.kind === 'instruction') return [partOf(body)];
    const legal = legalModes(game, body, frame, by);
    const min = countOf(game, body.min, frame);
    const max = countOf(game, body.max, frame);
    if (given)
      checkGiven(
        nameOf(game, frame.source),
        body,
        given,
        legal,
        min,
        max,
        (mode) =>
          canTarget(game, mode.targets, by, frame)
            ? 'it has been chosen before'
            : `it ${lackOfTargets(game, mode.targets, by, frame) ?? 'has no legal targets that go together'}`,
        () => moreModesIf(game, body, frame),
      );
    const ask = (): number[] =>
      affords
        ? askPaidModes(game, body, frame, legal, min, max, affords)
        : askModes(game, body, frame, legal, min, max);
    const modes = [...(given ?? ask())].sort((first, second) => first - second);
    if (body.fresh && frame.ability) {
      const used = modesUsed(game, body, frame);
      useThisTurn(game, frame, frame.ability).modes = [...used, ...modes];
    }
    return modes.flatMap((mode) => body.modes.slice(mode - 1, mode).map((instruction) => partOf(instruction, mode)));
  });
}
