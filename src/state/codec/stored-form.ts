/**
 * What `internal` holds, in format 1. Releases store it for good, so it only ever gains fields.
 *
 * Game data is written as JSON with these marks, each at the start of a string:
 *
 *     @3       the object at that place in `objects`       &alice   a player
 *     #2       the model node at that place in `nodes`     %name    a node that the rules supply
 *     =Name    a card                                      ^1:Name  one face of a card; with no number, the whole
 *     !NaN     a number that JSON lacks                    'text    text that would start with a mark
 *
 * A Map is `{ $map: [key, value, …] }` and a Set is `{ $set: […] }`.
 */
export type Packed = null | boolean | number | string | Packed[] | PackedRecord;
export type PackedRecord = { [field: string]: Packed };

export const MARKS = "@&#%=^!'";

export interface StoredForm {
  /** The fields of the game that the open state lacks. */
  game: PackedRecord;
  turn?: PackedRecord;
  /** For each player with such fields: their id, and the fields. */
  players?: [string, PackedRecord][];
  objects?: StoredObject[];
  /** Where each node is in its text, which is compiled again on loading: see stored-nodes.ts. */
  nodes?: unknown[];
  /** The battlefield's ids, if their order is not that of their timestamps. */
  order?: string[];
  /** The id in the open state's `effects` of each lasting effect, and then of each delayed trigger. */
  effects?: string[];
}

/**
 * An object in a zone has `at`: its id, or its owner and its place in the zone. `fields` then has only what its entry
 * in the open state lacks. Any other object has all the fields in which it differs from a new one.
 */
export interface StoredObject {
  zone: string;
  at?: string | [owner: string, index: number];
  fields?: PackedRecord;
  /** Its last known information, as far as it departs from its copiable values. */
  was?: PackedRecord;
}
