import type { JSX } from 'preact';
import type { GameObject, State } from '../../../client/index.js';
import type { Current } from '../../../state/schema/index.js';
import { counterWords, nameOf, namerOf, sizeOf, statusWords } from '../../../text/objects.js';
import { useQuery } from '../api.js';
import { DialogButton } from '../parts/dialog.js';
import { RuleButton } from '../parts/rule.js';
import { Symbols } from '../parts/symbols.js';

interface Props {
  object: GameObject;
  state: State;
  isPermanent: boolean;
  isChanged: boolean;
}

export function CardTile({ object, state, isPermanent, isChanged }: Props): JSX.Element {
  const { current } = object;
  const name = `${sizeOf(object) === 1 ? '' : `${sizeOf(object)} `}${nameOf(object)}`;
  const notes = statusWords(object, namerOf(state));
  const face = (
    <span class="face" data-color={frameOf(current)}>
      <b>{name}</b>
      <small class="kind">{current && kindOf(current)}</small>
      <span class="abilities">
        <Symbols text={current?.abilities.join('\n') ?? ''} />
      </span>
      {Object.entries(object.counters ?? {}).map(([kind, count]) => (
        <span key={kind} class="counter">
          {count} × {kind}
        </span>
      ))}
      <span class="foot">
        <small>{notes.join(', ')}</small>
        {current?.power !== undefined && <span class="size">{`${current.power}/${current.toughness}`}</span>}
      </span>
    </span>
  );
  const classes = [isPermanent ? 'card' : 'chip', object.tapped && 'tapped', isChanged && 'changed'];
  return (
    <DialogButton
      class={classes.filter(Boolean).join(' ')}
      label={isPermanent ? face : [name, ...counterWords(object.counters)].join(', ')}
      title={nameOf(object)}
    >
      {() => (
        <div class="stack">
          {current && <Now current={current} />}
          {object.card && <Printed name={object.card} state={state} />}
        </div>
      )}
    </DialogButton>
  );
}

/** The subtypes say most, unless they only repeat the name or are every creature type. */
function kindOf({ name, types, subtypes }: Current): string {
  const shown = subtypes.join(' ');
  return shown && shown !== name && subtypes.length < 5 ? shown : types.join(' ');
}

/** A land is framed by the mana that it makes, as printed lands are. */
function frameOf(current: Current | undefined): string | undefined {
  const colors = current?.colors.length ? current.colors : current?.types.includes('Land') ? current.couldProduce : [];
  return colors.length > 1 ? 'many' : colors[0];
}

function Now({ current }: { current: Current }): JSX.Element {
  const { supertypes, types, subtypes, power, toughness, abilities, why = [] } = current;
  return (
    <>
      <h3>Now</h3>
      <p>
        {[...supertypes, ...types, ...(subtypes.length > 0 ? ['—', ...subtypes] : [])].join(' ')}
        {power !== undefined && `, ${power}/${toughness}`}
      </p>
      <p class="oracle">
        <Symbols text={abilities.join('\n') || 'No abilities.'} />
      </p>
      {why.length > 0 && <h3>Layers</h3>}
      <ol class="layers" aria-label="Layers" hidden={why.length === 0}>
        {why.map(({ layer, source, text, rule }, index) => (
          <li key={index}>
            <span class="zone-name">layer {layer}</span>
            <span>
              {source && <b>{source}: </b>}
              <Symbols text={text} />
            </span>
            <RuleButton number={rule} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Printed({ name, state }: { name: string; state: State }): JSX.Element {
  const custom = state.cards?.find((card) => card.name === name);
  const { value } = useQuery(custom ? undefined : name, (client, asked, call) => client.card(asked, call));
  const card = custom ?? value?.card;
  return (
    <>
      {(card?.card_faces ?? (card ? [card] : [])).map((face) => (
        <div key={face.name} class="printed stack">
          <h3>
            {face.name} as printed <Symbols text={face.mana_cost ?? ''} />
          </h3>
          <p>
            {[face.type_line, face.power && `${face.power}/${face.toughness}`, face.loyalty].filter(Boolean).join(', ')}
          </p>
          <p class="oracle">
            <Symbols text={face.oracle_text ?? ''} />
          </p>
        </div>
      ))}
    </>
  );
}
