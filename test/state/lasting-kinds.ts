import ts from 'typescript';
import { someNode } from '../../src/model/walk.js';
import { packagePath } from '../../src/package-root.js';
import { unseal } from '../../src/state/codec/envelope.js';
import { nodesNamed } from '../../src/state/codec/stored-nodes.js';

// The kinds of thing that last, as the types declare them and as a game holds them: "Change boost", "RuleName goaded".

const FILES = [
  'src/model/continuous.ts',
  'src/model/replacement.ts',
  'src/model/rule-change.ts',
  'src/model/casting.ts',
  'src/engine/game/game.ts',
];

/** Read from the types, so that a new kind cannot be forgotten. */
export function declaredKinds() {
  const files = FILES.map((file) => packagePath(file));
  const program = ts.createProgram(files, { noLib: true, types: [], strict: true, module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const exported = files.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  );
  const typeNamed = (name) => checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
  const cases = (type) => (type.isUnion() ? type.types : [type]);
  const kinds = (name) =>
    cases(typeNamed(name)).flatMap((type) => cases(checker.getTypeOfSymbol(type.getProperty('kind'))));
  const riderFields = typeNamed('ManaRider')
    .getProperties()
    .filter(({ flags }) => flags & ts.SymbolFlags.Optional);
  return [
    ...['StaticEffect', 'Change', 'EventChange', 'Duration'].flatMap((name) =>
      kinds(name).map(({ value }) => `${name} ${value}`),
    ),
    ...cases(typeNamed('RuleName')).map(({ value }) => `RuleName ${value}`),
    ...cases(checker.getTypeOfSymbol(typeNamed('Delayed').getProperty('expires'))).flatMap(({ value }) =>
      value ? `Delayed ${value}` : [],
    ),
    ...riderFields.map(({ name }) => `ManaRider ${name}`),
  ];
}

function kindsOfChange({ kind, except = [], abilities = [] }) {
  // Some kinds belong to static abilities alone, and last only as a part of one that was granted.
  const granted = abilities.flatMap(({ effects = [] }) => effects.flatMap(kindsOfEffect));
  return [`Change ${kind}`, ...except.flatMap(kindsOfChange), ...granted];
}

function kindsOfEffect({ kind, rule, changes = [], effect }) {
  const kinds = [`StaticEffect ${kind}`, `RuleName ${rule}`, ...changes.flatMap(kindsOfChange)];
  someNode(effect, (node) => node.kind === 'alter' && !kinds.push(`EventChange ${node.change.kind}`));
  return kinds;
}

/** The kinds that are in force in a returned state. */
export function kindsIn({ internal }) {
  const { game, players = [], nodes: names = [] } = unseal(internal);
  const nodes = nodesNamed(names);
  const nodeAt = (mark) => nodes[Number(mark.slice(1))];
  const riders = players.flatMap(([, { pool = [] }]) => pool.flatMap(({ riders }) => riders?.list.map(nodeAt) ?? []));
  return [
    ...(game.lasting ?? []).flatMap(({ node, index }) => {
      const { duration, effects } = nodeAt(node);
      return [`Duration ${duration.kind}`, ...kindsOfEffect(effects[index])];
    }),
    ...(game.delayed ?? []).map(({ expires }) => `Delayed ${expires}`),
    ...riders.flatMap((rider) => Object.keys(rider).flatMap((field) => (rider[field] ? `ManaRider ${field}` : []))),
  ];
}

/** The declared kinds that none of these states uses. */
export function kindsMissingFrom(states) {
  const used = new Set(states.flatMap(kindsIn));
  return declaredKinds().filter((kind) => !used.has(kind));
}
