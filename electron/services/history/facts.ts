import { WinnowError } from '@shared/errors';
import type { Lost, PastQuote, Trail } from '@shared/history';
import type { Place, Quote } from '@shared/plan';
import { shorten } from '@shared/wording';
import { probeOf } from '../../adapters/disk/probe';
import { dayInName } from '../../engine/documents/dates';
import { Likeness } from '../../engine/history/likeness';
import { Losses } from '../../engine/history/lost';
import { trailOf } from '../../engine/history/trail';
import { quoteOf } from '../../engine/history/versions';
import { isHistory } from '../../engine/judgement/types';
import { detectLayout } from '../../engine/layouts/registry';
import type { Workspace } from '../workspace/workspace';
import { maskOf, type Past, readPast } from './past';

const EXCERPT_LENGTH = 120;

export async function lost(workspace: Workspace, reveal?: boolean): Promise<Lost> {
  const past = await readPast(workspace);
  const { files, lines } = new Losses(past.steps, past.versions, past.tree).all();
  const mask = maskOf(past, reveal);
  return {
    files: files.map((file) => ({ ...file, excerpt: shorten(mask(file.excerpt), EXCERPT_LENGTH) })),
    lines: lines.map((line) => ({
      ...line,
      text: mask(line.text),
      ...(line.replacedBy && { replacedBy: mask(line.replacedBy) }),
    })),
  };
}

export async function trail(
  workspace: Workspace,
  { path, line, text = '', reveal }: { path: string; line: number; text?: string; reveal?: boolean },
): Promise<Trail> {
  const past = await readPast(workspace);
  if (!past.tree.isRead(path)) throw new WinnowError('usage', `${path} is not a memory file of ${workspace.root}.`);
  const onLine = past.tree.document(path).statements.filter((each) => each.line <= line && line <= each.endLine);
  // Its text may have been masked or cut short.
  const named = text ? new Likeness().closest(text, onLine, 0) : undefined;
  const statement = named ?? onLine.find((each) => each.line === line) ?? onLine[0];
  if (!statement)
    throw new WinnowError('usage', `Line ${line} of ${path} states nothing. Choose a line with a fact on it.`);
  const fact = quoteOf(path, statement);
  const steps = trailOf(fact, { ...past, journal: journalOf(workspace.root, past) });
  const mask = maskOf(past, reveal);
  const masked = (quote: Quote): PastQuote => ({ ...quote, text: mask(quote.text), now: placeToday(quote, past) });
  return {
    fact: { ...fact, text: mask(fact.text) },
    steps: steps.map((step) => ({ ...step, quote: masked(step.quote), from: step.from.map(masked) })),
  };
}

/** Its lines have shifted since, and its file may have moved. */
function placeToday(quote: Quote, { tree, steps }: Past): Place | undefined {
  const follow = (path: string, { files }: Past['steps'][number]): string =>
    files.find(({ from }) => from === path)?.to ?? path;
  const path = tree.isRead(quote.path) ? quote.path : steps.reduce(follow, quote.path);
  if (!tree.isRead(path)) return undefined;
  const copies = tree.document(path).statements.filter(({ text }) => text === quote.text);
  const { line = 0, endLine = 0 } = copies.find((each) => each.line === quote.line) ?? copies[0] ?? {};
  return { path, line, endLine };
}

/** What the journals say, and what those said that have since been deleted. */
function journalOf(root: string, { tree, steps, versions }: Past): Quote[] {
  const layout = detectLayout(probeOf(root));
  const present = tree
    .paths()
    .filter((path) => isHistory(layout?.classify(tree, path)?.role))
    .flatMap((path) => tree.document(path).statements.map((statement) => quoteOf(path, statement)));
  const deleted = steps
    .flatMap(({ files }) => files)
    .flatMap(({ from, to, before }) =>
      from !== null && to === null && !tree.has(from) && dayInName(from)
        ? versions.statements(from, before).map((statement) => quoteOf(from, statement))
        : [],
    );
  return [...present, ...deleted];
}
