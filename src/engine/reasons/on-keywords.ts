import type { Change } from '../../model/continuous.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { hasSubtype } from '../query/traits.js';
import { howItWorks, loggedAfter } from './hindsight.js';
import { remarkOnWholeTurn } from './on-past.js';
import { aside, footnote, remark } from './remark.js';

// The keyword abilities and keyword actions of permanents, where they do less or more than is expected.

/** By keyword: the rule that makes a second instance of it redundant. */
const REDUNDANT: Readonly<Record<string, string>> = {
  deathtouch: '702.2f',
  'double strike': '702.4e',
  'first strike': '702.7d',
  flying: '702.9c',
  indestructible: '702.12c',
  lifelink: '702.15f',
  trample: '702.19g',
  wither: '702.80d',
  infect: '702.90f',
  menace: '702.111c',
};

function onRedundant(game: Game, permanent: GameObject, keyword: string): void {
  const rule = REDUNDANT[keyword];
  if (rule) footnote(game, rule, () => `A second instance of ${keyword} adds nothing to ${nameOf(game, permanent)}`);
}

/** Called as an effect is about to make these changes to one permanent. */
export function remarkOnGaining(game: Game, permanent: GameObject, changes: readonly Change[]): void {
  const { keywords } = current(game, permanent);
  if (keywords.length === 0 || changes.some(({ kind }) => kind === 'lose')) return;
  for (const change of changes)
    for (const { keyword } of change.kind === 'gain' ? change.abilities : [])
      if (keyword && keywords.includes(keyword)) onRedundant(game, permanent, keyword);
}

const OF_DAMAGE = ['deathtouch', 'double strike', 'wither', 'infect'];

/** Called for a source of damage that has keywords. */
export function remarkOnInstances(game: Game, source: GameObject): void {
  const { abilities } = current(game, source);
  if (abilities.length < 2) return;
  for (const keyword of OF_DAMAGE)
    if (abilities.filter(({ ability }) => ability.keyword === keyword).length > 1) onRedundant(game, source, keyword);
}

/** By keyword action: the rule that lets a permanent that has left take it. */
const WHEN_GONE: Readonly<Record<string, string>> = { explore: '701.44c', connive: '701.50b' };

export function remarkOnPerformed(game: Game, { how = '' }: Proposal, permanent: GameObject): void {
  const rule = permanent.gone && WHEN_GONE[how];
  if (rule) remark(game, rule, `${nameOf(game, permanent)} still ${how}s once it has left, but gets no counter`);
}

/** It matters if the creature that was tapped leaves in response. */
function onStation(game: Game, { id }: GameObject): void {
  const tapped = game.run.log.findLast(({ type }) => type === 'tapped')?.object;
  const start = game.run.log.length;
  aside(game, '608.2h', () => {
    const next = loggedAfter(game, start).find(
      (it) => it.object === id || (it.object === tapped && it.from === 'battlefield'),
    );
    return next?.from === 'battlefield'
      ? 'If the tapped creature leaves, station uses its power as it last was on the battlefield'
      : undefined;
  });
}

/** Called as an ability that is no mana ability is activated. */
export function remarkOnActivated(game: Game, object: GameObject): void {
  const { ability, source } = object.item?.frame ?? {};
  if (ability?.keyword === 'station') onStation(game, object);
  const clause =
    ability?.kind === 'activated' && ability.condition && /only (if [^.]* this turn)\./.exec(ability.text)?.[1];
  if (clause && source) remarkOnWholeTurn(game, source, clause, '602.5');
}

export function remarkOnAttached(game: Game, attachment: GameObject): void {
  const ability = game.run.resolving?.item?.frame.ability;
  if (!game.run.resolving || ability?.keyword || !hasSubtype(game, attachment, 'Equipment')) return;
  howItWorks(
    game,
    ['701.3a', '301.5b'],
    () => `The effect attaches ${nameOf(game, attachment)}, with no equip cost or timing`,
  );
}
