const inSrc = (...folders) => `^src/(${folders.join('|')})/`;

/** A rule that lets the files of a folder import, from this project, only that folder and the listed folders and files. */
const mayImport = (folder, allowed, files = []) => ({
  name: `${folder}-imports-one-way`,
  comment: `src/${folder} may import only ${allowed.join(', ') || 'itself'}.`,
  severity: 'error',
  from: { path: inSrc(folder) },
  to: { path: '^src/', pathNot: [inSrc(folder, ...allowed), ...files] },
});

/** Rules call rules and phrases hold phrases, so the files of these folders may refer to each other. */
const recursive = inSrc('engine', 'oracle');

const grammar = '^src/oracle/(grammar|parse|binding|sense)/';

module.exports = {
  forbidden: [
    mayImport('model', []),
    mayImport('engine', ['model']),
    mayImport('oracle', ['model']),
    mayImport('store', []),
    mayImport('catalog', ['oracle', 'model']),
    mayImport('state', ['catalog', 'oracle', 'engine', 'model']),
    mayImport('service', ['state', 'catalog', 'store', 'oracle', 'engine', 'model'], ['^src/package-root\\.ts$']),
    {
      name: 'core-is-pure',
      comment: 'The model, the engine and the compiler use no I/O, clock or randomness from Node.',
      severity: 'error',
      from: { path: inSrc('model', 'engine', 'oracle') },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'grammar-is-behind-the-reader',
      comment: 'Only src/oracle/reader.ts imports the grammar, so that the Lambda bundle can leave it unread.',
      severity: 'error',
      from: { path: '^src/', pathNot: [grammar, '^src/oracle/reader\\.ts$'] },
      to: { path: grammar, dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'grammar-remembers-no-nodes',
      comment: 'In the Lambda bundle it would get a second copy of what is remembered.',
      severity: 'error',
      from: { path: [grammar, '^src/oracle/(reader\\.ts|home-zones\\.ts|text/)'] },
      to: { path: '^src/oracle/(?!home-zones)[^/]+$', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'source-stands-alone',
      comment: 'The source imports nothing from the deployment, the tools or the tests.',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: '^(functions|infra|tools|test)/' },
    },
    {
      name: 'no-cycles',
      comment: 'Files do not import each other at run time.',
      severity: 'error',
      from: { pathNot: recursive },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'imports-resolve',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, dependencyTypesNot: ['type-only'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
