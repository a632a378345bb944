import { describe, expect, it } from 'vitest';
import { maintainerOf, type Run } from '../../../testing/maintainer';
import { parseDocument } from '../../documents/parse';
import { journal } from '.';

const { maintain, runOnce } = maintainerOf(journal);
const FACT = 'The backup job runs on the storage server.';
const HINTS = '<!-- trigger: money, a > b --> <!-- importance: 8 --> <!-- project: shop -->';
const HEADING = '\n## Consolidated Memory (2026-12-02)\n\n';
const CURATED = `# Memory\n\n## Backups\n\n- ${FACT}\n`;
const entry = (text: string, key = 'a') =>
  `<!-- openclaw-memory-lineage:${key} -->\n<!-- openclaw-memory-promotion:${key} -->\n- ${text} Source: memory/2026-12-01.md#L4-L4 ${HINTS}\n`;
const STAYS = entry('Bram waters the ferns.', 'b');

describe('what dreaming writes', () => {
  it.each([
    entry(FACT),
    `- ${FACT} Source: memory/2026-12-01 订货.md#L4-L9\n`,
    `- ${FACT} [score=0.871 signals=3 recalls=0 avg=0.620 source=memory/2026-12-01.md:3-3] ${HINTS}\n`,
    `- ${FACT} ${HINTS}\n`,
  ])('is no part of the fact, and goes with it (%#)', (text) => {
    expect(parseDocument('MEMORY.md', text).statements).toMatchObject([
      { text: FACT, raw: FACT, links: [], extent: { start: 0, end: text.length } },
    ]);
  });

  it('is not seen in a source that a person cites', () => {
    const text = 'Retries stop at three. Source: src/retry.ts#L4-L9';
    expect(parseDocument('MEMORY.md', `- ${text}\n`).statements).toMatchObject([{ text }]);
  });

  it.each([FACT, 'HEARTBEAT_OK', '**Next steps:**', '~~Old van~~', 'Reminder: call the vet on 2026-10-01.'])(
    'leaves with both comments: %s',
    async (text) => {
      const { files } = await maintain({ 'MEMORY.md': CURATED + HEADING + entry(text) + STAYS });
      expect(files['MEMORY.md']).toBe(CURATED + HEADING + STAYS);
    },
  );

  it('moves with both comments', async () => {
    const memory = CURATED + HEADING + STAYS;
    const { files } = await maintain({ 'MEMORY.md': memory }, { thresholds: { bootstrapMaxChars: memory.length - 9 } });
    expect(files['memory/promoted-notes.md']).toContain(STAYS);
    expect(files['MEMORY.md']).not.toMatch(/<!--|Consolidated/);
  });

  it('gives way to a curated line in any file, and lends it only words', async () => {
    const fuller = FACT.replace('server.', 'server, because it has the most room.');
    const { files } = await maintain({
      'MEMORY.md': `# Memory\n${HEADING}${entry(fuller)}${STAYS}`,
      'memory/backups.md': CURATED,
    });
    expect(files).toEqual({
      'MEMORY.md': `# Memory\n${HEADING}${STAYS}`,
      'memory/backups.md': CURATED.replace(FACT, fuller),
    });
  });

  it('takes its emptied project headings along', async () => {
    const section = `\n## Promoted From Short-Term Memory (2026-12-02)\n\n### Project: shop\n\n${entry('HEARTBEAT_OK')}`;
    expect((await maintain({ 'MEMORY.md': CURATED + section })).files['MEMORY.md']).toBe(CURATED);
  });
});

describe('what OpenClaw loads', () => {
  const filler = (characters: number) => `${'a'.repeat(characters)}\n`;
  const overBudget = ({ plan }: Run) =>
    plan.findings.flatMap(({ kind, path, message }) => (kind === 'over-budget' ? `${path}: ${message}` : []));

  it('leaves MEMORY.md the rest of 60,000 characters, counting only what is loaded before it', async () => {
    const run = await runOnce({
      ...{ 'AGENTS.md': filler(26_000), 'SOUL.md': filler(20_000), 'IDENTITY.md': filler(15_000) },
      ...{ 'USER.md': filler(3000), 'BOOTSTRAP.md': filler(1000), 'TOOLS.md': filler(30_000) },
      'MEMORY.md': filler(1001),
    });
    expect(run.plan.budget).toMatchObject({ limit: 1000, before: 1001 });
    expect(overBudget(run)).toEqual([
      expect.stringMatching(/^AGENTS.md: .*26,000.*20,000.*digest.*No proposal shortens.*Budget screen/),
      expect.stringMatching(/^MEMORY.md: .*after AGENTS.md, SOUL.md, IDENTITY.md, USER.md and BOOTSTRAP.md.*60,000/),
    ]);
    expect(run.files['AGENTS.md']).toBe(filler(26_000));
    expect(run.files['MEMORY.md']?.length).toBeLessThan(1000);
  });

  it('adds nothing where nothing is left', async () => {
    const files = {
      'SOUL.md': filler(500),
      'memory/2026-12-24.md': '- Decision: vouchers are always valid for two years.\n',
    };
    expect((await maintain(files)).files).toHaveProperty(['MEMORY.md']);
    expect((await maintain(files, { thresholds: { bootstrapTotalMaxChars: 500 } })).files).toEqual(files);
  });

  it('gives USER.md no more than any file', async () => {
    const run = await runOnce({ 'USER.md': filler(3001) }, { thresholds: { bootstrapMaxChars: 3000 } });
    expect(overBudget(run)).toEqual([expect.stringMatching(/^USER.md: .*loads 3,000/)]);
  });

  it('says when dreaming has stopped promoting, and moves nothing for that', async () => {
    expect(overBudget(await runOnce({ 'MEMORY.md': filler(10_000) }))).toEqual([]);
    const run = await runOnce({ 'MEMORY.md': filler(10_001) });
    expect([overBudget(run), run.plan.proposals]).toEqual([[expect.stringContaining('stops promoting')], []]);
  });
});
