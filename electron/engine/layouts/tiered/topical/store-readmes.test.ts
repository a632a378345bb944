import { expect, it } from 'vitest';
import { maintain, note } from '../testing/maintain';

it('follows its store, and keeps its author’s text', async () => {
  const { files } = await maintain({
    'memory/projects/README.md':
      '# Projects\n\nOurs alone.\n\n- [Roof](roof.md) — active\n- [Gone](gone.md)\n- [Pond](old/pond.md) — ducks\n',
    'memory/projects/roof.md': note({ status: 'completed' }, '# Roof'),
    'memory/projects/pond.md': '# Pond\n',
    'memory/projects/perry.md': note({ description: 'Pear cider.' }, '# Perry'),
  });
  const readme = files['memory/projects/README.md'];
  expect(readme).toContain('Ours alone.\n\n- [Pond](pond.md) — ducks\n\n');
  expect(readme).toContain(
    '- [Perry](perry.md) — Pear cider.\n\n## Archive\n\n- [Roof](archive/roof.md) — completed\n',
  );
  expect(readme).not.toMatch(/active|Gone/);
});
