import type { Ability, TriggeredAbility } from '../../../../model/ability.js';
import { has, IS_YOU, matches, OPPONENT, SELF, sequence, slot, YOU } from '../../../../model/build.js';
import type { Effect } from '../../../../model/effect.js';
import type { EventPattern } from '../../../../model/event.js';
import type { Step } from '../../../../model/steps.js';
import type { Scope } from '../../../binding/scope.js';
import { type Phrase, refuse, rule } from '../../../parse/combinators.js';
import { history } from '../../events/history.js';
import { ifDone, may } from '../../keywords/parts.js';
import { copies } from './additional.js';
import { instruction, mayCast, moveTo, type Printed, plain, triggered, WHEN_CAST } from './parts.js';

// Keywords by which a spell is copied with no cost.

/** Rule 702.144a. */
function demonstrate(as: Printed): Ability[] {
  const rival = slot('opponent');
  const theirs = sequence(
    { kind: 'note', what: { kind: 'choose', by: YOU, filter: OPPONENT, min: 1, max: 1 }, as: rival.slot },
    { kind: 'copy', what: SELF, player: rival, count: 1, newTargets: true },
  );
  return [triggered(['stack'], as, WHEN_CAST, ifDone(may('copy it', copies(1)), theirs))];
}

function everyTurn(step: Step, text: string, effect: Effect): Effect & { kind: 'delayed' } {
  const on: EventPattern[] = [{ type: 'stepBegan', steps: [step], player: IS_YOU }];
  const ability: TriggeredAbility = { kind: 'triggered', text, zones: [], on, body: instruction(text, effect) };
  return { kind: 'delayed', ability, duration: { kind: 'forever' } };
}

function lastly(as: Printed, effect: Effect, scope: Scope): Ability[] {
  return scope.isSpell
    ? [{ kind: 'spell', ...as, body: instruction(as.text, effect) }]
    : refuse('Only an instant or a sorcery has that.');
}

/** Rule 702.50a. A copy has all the instructions of the original, so this one asks whether it is meant. */
function epic(as: Printed, scope: Scope): Ability[] {
  const yes = sequence(
    {
      kind: 'lasting',
      text: "For the rest of the game, you can't cast spells.",
      effects: [{ kind: 'forbid', event: { type: 'spellCast', player: IS_YOU } }],
      duration: { kind: 'forever' },
    },
    everyTurn('upkeep', 'At the beginning of each of your upkeeps, copy this spell except for its epic ability.', {
      kind: 'copy',
      what: SELF,
      player: YOU,
      count: 1,
      newTargets: true,
      except: [{ kind: 'lose', keywords: ['epic'] }],
    }),
  );
  return lastly(as, { kind: 'if', condition: matches(SELF, has('keyword', 'epic')), yes }, scope);
}

/** Rule 702.192a. */
function paradigm(as: Printed, scope: Scope): Ability[] {
  const again = sequence(
    { kind: 'copy', what: SELF, player: YOU, count: 1, intoExile: true, as: 'copy' },
    mayCast(slot('copy'), { cost: {} }, 'cast the copy without paying its mana cost'),
  );
  const text = 'At the beginning of each of your precombat main phases, create a copy of this object in exile.';
  return lastly(
    as,
    sequence({ ...everyTurn('main1', text, again), unique: true }, moveTo('exile', SELF, 'exile')),
    scope,
  );
}

export const copyingKeywords: Phrase<Ability[]> = rule(() =>
  plain({
    demonstrate,
    epic,
    paradigm,
    gravestorm: (as) => [
      triggered(
        ['stack'],
        as,
        WHEN_CAST,
        copies(history({ type: 'zoneChanged', from: ['battlefield'], to: ['graveyard'] })),
      ),
    ],
  }),
);
