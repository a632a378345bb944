import { count } from '@shared/wording';
import { memoized } from '../../collections';
import { type Block, scanBlocks } from '../../documents/blocks';
import { plainText } from '../../documents/inline';
import { Lines } from '../../documents/lines';
import {
  firstLineWithComments,
  hasPromotionComment,
  hasPromotionSuffix,
  isBareLabel,
  isDebris,
  TURN,
  withoutTrailer,
} from '../../documents/noise';
import type { Span } from '../../documents/types';
import { tokenize } from '../../text/tokens';
import type { FileContent } from '../../tree/tree-file';
import { cutLines } from '../move-passages';
import type { Rule } from '../../contract/types';
import { holdsPin, winnowableFiles } from './files';

interface Debris extends Span {
  text: string;
  /** What it is, in the plural. */
  sort: string;
}

const SAVED_ERROR =
  /^(?:API )?(?:Error|\w+Error)(?: calling \w+| code)?:? (?:Error code: )?(?:[45]\d\d\W*)?(?:\{.*\}|(?:overloaded|rate.?limit|too many requests|request timed out|internal server error)[\w ]{0,30})\W*$|^\{\s*["'](?:error|type["']: ?["']error)["'].*\}$/i;
const REFUSAL =
  /^(?:(?:I['’]m|I am) sorry,? (?:but )?|I apologi[sz]e,? but |As an AI(?: language model)?, )I (?:can(?:not|['’]t)|(?:am|['’]m) (?:not |un)able to|do(?: not|n['’]t) have)|^I can(?:not|['’]t) (?:help|assist) with that|^(?:很)?抱歉，我(?:无法|不能)/i;
const PLACEHOLDER =
  /^(?:[\w ]{1,30}: )?(?:no (?:strong|notable|new|durable|significant|relevant)\b[\w ]{0,40}(?:surfaced|found|emerged|to (?:promote|record|save))|nothing (?:new |notable )?to (?:promote|record|remember|save))\W*$/i;
const ENVELOPE =
  /\(untrusted(?: metadata|, for context)\):\s*(?:$|[`{]|json)|^\[message_id:|^(?:HEARTBEAT_OK|NO_REPLY)$/i;
const TRACE = /^[ \t]*(?:[-*] )?<(think(?:ing)?|reasoning|scratchpad)>[^]{0,20000}?<\/\1>[ \t]*\n/gim;
const SHELL =
  /^\$ |^sudo |^[a-z][\w./-]* (?:.* )?(?:--?[a-zA-Z]|&&|\|\| |\| \w|> ?\S)|^(?:cd|ls|cat|git|npm|pnpm|npx|pip|docker|curl|ssh|make) \S/;
const RAN_A_COMMAND = /^(?:ran|executed) `[^`]+`/i;
/** The agent's account of its own routine. */
const OWN_DOINGS =
  /^heartbeat\b[^.:]{0,12}[:：]|^let me \w+ [^.]{0,60}\.?$|^session (?:reset|started|ended|compacted)\b[^.]{0,20}\.?$/i;
/** A note on an error quotes it. */
const TROUBLESHOOTING = /error|troubleshoot|known issue|gotcha|debug|symptom|example|错误|报错/i;

/** A command has none of the small words of a sentence. */
function isCommand(text: string): boolean {
  const words = text.replace(/^`+(?:\w*sh )?|`+$/g, '').trim();
  const unquoted = words.replace(/"[^"]*"|'[^']*'|\S*[-/.=&]\S*/g, '');
  return SHELL.test(words) && !tokenize(unquoted).some(({ cue }) => cue.grammar && !cue.foreign);
}

function sortOf(text: string, raw: string, isPromoted: boolean): string | undefined {
  if (ENVELOPE.test(text)) return 'chat envelopes';
  if (SAVED_ERROR.test(text) || REFUSAL.test(text)) return 'saved errors';
  if (PLACEHOLDER.test(text)) return 'placeholders';
  if (!isPromoted) return undefined;
  if (isCommand(text) || RAN_A_COMMAND.test(raw)) return 'shell commands';
  if (isDebris(text) || OWN_DOINGS.test(text) || TURN.exec(text)?.[1]?.toLowerCase() === 'assistant')
    return 'working notes of the agent';
  return isBareLabel(raw) ? 'bare labels' : undefined;
}

/** Each with its comment and its children. A line with real lines under it is no debris. */
function debrisIn(source: string, bodyStart = 0): Debris[] {
  const lines = new Lines(source);
  const { blocks } = scanBlocks(lines, lines.lineAt(bodyStart));
  const endOf = ({ endLine }: Block): number => lines.start(endLine + 1);
  const textOf = ({ start, end }: Block): string => plainText(withoutTrailer(source.slice(start, end)));
  const traces = Array.from(source.matchAll(TRACE), ({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    text,
  }))
    .filter(({ start }) => !blocks.some((block) => block.type === 'code' && block.start <= start && start < block.end))
    .map((trace) => ({ ...trace, text: plainText(trace.text), sort: 'reasoning traces' }));

  let heading = '';
  const others = blocks.flatMap((block, index): Debris | [] => {
    if (block.type === 'heading') heading = textOf(block);
    if ((block.type !== 'bullet' && block.type !== 'paragraph' && block.type !== 'aside') || block.indent > 0)
      return [];
    const raw = source.slice(block.start, block.end);
    const isPromoted = hasPromotionComment(lines, block.line) || hasPromotionSuffix(raw);
    const sort = isPromoted || !TROUBLESHOOTING.test(heading) ? sortOf(textOf(block), raw, isPromoted) : undefined;
    if (!sort || traces.some(({ start, end }) => start <= block.start && block.start < end)) return [];
    const belongs = (next: Block | undefined): boolean =>
      next !== undefined &&
      'indent' in next &&
      (next.indent > 0 || (next.type === 'code' && sort === 'chat envelopes'));
    const children: Block[] = [];
    for (let at = index + 1; belongs(blocks[at]); at++) children.push(...blocks.slice(at, at + 1));
    if (children.some((child) => child.type !== 'code' && !isDebris(textOf(child)))) return [];
    const start = lines.start(firstLineWithComments(lines, block.line));
    return { start, end: endOf(children.at(-1) ?? block), text: textOf(block), sort };
  });
  return [...traces, ...others].sort((a, b) => a.start - b.start);
}

/** Each decision plans again, and most files are as they were. */
const debrisOf = memoized(({ text, document }: FileContent): Debris[] => debrisIn(text, document().frontMatter?.end));

/** Removes what an agent's software saved by mistake, a file at a time. */
export const pruneDebris: Rule = {
  name: 'prune-debris',
  *propose(context) {
    const { tree, layout } = context;
    for (const path of winnowableFiles(context)) {
      const source = tree.text(path);
      const content = tree.files.get(path)?.content;
      const spans = (content ? debrisOf(content) : []).filter((span) => !holdsPin(context, path, span));
      if (spans.length === 0) continue;
      const sorts = new Intl.ListFormat('en-GB').format(new Set(spans.map(({ sort }) => sort)));
      yield {
        kind: 'prune',
        identity: [path, 'debris', ...spans.map(({ text }) => text)],
        title: `Remove ${count(spans.length, 'piece')} of machine debris from ${path}`,
        reason: `The agent’s software saved ${sorts} as if they were memories. They say nothing, and take up room.`,
        risk: 'review',
        sources: spans.map((span) => tree.quote(path, span)),
        operations: spans.map((span) => cutLines(source, path, span)),
        tally: [{ group: layout.classify(tree, path)?.store ?? '', action: 'pruned', count: spans.length }],
      };
    }
  },
};
