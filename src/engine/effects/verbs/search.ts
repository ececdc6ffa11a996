import { distinct } from '../../../model/lists.js';
import type { Filter, Slot } from '../../../model/query.js';
import type { Sought } from '../../../model/verbs.js';
import { isHiddenZone, type Zone } from '../../../model/zones.js';
import { castInSearch } from '../../casting/in-search.js';
import { happen } from '../../events/happen.js';
import { askYesNo } from '../../game/ask.js';
import { zoneList } from '../../game/create.js';
import { proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log } from '../../game/log.js';
import { listNames, nameOf } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { outsideCards } from '../../game/outside.js';
import { countOf } from '../../query/amount.js';
import { matches } from '../../query/filter.js';
import { pickJointly } from '../../query/jointly.js';
import { forbiddenBy, rulesFor } from '../../query/rules.js';
import { noteLibraryOrderUsed, quotedText, selectPlayers } from '../../query/select.js';
import { glossFitting } from '../../reasons/on-alterations.js';
import { remarkOnSearch } from '../../reasons/on-choices.js';
import { remarkOnShallowSearch } from '../../reasons/on-rule-changes.js';
import { remarkOnUnfound } from '../../reasons/passed-over.js';
import { whyNotAmong } from '../../stack/misfit.js';
import { instruct } from './instruct.js';
import { letSee } from './library.js';
import { inSteps, type VerbOf, type VerbRules } from './plan.js';

/** In a loop of searches, holds the cards that its earlier rounds have found. */
export const FOUND: Slot = 'alreadyFound';

/** Whether it asks for more than "a card" (701.23b, 701.23d). */
function statesQuality(filter: Filter): boolean {
  if (filter.kind === 'and') return filter.filters.some(statesQuality);
  return filter.kind !== 'in' && !(filter.kind === 'status' && filter.status === 'card');
}

const searching = (player: Player, owner: Player, zone: Zone, source: GameObject) =>
  proposal({
    type: 'performed',
    how: 'search',
    player,
    subject: owner,
    from: zone,
    source,
    rule: '701.23a',
    text: `${player.id} searches ${owner === player ? 'their' : `${owner.id}'s`} ${zone === 'outside' ? 'cards outside the game' : zone}.`,
  });

/** Every such ban is on searching libraries. */
const banOnSearch = (game: Game, player: Player, owner: Player, zone: Zone, source: GameObject) =>
  zone === 'library' ? forbiddenBy(game, searching(player, owner, zone, source)) : undefined;

function find(game: Game, player: Player, cards: GameObject[], sought: Sought, frame: Frame): GameObject[] {
  const hasQuality = statesQuality(sought.filter);
  const matching = hasQuality ? cards.filter((card) => matches(game, card, sought.filter, frame)) : cards;
  const open = hasQuality ? matching.filter(({ zone }) => !isHiddenZone(zone)) : matching;
  const min = Math.min(countOf(game, sought.min, frame), open.length);
  const wanted = sought.max === undefined ? Number.POSITIVE_INFINITY : countOf(game, sought.max, frame);
  const max = Math.min(wanted, matching.length);
  const asking = {
    player,
    kind: 'search',
    rule: hasQuality ? '701.23b' : '701.23d',
    prompt: `Choose what to find with ${nameOf(game, frame.source)}${hasQuality ? quotedText(game, frame) : '.'}`,
    whyNot: (named: string) =>
      whyNotAmong(
        game,
        named,
        sought.filter,
        frame,
        cards.map(({ zone }) => zone),
      ),
    source: frame.source,
  };
  const found = pickJointly(game, asking, matching, { min, max, together: sought.together }, frame);
  if (cards.some(({ zone }) => isHiddenZone(zone)))
    remarkOnSearch(game, frame, player, {
      hasQuality: hasQuality || sought.together !== undefined,
      wanted,
      fitting: matching.length,
      found: found.length,
    });
  if (matching.length === 0) remarkOnUnfound(game, cards, sought.filter, frame);
  glossFitting(game, found, sought.filter);
  return found;
}

