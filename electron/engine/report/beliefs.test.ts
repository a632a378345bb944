import { expect, it } from 'vitest';
import { treeOf } from '../../testing/trees';
import { beliefsSection } from './beliefs';
import type { FactChange } from './fates';

const tree = treeOf({});
const removal = (text: string, by: object) =>
  ({
    fate: 'removed',
    before: { file: { path: 'MEMORY.md', text }, statement: { raw: text, text } },
    by,
  }) as FactChange;

it("quotes a person's own change, however many were proposed before it", () => {
  const proposed = Array.from({ length: 30 }, (_, at) => removal(`Crate ${at} is oak.`, {}));
  const own = removal('The van is blue.', { byHand: { wholeFiles: [] } });
  const section = beliefsSection([...proposed, own], tree, (text) => text).join('\n');
  expect(section).toContain('- From MEMORY.md\n  - “The van is blue.”');
});
