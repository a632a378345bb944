import type { IForbiddenRuleType } from 'dependency-cruiser';

// Folders from the bottom up. Each may import only those on the lines above its own.

const ENGINE = [
  ['documents'],
  ['splices', 'text'],
  ['formats', 'secrets'],
  ['tree'],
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

const SERVICES = [
  ['workspace'],
  ['models', 'snapshots', 'write'],
  ['scan'],
  ['dream', 'history', 'reading'],
  ['plans', 'review'],
  ['agent', 'graph', 'kinds', 'memory', 'roots', 'schedule'],
  ['across', 'audit', 'settings'],
];

const RENDERER = [['ui'], ['state'], ['browser', 'commands'], ['features'], ['app']];

const FEATURES = [
  ['by-hand', 'dream', 'kinds', 'models', 'reading', 'report', 'schedule', 'source'],
  ['budget', 'editing'],
  ['remembered'],
  ['review'],
  ['across', 'contradictions', 'findings', 'history'],
  ['graph', 'memory', 'overview', 'settings'],
  ['start'],
];

const TESTS = '\\.test\\.tsx?$|/testing/';

function layered(parent: string, layers: string[][]): IForbiddenRuleType[] {
  const name = parent.split('/').at(-1);
  const anyFolder = `^${parent}/[^/]+/`;
  const within = (folders: string[]): string => `^${parent}/(${folders.join('|')})/`;
  return [
    ...layers.flatMap((layer, level) =>
      layer.map((folder): IForbiddenRuleType => ({
        name: `${name}-${folder}-imports-only-lower-layers`,
        severity: 'error',
        from: { path: within([folder]), pathNot: TESTS },
        to: { path: anyFolder, pathNot: within([folder, ...layers.slice(0, level).flat()]) },
      })),
    ),
    {
      name: `${name}-folder-needs-a-layer`,
      severity: 'error',
      from: { path: anyFolder, pathNot: `${within(layers.flat())}|${TESTS}` },
      to: { path: anyFolder },
    },
  ];
}

export const LAYER_RULES = [
  ...layered('electron/engine', ENGINE),
  ...layered('electron/services', SERVICES),
  ...layered('renderer', RENDERER),
  ...layered('renderer/features', FEATURES),
];
