import type { Run } from '../../engine/game/run.js';
import { type Omission, omissionWords, undoneWords } from '../../engine/reasons/omission.js';
import type { Setting } from './beats.js';
import { type Copies, withOwnName } from './namesakes.js';
import type { Passage } from './passages.js';
import { IDLE } from './phrases.js';
import type { Point } from './points.js';
import type { Scene, Script } from './scenes.js';
import { RULING } from './weights.js';
import { glossPoint } from './wording.js';

// What a resolution does not do, and why: as its result if it does nothing else, and otherwise after what it does.

const MOST_PER_SCENE = 2;

/** An omission with the point that tells it. */
interface Telling {
  omission: Omission;
  point: Point;
}

/** One that is found as something starts to resolve comes before that is logged. */
const seqOf = ({ log }: Run, { after, during }: Omission): number =>
  log[after]?.type === 'resolved' && log[after].object === during ? after + 1 : after;

const inScene = (copies: Copies, { heads, events }: Scene, words: string): string =>
  copies.size > 0 ? withOwnName(copies, heads.concat(events), words) : words;

function byScene(run: Run, { copies }: Setting, script: Script): Map<Scene, Telling[]> {
  const found = new Map<Scene, Telling[]>();
  for (const omission of run.omissions ?? []) {
    const words = omission.words();
    if (!words) continue;
    const seq = seqOf(run, omission);
    const head = run.log.findLast((it) => it.seq <= seq && (it.type === 'resolved' || it.type === 'effect'));
    const scene = script.sceneAt(head?.seq ?? seq);
    const text = inScene(copies, scene, words);
    found.set(scene, (found.get(scene) ?? []).concat({ omission, point: glossPoint(text, omission.rules, seq) }));
  }
  return found;
}

/** The rule of a gloss on an amount, and of one on an "if". */
const [OF_AN_AMOUNT, OF_AN_IF] = ['608.2h', '608.2c'];

/** Takes out what the engine has said of the same thing in other words. */
function dropEchoes(passage: Passage, { text, rules }: Point, isResult: boolean): void {
  const isEcho = (it: Point): boolean =>
    it.text === text ||
    (it.rules[0] === OF_AN_AMOUNT
      ? it.isMinor && rules.includes(OF_AN_AMOUNT)
      : it.rules[0] !== OF_AN_IF && rules.includes(it.rules[0] ?? ''));
  // Later steps that have nothing to work with follow from the first.
  const follows = (it: Point): boolean => isResult && it.rules[0] === '609.3';
  passage.remarks = passage.remarks.filter((it) => !isEcho(it) && !follows(it));
  // Where nothing happens, what else the resolution found out does not matter.
  passage.glosses = passage.glosses.filter((it) => !isEcho(it) && !(isResult && it.rules[0] === OF_AN_AMOUNT));
}

/** Puts the omission in place of "changes nothing". */
function tellAsResult({ copies }: Setting, passage: Passage, idle: Point, { omission, point }: Telling): void {
  const name = idle.subject?.words ?? omission.doer;
  const isOwn = omission.undone[0]?.isOwn;
  const text = inScene(copies, passage.scene, omissionWords(omission, isOwn ? '' : omission.doer, false));
  if (isOwn) idle.text = name + text;
  else if (!passage.points[passage.points.indexOf(idle) - 1]?.isOpening) idle.text = `${name} resolves, but ${text}`;
  else Object.assign(idle, { text, subject: undefined });
  Object.assign(idle, { rules: point.rules, weight: RULING, isMinor: omission.rank !== 'deciding', isOmission: true });
}

/** Those that a scene tells in sentences of their own. */
function toldApart({ heads }: Scene, all: readonly Telling[], result: Telling | undefined): Telling[] {
  // Of like resolutions that are told as one, only the last is explained.
  const isOfLast = ({ during }: Omission): boolean => heads.length < 2 || during === heads.at(-1)?.object;
  const isTold = ({ omission, point }: Telling, at: number): boolean => {
    if (point.text === result?.point.text) return false;
    if (omission.rank === 'step' || omission.sequel) return isOfLast(omission);
    if (!result)
      return (
        all.findIndex((it) => it.omission.during === omission.during) === at &&
        isOfLast(omission) &&
        omission.rank !== 'deciding' &&
        !omission.didSomething()
      );
    if (omission.rank === 'unusual' && point.rules[0] !== result.point.rules[0]) return true;
    // It is the same for another object, or another player.
    const isOfAnother = omission.during !== result.omission.during || point.rules[0] === '609.3';
    return isOfAnother && point.rules[0] === result.point.rules[0];
  };
  const told = all.filter(isTold).slice(-MOST_PER_SCENE);
  for (const { point } of result || heads.length < 2 ? [] : told)
    if (all.filter((it) => it.point.text === point.text).length < heads.length)
      point.text = `the last time, ${point.text}`;
  return told;
}

function sequelOf({ omission: { sequel, doer }, point }: Telling): Point[] {
  return sequel
    ? [glossPoint(`so ${undoneWords(sequel.undone, doer, false)}`, [sequel.rule], Math.floor(point.at))]
    : [];
}

/** What does not happen, whatever the facts that are given for it. */
const gistOf = ({ omission: { undone, doer, rules } }: Telling): string => undoneWords(undone, doer, true) + rules[0];

export function tellOmissions(run: Run, setting: Setting, script: Script, passages: readonly Passage[]): void {
  if (!run.omissions) return;
  const all = byScene(run, setting, script);
  const apart = new Map<string, [Passage, Telling]>();
  let lastResult: string | undefined;
  for (const passage of passages) {
    const own = all.get(passage.scene) ?? [];
    const idle = passage.points.find(({ text }) => text.endsWith(IDLE));
    const result = idle && (own.find(({ omission }) => omission.rank === 'deciding') ?? own[0]);
    if (idle && result) {
      dropEchoes(passage, result.point, true);
      if (result.point.text === lastResult)
        Object.assign(idle, { text: `${idle.subject?.words} does nothing, for the same reason`, isOmission: true });
      else {
        tellAsResult(setting, passage, idle, result);
        // "So …" follows from the omission, and not from a remark on its resolution.
        const start = (passage.scene.heads.at(-1)?.seq ?? 0) + 0.25;
        passage.glosses = passage.glosses.concat(sequelOf(result).map((it) => ({ ...it, at: Math.min(it.at, start) })));
      }
      lastResult = result.point.text;
    }
    // What keeps not happening is told the last time.
    for (const telling of toldApart(passage.scene, own, result)) {
      dropEchoes(passage, telling.point, false);
      apart.set(gistOf(telling), [passage, telling]);
    }
  }
  for (const [passage, telling] of apart.values())
    passage.glosses = passage.glosses.concat(telling.point, sequelOf(telling));
}
