import type { Instruction } from '../../model/ability.js';
import type { Step } from '../../model/steps.js';

/** An object's id, else a player's id, else a name as the card prints it. */
export type Reference = string;

/** In the text's order: flat, or with a list for each "target". */
export type TargetReferences = (Reference | Reference[])[];

/** What an action may say in advance about a spell or an ability. What it leaves open is asked. */
export interface Announcement {
  /** From 1. */
  modes?: number[];
  x?: number;
  targets?: TargetReferences;
  pay?: Reference[];
  /** A way of casting, or an optional cost that is paid. */
  using?: string;
}

/** An action of the contract, with an `effect`'s text compiled. */
export type Action = { player?: Reference } & (
  | ({ type: 'cast'; card: Reference; face?: string } & Announcement)
  | ({ type: 'activate'; source: Reference; ability?: string | number } & Announcement)
  | { type: 'playLand'; card: Reference; face?: string }
  | { type: 'special'; name: string; card: Reference; face?: string; x?: number; pay?: Reference[] }
  | { type: 'attack'; attackers: (Reference | { attacker: Reference; defender?: Reference })[] }
  | { type: 'block'; blocks: { blocker: Reference; attacker: Reference }[] }
  | { type: 'pass' }
  | { type: 'start' }
  | { type: 'resolve'; count?: number }
  | { type: 'advance'; step: Step; turn?: number }
  | { type: 'effect'; instruction: Instruction; targets?: TargetReferences }
  | { type: 'concede' }
);

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export interface LegalAction {
  label: string;
  action: Exclude<Action, { type: 'effect' }>;
  /** Of `attack` and `block`: each creature that can, with the ids that it can attack or block. */
  candidates?: { id: string; name: string; against: string[] }[];
}
