import { count } from '@shared/wording';
import { groupBy } from '../collections';
import type { Span } from '../documents/types';
import { classOf } from '../contract/classify';
import { secretIds } from '../secrets/ids';
import { overwritten } from '../secrets/secrets';
import { createLocator, REDACTED, secretsIn } from '../secrets/redaction';
import { isSelf } from '../tree/common-names';
import type { Tree } from '../tree/tree';
import { replaceSpan } from './edits';
import type { Rule, Situation } from '../contract/types';

export function isRedactable({ layout }: Situation, tree: Tree, path: string): boolean {
  const file = classOf(layout, tree, path);
  const isIdentity = file?.role === 'identity' || (isSelf(path) && !path.includes('/'));
  return tree.isRead(path) && !isIdentity && !file?.isGenerated;
}

/** Overwrites secrets, a line at a time, also where one is repeated without its label. */
export const redact: Rule = {
  name: 'redact',
  *propose(context) {
    const { tree, layout, options } = context;
    if (!options.redact && !options.redactOnly?.length) return;
    const locate = createLocator(chosenSecrets(context));
    for (const path of tree.paths().filter((each) => isRedactable(context, tree, each))) {
      const text = tree.text(path);
      const seen = new Map<string, number>();
      for (const { line, spans } of byLine(text, locate(text))) {
        const words = text.slice(line.start, line.end);
        const within = spans.map(({ start, end }) => ({ start: start - line.start, end: end - line.start }));
        const replacement = replacementIn(words, within);
        if (replacement === undefined) continue;
        const repeat = seen.get(words) ?? 0;
        seen.set(words, repeat + 1);
        const rest = overwritten(words, within, REDACTED);
        // An approval for one of a line's secrets is none for the others.
        const kept = options.redact || secretsIn(rest).length === 0 ? [] : [rest];
        yield {
          kind: 'redact',
          identity: [tree.originPath(path), words, String(repeat), ...kept],
          title: `Redact ${spans.length === 1 ? 'a secret' : count(spans.length, 'secret')} in ${path}`,
          reason: `The value becomes “${REDACTED}”, so save it elsewhere first. Winnow’s history keeps it for undo until you purge that.`,
          risk: 'review',
          sources: [tree.quote(path, line)],
          operations: spans.map((span) => replaceSpan(path, span, replacement)),
          tally: [{ group: layout.classify(tree, path)?.store ?? '', action: 'redacted', count: spans.length }],
        };
      }
    }
  },
};

function chosenSecrets({ disk, options }: Situation): string[] {
  const chosen = new Set(options.redactOnly);
  return disk.paths().flatMap((path) => {
    const secrets = secretsIn(disk.text(path));
    if (options.redact) return secrets;
    return secretIds(path, disk.text(path)).flatMap((id, index) => (chosen.has(id) ? (secrets[index] ?? []) : []));
  });
}

function byLine(text: string, spans: Span[]): { line: Span; spans: Span[] }[] {
  let line = { start: 0, end: -1 };
  const placed = spans.map((span) => {
    if (span.start > line.end) line = { start: text.lastIndexOf('\n', span.start) + 1, end: -1 };
    if (span.end > line.end) line.end = text.indexOf('\n', span.end);
    return { line, span };
  });
  return Array.from(
    groupBy(placed, (each) => each.line),
    ([key, group]) => ({ line: key, spans: group.map(({ span }) => span) }),
  );
}

/** A JSON record must stay one, so a number becomes a string. */
function replacementIn(line: string, spans: Span[]): string | undefined {
  if (!line.startsWith('{') || !isJson(line)) return REDACTED;
  return [REDACTED, `"${REDACTED}"`].find((word) => isJson(overwritten(line, spans, word)));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
