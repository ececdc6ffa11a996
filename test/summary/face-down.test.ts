import { advance, attack, block, cast, holding, on, RESOLVE, whatIf } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const faceDown = (card, id = 'down') => ({ card, id, faceDown: true });
const TURN_UP = { type: 'special', name: 'turnFaceUp', card: 'down' };
const GIANT = { card: 'Hill Giant', id: 'giant' };
const converted = (...hand) => ({ alice: holding(['Cyber Conversion', ...hand], GIANT) });
const CONVERT = [cast('Cyber Conversion', ['giant']), RESOLVE];

testRemarks('what is face down or has no name', [
  [
    'a permanent that is turned face down keeps the name that everyone saw',
    asking(converted('Lightning Bolt'), ...CONVERT, cast('Lightning Bolt', ['giant']), RESOLVE),
    {
      says: /Hill Giant is turned face down, as a 2\/2 Cyberman artifact creature \(rule 708\.2\).* to the face-down Hill Giant/,
      omits: /face-down artifact/,
    },
  ],
  [
    'a card that stays face down is not named',
    asking({ alice: on(faceDown('Willbender')) }, attack('down'), advance('end')),
    { says: /A face-down creature deals 2/, omits: /Willbender/ },
  ],
  [
    'with two face down, a name could be either one',
    asking(
      { alice: holding('Giant Growth', faceDown('Exalted Angel'), faceDown('Willbender', 'other')) },
      ...[cast('Giant Growth', ['other']), RESOLVE, TURN_UP],
    ),
    { says: /a face-down creature gets \+3\/\+3/, omits: /face-down Exalted Angel/ },
  ],
  [
    'one that blocks is another',
    asking(
      { alice: on(faceDown('Exalted Angel')), bob: on(faceDown('Willbender', 'other')) },
      ...[attack('down'), block('other', 'down')],
    ),
    { says: /blocks another face-down creature/ },
  ],
  [
    'a card that returns face down is named, with what it then is',
    asking(
      { alice: holding('Lightning Bolt', 'Yedora, Grave Gardener', GIANT), choices: [true] },
      ...[cast('Lightning Bolt', ['giant']), RESOLVE],
    ),
    { says: /returns Hill Giant to the battlefield face down, as a Forest land, under .*708\.2/ },
  ],
  [
    'the special action tells the turning',
    asking({ alice: on(faceDown('Exalted Angel')) }, TURN_UP),
    { says: /to turn Exalted Angel face up \(rule 702\.37e\)/, omits: /is turned face up/ },
  ],
  [
    'counters come as it turns',
    asking({ alice: on(faceDown('Hooded Hydra')) }, TURN_UP),
    { says: /Hooded Hydra gets 5 \+1\/\+1 counters, .* \(rule 708\.11\)/ },
  ],
  [
    'a copy is what the face-down permanent is, and stays so',
    asking(
      converted('Cackling Counterpart'),
      ...[...CONVERT, cast('Cackling Counterpart', ['giant']), RESOLVE],
      whatIf('Turn target face-down creature face up.', ['giant']),
    ),
    { says: /nameless creature token.* a 2\/2 Cyberman artifact creature with no name.* does not change the copy/ },
  ],
]);
