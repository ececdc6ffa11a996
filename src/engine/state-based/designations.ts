import { compare, IS_YOU, OPPONENT, YOU } from '../../model/build.js';
import type { Amount } from '../../model/query.js';
import { changed } from '../game/create.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { Current, GameObject } from '../game/object.js';
import { current, permanentsWhere } from '../layers/index.js';
import { permanentsWith } from '../query/traits.js';
import { inherentTrigger, sourcelessFrame } from '../turn/inherent.js';

const SPEED: Amount = { kind: 'stat', stat: { mark: 'speed' }, of: YOU };

/** Rule 702.179d. */
const ACCELERATE = inherentTrigger(
  'speedIncreases',
  'Whenever one or more opponents lose life during your turn, if your speed is less than 4, your speed increases by 1.',
  { kind: 'mark', what: YOU, mark: 'speed', value: { kind: 'sum', terms: [SPEED, 1] } },
  {
    on: [{ type: 'lifeLost', player: OPPONENT, while: { kind: 'during', turnOf: IS_YOU } }],
    per: [],
    perTurn: 1,
    condition: compare(SPEED, '<', 4),
  },
);

interface Designation {
  keyword: string;
  mark: string;
  rule: string;
  told: string;
  /** What it takes besides the keyword. */
  given?: string;
  /** Given all that the player controls. */
  isEarned(controlled: readonly Current[]): boolean;
}

const isStoried = ({ types, subtypes, supertypes }: Current): boolean =>
  types.includes('Artifact') || subtypes.includes('Saga') || supertypes.includes('Legendary');

/** What a player gets for the rest of the game by controlling a permanent with the keyword. */
const DESIGNATIONS: readonly Designation[] = [
  { keyword: 'start your engines!', mark: 'speed', rule: '704.5aa', told: 'has speed 1', isEarned: () => true },
  {
    keyword: 'ascend',
    mark: 'citysBlessing',
    rule: '702.131b',
    told: "gets the city's blessing",
    given: 'ten or more permanents',
    isEarned: ({ length }) => length >= 10,
  },
  {
    keyword: 'storied',
    mark: 'enduringStory',
    rule: '702.195a',
    told: 'has an enduring story',
    given: 'three or more artifacts, Sagas or legendary permanents',
    isEarned: (all) => all.filter(isStoried).length >= 3,
  },
];

function designate(
  game: Game,
  player: Player,
  { keyword, mark, rule, told, given }: Designation,
  awarder: GameObject,
): void {
  player.marks.set(mark, 1);
  if (mark === 'speed') {
    const frame = sourcelessFrame(game, player, 'Speed', ACCELERATE);
    game.delayed.push({ ability: ACCELERATE, frame, expires: 'never', span: { since: game.turn.number }, once: false });
  }
  changed(game);
  const why = `${nameOf(game, awarder)} has ${keyword.replace('!', '')}${given ? ` and they control ${given}` : ''}`;
  log(game, 'designated', rule, `${player.id} ${told}, because ${why}.`, { player: player.id });
}

/** Speed is a state-based action. The others are static abilities, which do not wait for one (702.131d, 702.195c). */
export function awardDesignations(game: Game, withSpeed = true): void {
  for (const designation of DESIGNATIONS) {
    if (!withSpeed && designation.mark === 'speed') continue;
    for (const awarder of permanentsWith(game, designation.keyword)) {
      const { controller } = current(game, awarder);
      if (controller.marks.has(designation.mark)) continue;
      const controlled = permanentsWhere(game, (now) => now.controller === controller);
      if (designation.isEarned(controlled.map((each) => current(game, each))))
        designate(game, controller, designation, awarder);
    }
  }
}
