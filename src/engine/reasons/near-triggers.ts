import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, controllerOf, current } from '../layers/index.js';
import { hasTriggered, isAbout, isSmallBoard } from './changed-fit.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { narrowMiss } from './narrow-miss.js';
import { remark } from './remark.js';

// A spell that comes close to triggering prowess or heroic, whose words a summary cannot simply quote.

const TARGETS = /\bspell that targets\b/;

const isActedOn = ({ run }: Game, { id }: GameObject, spell: GameObject): boolean =>
  run.log.some((it) => it.source === spell.id && isAbout(run, it, id));

/** Called when a spell has been cast. */
export function remarkOnNearTrigger(game: Game, event: Proposal): void {
  const { subject: spell, player } = event;
  if (spell?.is !== 'object') return;
  for (const { object: source, ability, grant } of abilitiesInForce(game, 'triggered')) {
    const [on] = ability.on;
    if (on?.type !== 'spellCast' || source.zone !== 'battlefield' || controllerOf(game, source) !== player) continue;
    const isOfTargets = TARGETS.test(ability.text);
    if (!isOfTargets && (!ability.keyword || current(game, spell).types.length < 2)) continue;
    const fact = isSmallBoard(game) && narrowMiss(game, event, on, newFrame(source, player, ability, grant))?.fact;
    if (!fact) continue;
    const words = `${abilityName(game, source, ability)} does not trigger: ${fact}`;
    // Nobody expects it of a spell that leaves the permanent alone.
    const isAsked = (): boolean => !hasTriggered(game, source) && (!isOfTargets || isActedOn(game, source, spell));
    const rules = isOfTargets ? ['115.10a', '603.2'] : [ruleOfKeyword(ability.keyword) ?? '603.2', '205.2b'];
    remark(game, rules, () => (isAsked() ? words : undefined));
  }
}
