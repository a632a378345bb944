/** The engine's folders, from the bottom up. Each may import only those on the lines above its own. */
const LAYERS = [
  ['documents'],
  ['splices', 'text'],
  ['formats'],
  ['tree'],
  ['secrets'],
  ['judgement'],
  ['contract'],
  ['instructions', 'undo', 'wording'],
  ['history', 'rules'],
  ['desk', 'project', 'report'],
  ['by-hand', 'layouts', 'reader'],
  ['plan'],
  ['across', 'graph'],
  ['dream'],
];

const TESTS = '\\.test\\.ts$|/testing/';
const ANY_FOLDER = '^electron/engine/[^/]+/';
const within = (folders) => `^electron/engine/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...LAYERS.flatMap((layer, level) =>
      layer.map((folder) => ({
        name: `engine-${folder}-imports-only-lower-layers`,
        severity: 'error',
        from: { path: within([folder]), pathNot: TESTS },
        to: { path: ANY_FOLDER, pathNot: within([folder, ...LAYERS.slice(0, level).flat()]) },
      })),
    ),
    {
      name: 'engine-folder-needs-a-layer',
      severity: 'error',
      from: { path: '^electron/engine/', pathNot: `${within(LAYERS.flat())}|${TESTS}` },
      to: { path: ANY_FOLDER },
    },
    { name: 'no-cycles-in-the-engine', severity: 'error', from: { path: '^electron/engine/' }, to: { circular: true } },
  ],
};
