import { tiered } from '..';
import { maintainerOf } from '../../../../testing/maintainer';

export { note, ofKind } from '../../../../testing/maintainer';
export type { Files } from '../../../../testing/trees';

export const { treeOf, runOnce, maintain } = maintainerOf(tiered, {
  'MEMORY.md': '# Memory\n',
  'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
  'RULES.md': '# Rules\n',
});
