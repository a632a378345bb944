import { COMMAND_IDS, keysOf } from '@shared/commands';
import { expect, test } from 'vitest';
import { commandOf } from './keys';
import { searchCommands } from './search';

const PLAIN = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test('no key belongs to two commands', () => {
  const keys = COMMAND_IDS.flatMap(keysOf);
  expect(keys).toEqual([...new Set(keys)]);
});

test.each([
  [{ key: 'a' }, false, 'approve'],
  [{ key: 'A', shiftKey: true }, false, undefined],
  [{ key: 'a', ctrlKey: true }, false, undefined],
  [{ key: '?', shiftKey: true }, false, 'keys'],
  [{ key: 'k', metaKey: true }, true, 'palette'],
  [{ key: 'k', ctrlKey: true }, true, undefined],
  [{ key: 'ф', code: 'KeyA' }, false, 'approve'],
  [{ key: '&', code: 'Digit1', ctrlKey: true }, false, 'overview'],
])('%o (macOS: %s) is %s', (press, isMac, command) => {
  expect(commandOf({ ...PLAIN, ...press }, isMac)).toBe(command);
});

test('a search puts a command before the group of the same name', () => {
  expect(searchCommands(['approve', 'budget', 'review'], ' REV ')).toEqual(['review', 'approve']);
});
