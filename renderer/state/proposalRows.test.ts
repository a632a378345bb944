import type { Proposal, ProposalKind } from '@shared/plan';
import type { Review } from '@shared/review';
import { expect, test } from 'vitest';
import { grouped, matching, rowsOf } from './proposalRows';

function proposal(id: string, kind: ProposalKind, file: string): Proposal {
  const links = { sources: [], heldBy: [], requires: [] };
  return { id, kind, title: id, reason: '', risk: 'review', files: [file], derived: false, ...links };
}

const decays = Array.from({ length: 40 }, (_, index) => proposal(`decay-${index}`, 'decay', 'a.md'));
const proposals = [...decays, proposal('合并供应商', 'merge', 'b.md')];
const review = { plan: { proposals }, decisions: { verdicts: { 'decay-1': 'reject' } } } as unknown as Review;

test('forty decays are one row, which opens for a member in focus', () => {
  const groups = grouped(proposals, 'kind');
  expect(rowsOf(groups, new Set(), null).map(({ type }) => type)).toEqual(['heading', 'proposal', 'heading', 'bundle']);
  expect(rowsOf(groups, new Set(), 'decay-7')).toHaveLength(44);
});

test('grouping by file lists every proposal once', () => {
  expect(grouped(proposals, 'file').map((group) => [group.label, group.proposals.length])).toEqual([
    ['a.md', 40],
    ['b.md', 1],
  ]);
});

test('the filter needs every word, and the status', () => {
  expect(matching(review, { text: '供应 B.MD', status: 'all' })).toEqual([proposals[40]]);
  expect(matching(review, { text: 'decay', status: 'rejected' })).toEqual([decays[1]]);
});
