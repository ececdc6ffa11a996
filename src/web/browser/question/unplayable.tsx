import type { JSX } from 'preact';
import type { ActionsRequest, ArbiterClient, CallOptions, FullState, LegalAction } from '../../../client/index.js';
import { useQuery } from '../api.js';
import { DialogButton } from '../parts/dialog.js';
import { Refusal } from '../parts/refusal.js';

/** What the legal actions were asked with. */
type Asked = Pick<ActionsRequest, 'options'> & { state: FullState; player: string };

interface Attempt extends Asked {
  id: string;
  name: string;
}

/** The cards in a hand that no legal action plays. Each opens the reason, which is otherwise a puzzle. */
export function Unplayable({ asked, legal }: { asked: Asked; legal: readonly LegalAction[] }): JSX.Element {
  const playable = new Set(legal.flatMap(({ action }) => ('card' in action ? action.card : [])));
  const hand = asked.state.players.find(({ id }) => id === asked.player)?.hand ?? [];
  const idsByName = new Map(hand.flatMap(({ id, card }) => (id && card && !playable.has(id) ? [[card, id]] : [])));
  return (
    <div class="row tight" hidden={idsByName.size === 0}>
      {[...idsByName].map(([name, id]) => (
        <DialogButton key={name} class="quiet hint" label={`Why not ${name}?`}>
          {() => <Reason {...asked} id={id} name={name} />}
        </DialogButton>
      ))}
    </div>
  );
}

async function tryToPlay(client: ArbiterClient, attempt: Attempt, call: CallOptions): Promise<unknown> {
  const { state, player, options, id, name } = attempt;
  const card = state.cards?.find((own) => own.name === name) ?? (await client.card(name, call)).card;
  const type = /\bLand\b/.test((card.card_faces?.[0] ?? card).type_line ?? '') ? 'playLand' : 'cast';
  return client.resolve(
    { state, action: { type, player, card: id }, options: { ...options, decisions: 'default' } },
    call,
  );
}

function Reason(attempt: Attempt): JSX.Element {
  const { error, isLoading } = useQuery(attempt, tryToPlay);
  if (error !== undefined) return <Refusal error={error} />;
  return <p class="hint">{isLoading ? 'Trying it…' : 'It can be played once the other players have passed.'}</p>;
}
