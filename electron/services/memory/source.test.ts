import { expect, test } from 'vitest';
import { createMask, MASK } from '../../engine/secrets/secrets';
import { treeOf } from '../../testing/trees';
import { readSource } from './source';

const KEY = ['-----BEGIN PRIVATE KEY-----', 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC', '-----END PRIVATE KEY-----'];
const LINES = ['# Server', ...KEY, '', '- Backups run at night.'];
const tree = treeOf({ 'server.md': `${LINES.join('\r\n')}\r\n` });
const mask = createMask([]);

test('a secret of several lines is masked without renumbering the file', () => {
  const { lines, hasSecrets } = readSource(tree, 'server.md', mask);
  expect(hasSecrets).toBe(true);
  expect(lines[2]).toBe(MASK);
  expect(lines.slice(4)).toEqual(LINES.slice(4));
});

test('secrets are shown on request', () => {
  expect(readSource(tree, 'server.md', mask, true).lines).toEqual(LINES);
});

test.each(['../../server.md', 'gone.md'])('%s is not a file of the root', (path) => {
  expect(() => readSource(tree, path, mask)).toThrow(`${path} is not a file of this root.`);
});
