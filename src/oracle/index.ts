export { compileCard, compileWrittenCard, isSupported, type LineSupport, supportOf } from './card.js';
export { effortSoFar, OutOfEffort, withinEffort } from './effort.js';
export {
  compileEmblem,
  compileInstruction,
  compileKeyword,
  compileManaRider,
  compileSticker,
  compileToken,
  nodeAt,
  nodesBeside,
} from './fragments.js';
export type { Frozen } from './frozen.js';
export { type Origin, originOf, type StoredNode } from './origin.js';
export { useParagraphTable } from './paragraph.js';
export type { Compiled } from './reader.js';
export { reword } from './reword.js';
export { withoutAbilityWords } from './text/ability-words.js';
