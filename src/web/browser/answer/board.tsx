import type { JSX } from 'preact';
import type { GameObject, Player, State } from '../../../client/index.js';
import { type WireZoneName, ZONE_NAMES } from '../../../state/schema/index.js';
import { counterWords, grouped, namerOf, STEP_WORDS, sizeOf, stackEntryWords } from '../../../text/objects.js';
import { asObject, entriesOf } from '../draft.js';
import { Symbols } from '../parts/symbols.js';
import { CardTile } from './card-tile.js';

/** More of a library would bury the rest of the board. */
const LIBRARY_SHOWN = 5;

interface Props {
  state: State;
  /** What differs from it is marked. */
  before?: State;
}

export function Board({ state, before }: Props): JSX.Element {
  const name = namerOf(state);
  const { active = state.players[0]?.id, step = 'main1' } = state.turn ?? {};
  return (
    <>
      <p class="hint">
        {active}’s {STEP_WORDS[step]}
      </p>
      {state.stack?.toReversed().map((entry, index) => (
        <p key={index} class="on-stack">
          <span class="zone-name">stack</span> {stackEntryWords(entry, name)}
        </p>
      ))}
      {state.combat?.attackers.map(({ attacker, defender, blockedBy = [] }) => (
        <p key={attacker} class="on-stack">
          <span class="zone-name">combat</span> {name(attacker)} attacks {defender && name(defender)}
          {blockedBy.length > 0 && `, blocked by ${blockedBy.map(name).join(' and ')}`}
        </p>
      ))}
      {state.players.map((player, seat) => (
        <Side key={player.id} state={state} player={player} was={before?.players[seat]} />
      ))}
    </>
  );
}

function objectsOf(player: Player, zone: WireZoneName): GameObject[] {
  const objects = entriesOf(player, zone).map(asObject);
  if (zone !== 'library') return grouped(objects);
  return objects.every(({ unknown }) => unknown !== undefined) ? [] : objects.slice(0, LIBRARY_SHOWN);
}

function cardsNotShown(player: Player): number {
  const rest = entriesOf(player, 'library').slice(LIBRARY_SHOWN).map(asObject);
  return rest.reduce((sum, object) => sum + sizeOf(object), 0);
}

function looks({ card, token, face, tapped, counters, damage, attachedTo, current }: GameObject): string {
  return JSON.stringify([card, token, face, tapped, counters, damage, attachedTo, { ...current, why: undefined }]);
}

function Side({ state, player, was }: { state: State; player: Player; was?: Player }): JSX.Element {
  const change = (player.life ?? 0) - (was?.life ?? player.life ?? 0);
  const notShown = cardsNotShown(player);
  const facts = [
    ...counterWords(player.counters),
    player.mana,
    player.monarch && 'the monarch',
    player.initiative && 'has the initiative',
    player.lost && 'has lost',
  ];
  return (
    <section class="side stack" aria-label={player.id}>
      <h3 class="row">
        {player.id}
        {player.life !== undefined && <span class="life">{player.life} life</span>}
        {change !== 0 && <span class={change > 0 ? 'gain' : 'loss'}>{change > 0 ? `+${change}` : `−${-change}`}</span>}
        <span class="hint">
          <Symbols text={facts.filter(Boolean).join(' · ')} />
        </span>
      </h3>
      {ZONE_NAMES.map((zone) => {
        const objects = objectsOf(player, zone);
        const earlier = was && entriesOf(was, zone).map(asObject).map(looks);
        return (
          objects.length > 0 && (
            <div key={zone} class={zone === 'battlefield' ? 'battlefield' : 'row tight'}>
              {zone !== 'battlefield' && (
                <span class="zone-name">{zone === 'library' ? 'library, from the top' : zone}</span>
              )}
              {objects.map((object, index) => (
                <CardTile
                  key={index}
                  object={object}
                  state={state}
                  isPermanent={zone === 'battlefield'}
                  isChanged={earlier?.includes(looks(object)) === false}
                />
              ))}
              {zone === 'library' && notShown > 0 && <span class="hint">and {notShown} more</span>}
            </div>
          )
        );
      })}
    </section>
  );
}
