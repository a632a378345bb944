import type { Lines } from './lines';

/** What agents' own software leaves in memory files. None of it is a statement. */

const DEBRIS = [
  /^(?:(?:user|assistant):\s*)?(?:HEARTBEAT_OK|NO_REPLY)\b(?! (?:is|means|when|if)\b)/i,
  /^(?:Session (?:Key|ID)|Message ID)\s*:|^\[message_id:/i,
  /\(untrusted(?: metadata|, for context)\):$/i,
  /^Candidate:/i,
  /^(?:confidence: [\d.]+|evidence: memory\/\S+|recalls: \d+|status: staged)$/,
  /^System(?: \(untrusted\))?: \[\d{4}-/,
  /^(?:A new session was started via \/|Read HEARTBEAT\.md if it exists|Pre-compaction memory flush\b)/,
];
const IMPORT_OR_JSON = /^@\S+\.md$|^[{[]\s*"/i;
const STAMP = /^(?:last (?:updated|modified|edited)|最后更新(?:时间)?|更新时间)\s*[:：]/i;

/** Says nothing to anyone: a heartbeat, an envelope, a dream's candidate, or no word at all. */
export function isDebris(text: string): boolean {
  return DEBRIS.some((shape) => shape.test(text)) || !/[\p{L}\p{N}]/u.test(text);
}

export function isMachineText(text: string): boolean {
  return isDebris(text) || IMPORT_OR_JSON.test(text) || STAMP.test(text);
}

/** Under the heading of a saved session, the channel that it came from. */
export function isSessionField(text: string, heading = ''): boolean {
  return /^Session: \d{4}-/.test(heading) && /^(?:Source|Channel|Reason|Model)\s*:/i.test(text);
}

/** The sections that OpenClaw's dreaming fills with lines from the journals. */
export const GENERATED_HEADING = /^(?:Promoted From|Consolidated Memory)\b/i;

/** What OpenClaw puts above a promoted line. */
const PROMOTION_COMMENT = /^\s*<!--\s*openclaw-memory-promotion:.*-->\s*$/;
const LINEAGE_COMMENT = /^\s*<!--\s*openclaw-memory-lineage:.*-->\s*$/;
/** The comment right above a bullet that says where it came from. */
const PROVENANCE = /^\s*<!--\s*(?:openclaw-memory-promotion|observed):.*-->\s*$/;
/** What it puts after one: its score or its source, then the hints by which it is recalled. */
const PROMOTION_SUFFIX = /\s?\[score=[^\]]{1,300}\]$|\sSource: memory\/[^\n#]{1,300}#L\d+-L\d+$/;
const RECALL_HINTS = /(?: ?<!-- ?(?:trigger|importance|project):(?:(?!-->).){0,500}-->){1,3}$/;

/** The first of the comments that belong to the bullet on this line and go where it goes, or else that line. */
export function firstLineWithComments(lines: Lines, line: number): number {
  const isAbove = (below: number, comment: RegExp): boolean => comment.test(lines.content(below - 1));
  const marked = isAbove(line, PROVENANCE) ? line - 1 : line;
  return isAbove(marked, LINEAGE_COMMENT) ? marked - 1 : marked;
}

export function hasPromotionComment(lines: Lines, line: number): boolean {
  return [PROMOTION_COMMENT, LINEAGE_COMMENT].some((comment) => comment.test(lines.content(line - 1)));
}

export function hasPromotionSuffix(written: string): boolean {
  return PROMOTION_SUFFIX.test(written.replace(RECALL_HINTS, ''));
}

/** An entry's own words, without what OpenClaw writes after them. */
export function withoutTrailer(written: string): string {
  return written.replace(RECALL_HINTS, '').replace(PROMOTION_SUFFIX, '');
}

/** Promotion takes single lines, so it may take a label or a heading without what that introduced. */
export function isBareLabel(raw: string): boolean {
  const words = withoutTrailer(raw).trim();
  return /^(?:\*\*[^*]{1,60}(?:[:：]\*\*|\*\*[:：])|\*\*[^*\s]{1,20}(?: [^*\s]{1,20})?\*\*|#{1,6} .{1,60})$/.test(
    words,
  );
}

/** What a chat channel puts before a message: `[Telegram Dana id:7 2031-03-04 09:15 UTC]`. */
export const ENVELOPE = /^(?:\[[^[\]\n]{0,120}\d{4}-\d\d-\d\d[ T]\d\d:\d\d[^[\]\n]{0,20}\](?!\()\s*)?/;

export const TURN = /^(?:\*\*)?(user|human|assistant|用户|助手)(?:\*\*)?[:：](?:\*\*)?\s*/i;

export function speakerOf(label: string): 'user' | 'assistant' {
  return /^(?:assistant|助手)$/i.test(label) ? 'assistant' : 'user';
}
