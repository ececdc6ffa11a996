import { amended } from '../../model/amended.js';
import type { Amount, Selector } from '../../model/query.js';
import { happen } from '../events/happen.js';
import { isPossible } from '../events/possible.js';
import { askNumber } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { EventFields, Proposal } from '../game/event.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { allAlike } from '../game/likeness.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { abilitiesInForce } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { forbiddenBy } from '../query/rules.js';
import { selectLive } from '../query/select.js';
import { remark } from '../reasons/remark.js';
import { isAwaited } from '../triggers/match.js';
import { affectedPlayer } from './order.js';
import { nameOfReplacer, type Replacing, tell } from './replacing.js';

const describeDamage = (game: Game, { source, subject }: Proposal): string =>
  `damage from ${source ? nameOf(game, source) : 'an effect'} to ${subject ? nameOf(game, subject) : 'nothing'}`;

/** Rule 615.12. */
const banOnPrevention = (game: Game, event: Proposal) => forbiddenBy(game, amended(event, { type: 'damagePrevented' }));

/** How much of this damage a shield takes. If it cannot cover all that is dealt at once, a player chooses (615.7). */
function takeFromShield(game: Game, { replacer, event, batch }: Replacing, wanted: number): number {
  const { lasting, effect, frame } = replacer;
  if (lasting?.shield === undefined) return wanted;
  const others = batch.waiting.slice(batch.settled + 1).filter((it) => eventMatches(game, it, effect.event, frame));
  const elsewhere = others.reduce((sum, other) => sum + (other.amount ?? 0), 0);
  const most = Math.min(wanted, lasting.shield);
  const sources = [event, ...others].flatMap(({ source }) => source ?? []);
  const isAllTheSame = others.every(({ subject }) => subject === event.subject) && allAlike(game, sources);
  const least = isAllTheSame ? most : Math.min(most, Math.max(0, lasting.shield - elsewhere));
  const asking = {
    player: affectedPlayer(game, event),
    kind: 'prevention',
    rule: '615.7',
    prompt: `How much of the ${wanted} ${describeDamage(game, event)} does ${nameOfReplacer(game, replacer)} take?`,
    source: event.source,
  };
  const taken = askNumber(game, asking, least, most, most);
  lasting.shield -= taken;
  if (lasting.shield === 0) batch.used.add(lasting);
  changed(game);
  return taken;
}

export function prevent(game: Game, replacing: Replacing, amount: Amount | undefined, frame: Frame): Binding {
  const { event, replacer } = replacing;
  const { subject, source, combat, cause } = event;
  const name = nameOfReplacer(game, replacer);
  const ban = banOnPrevention(game, event)?.frame.source;
  if (event.unpreventable || ban) {
    const why = ban && ban.id !== source?.id ? `, because of ${nameOf(game, ban)}` : '';
    const text = `The ${describeDamage(game, event)} can't be prevented${why}, so ${name} prevents none of it.`;
    log(game, 'notPrevented', '615.12', text, { source: source?.id, target: subject?.id, cause });
    return { amount: 0, done: false };
  }
  const dealt = event.amount ?? 0;
  const wanted = amount === undefined ? dealt : Math.min(dealt, countOf(game, amount, frame));
  const prevented = takeFromShield(game, replacing, wanted);
  if (prevented === 0) return { amount: 0, done: false };
  event.amount = dealt - prevented;
  replacing.altered = true;
  const { shield, once, event: pattern } = replacer.effect;
  const prevention: EventFields = {
    type: 'damagePrevented',
    subject,
    source,
    other: replacer.frame.source,
    combat,
    amount: prevented,
    cause,
    rule: replacer.rules?.rule ?? (shield !== undefined ? '615.7' : once && pattern.source ? '615.8' : '615.1a'),
    text: `${prevented} ${describeDamage(game, event)} is prevented by ${name}.`,
  };
  const triggers = isAwaited(abilitiesInForce(game, 'triggered'), 'damagePrevented');
  if (triggers) replacing.batch.prevented = [...(replacing.batch.prevented ?? []), prevention];
  const [logged] = triggers ? [] : happen(game, [prevention]);
  game.run.cause = logged?.seq ?? game.run.cause;
  return { amount: prevented, done: true };
}

/** Rule 614.9. A shield may redirect only a part, which is then an event of its own. */
export function redirectDamage(game: Game, replacing: Replacing, to: Selector, frame: Frame): Binding {
  const { event, batch } = replacing;
  const [subject] = selectLive(game, to, frame);
  if (!subject || !isPossible(game, amended(event, { subject }))) {
    const stays = `The ${describeDamage(game, event)} is not redirected`;
    remark(game, '614.9', `${stays}, as what was to take it is gone or can no longer be dealt damage`);
    return { done: false };
  }
  const dealt = event.amount ?? 0;
  const amount = takeFromShield(game, replacing, dealt);
  if (amount === 0) return { done: false };
  const name = nameOf(game, subject);
  const isNamesake = event.subject && event.subject !== subject && nameOf(game, event.subject) === name;
  const recipient = isNamesake ? `another ${name.replace(/^an? /, '')}` : name;
  tell(game, replacing, '614.9', `${amount} ${describeDamage(game, event)} goes to ${recipient} instead`);
  if (amount === dealt) event.subject = subject;
  else {
    event.amount = dealt - amount;
    batch.waiting.push(amended(event, { subject, amount, afterwards: undefined }));
  }
  return { amount, done: true };
}