function searchZones(
  game: Game,
  verb: VerbOf<'search'>,
  player: Player,
  owner: Player,
  frame: Frame,
): { found: GameObject[]; searched: Zone[] } {
  const { source } = frame;
  const wanted = verb.zones.filter((zone) => {
    const ban = banOnSearch(game, player, owner, zone, source)?.frame.source;
    if (ban) {
      const text = `${player.id} can't search libraries, because of ${nameOf(game, ban)}.`;
      log(game, 'forbidden', '101.2', text, { player: player.id, source: ban.id });
      return false;
    }
    if (!verb.optional || zone !== 'library') return true;
    return askYesNo(game, {
      player,
      kind: 'search',
      rule: '701.23a',
      prompt: `Does ${player.id} search the library too?`,
      source,
    });
  });
  const happened = happen(
    game,
    wanted.map((zone) => searching(player, owner, zone, source)),
  );
  const searched = wanted.filter((zone) => happened.some(({ how, from }) => how === 'search' && from === zone));
  const limits = rulesFor(game, 'searchesTopCards', player);
  const depths = limits.map((it) => countOf(game, it.effect.amount ?? 0, it.frame));
  const depth = Math.min(...depths);
  const limit = limits[depths.indexOf(depth)];
  if (limit && searched.includes('library')) {
    noteLibraryOrderUsed(game, owner);
    remarkOnShallowSearch(game, player, depth, limit.frame);
  }
  const cards = searched.flatMap((zone) =>
    (zone === 'outside' ? outsideCards(game, owner) : zoneList(game, zone, owner)).slice(
      0,
      zone === 'library' ? depth : undefined,
    ),
  );
  const isOwnLibrary = player === owner && searched.includes('library');
  const seeker = (isOwnLibrary && rulesFor(game, 'controlledInSearch', player).at(-1)?.frame.controller) || player;
  if (seeker !== player)
    log(game, 'playerControlled', '723.2', `${seeker.id} controls ${player.id} during the search.`, {
      player: seeker.id,
    });
  if (isOwnLibrary) castInSearch(game, player, seeker, cards);
  const found: GameObject[] = [];
  const earlier = frame.slots.get(FOUND)?.entities;
  for (const sought of verb.sought) {
    found.push(
      ...find(
        game,
        seeker,
        cards.filter((card) => !card.gone && !found.includes(card) && !earlier?.includes(card)),
        sought,
        frame,
      ),
    );
  }
  if (earlier) frame.slots.set(FOUND, { entities: [...earlier, ...found] });
  for (const card of found) letSee(game, card, player);
  const secret = { to: distinct([player.id, seeker.id]), text: `${player.id} finishes searching.` };
  const text = `${player.id} finds ${found.length > 0 ? listNames(game, found) : `nothing with ${nameOf(game, source)}`}.`;
  const isPassedOver = ({ filter }: Sought): boolean =>
    statesQuality(filter) && cards.some((card) => matches(game, card, filter, frame));
  const mayFail = found.length === 0 && verb.sought.some(isPassedOver);
  if (searched.length > 0) log(game, 'found', mayFail ? '701.23b' : '701.23a', text, { player: player.id, secret });
  // What an effect takes as it is found is lost to the rest of the search.
  if (isOwnLibrary) for (const subject of found) instruct(game, 'find', { player, subject, source });
  return { found: found.filter(({ gone }) => !gone), searched };
}

export const search: VerbRules<'search'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const players = selectPlayers(game, verb.player, frame);
      const owners = selectPlayers(game, verb.of, frame);
      const searches = players.flatMap((player) =>
        (players.length > 1 ? [player] : owners).map((owner) => searchZones(game, verb, player, owner, frame)),
      );
      // "If you search your library this way, shuffle."
      const done = searches.some(({ searched }) =>
        verb.optional ? searched.includes('library') : searched.length > 0,
      );
      if (verb.searchers) {
        // One text may have several searches, and speaks of all who made any of them.
        const earlier = frame.slots.get(verb.searchers)?.entities ?? [];
        frame.slots.set(verb.searchers, { entities: [...new Set([...earlier, ...(done ? players : [])])] });
      }
      return { entities: searches.flatMap(({ found }) => found), done };
    }),
  can: (game, verb, frame) =>
    selectPlayers(game, verb.player, frame).every((player) =>
      selectPlayers(game, verb.of, frame).every((owner) =>
        verb.zones.some((zone) => !banOnSearch(game, player, owner, zone, frame.source)),
      ),
    ),
};
