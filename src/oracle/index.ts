export { compileCard, isSupported, type LineSupport, supportOf } from './card.js';
export {
  type Compiled,
  compileEmblem,
  compileInstruction,
  compileKeyword,
  compileManaRider,
  compileToken,
  nodeAt,
  nodesBeside,
} from './fragments.js';
export { type Origin, originOf, type StoredNode } from './origin.js';
export { reword } from './reword.js';
