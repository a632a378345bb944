import { expect, it } from 'vitest';
import { maintain, treeOf } from '../testing/maintain';

const AUGUST = 'memory/daily/2026-Q3/2026-08/README.md';
const LOGS = {
  'memory/daily/2026-08-03.md':
    '- Decided to net the cherries.\n- Swept the yard.\n- The gate password is hunter2-Xq81zzP, changed today.\n',
  'memory/daily/2026-08-20.md': '## Lessons\n\n- Starlings get under loose nets.\n\n## Work\n\n- Replaced the pump.\n',
};

it('summarises a month in its own words, with gaps and the days newest first', async () => {
  const { files } = await maintain(LOGS);
  expect(files[AUGUST]).toMatch(
    /## Decisions\n\n- Decided to net the cherries[^]*## Lessons\n\n- Starlings[^]*## Changes\n\n- Replaced the pump[^]*No log on 1–2, 4–19, 21–31 August[^]*## Days\n\n- \[2026-08-20\].*\n- \[2026-08-03\]/,
  );
  expect(files['memory/daily/2026-Q3/README.md']).toMatch(/net the cherries[^]*No logs in July 2026 or September 2026/);
});

it('writes READMEs that have the six fields, no statements and no secret', async () => {
  const { files } = await maintain(LOGS);
  for (const path of [AUGUST, 'memory/daily/2026-Q3/README.md', 'memory/daily/README.md']) {
    const { frontMatter, statements } = treeOf(files).document(path);
    expect(Object.keys(frontMatter!.data)).toEqual([
      'doc-id',
      'title',
      'description',
      'purpose',
      'tags',
      'last-updated',
    ]);
    expect(frontMatter!.data['doc-id']).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab]/);
    expect(statements).toEqual([]);
    expect(files[path]).not.toContain('hunter2');
  }
});

it('keeps what a person wrote in a README', async () => {
  const { files } = await maintain({ ...LOGS, [AUGUST]: '# August\n\nThe month of the starlings.\n' });
  expect(files[AUGUST]).toMatch(/The month of the starlings\.\n[^]*net the cherries/);
});
