/** What agents' own software leaves in memory files. None of it is a statement. */

const MACHINE_LINE =
  /^(?:(?:user|assistant):\s*)?(?:HEARTBEAT_OK|NO_REPLY)\b|^(?:Session (?:Key|ID)|Message ID)\s*:|\(untrusted(?: metadata|, for context)\):$|^Candidate:|^@\S+\.md$|^[{[]\s*"/i;
const STAMP = /^(?:last (?:updated|modified|edited)|最后更新(?:时间)?|更新时间)\s*[:：]/i;

export function isMachineText(text: string): boolean {
  return MACHINE_LINE.test(text) || STAMP.test(text) || !/[\p{L}\p{N}]/u.test(text);
}

/** The provenance that OpenClaw puts above a promoted line, and after it. */
export const PROMOTION_COMMENT = /^\s*<!--\s*openclaw-memory-promotion:/;
export const PROMOTION_SUFFIX = /\s*\[score=[^\]]{1,300}\]$/;

export const TURN = /^(?:\*\*)?(user|human|assistant|用户|助手)(?:\*\*)?[:：](?:\*\*)?\s*/i;

export function speakerOf(label: string): 'user' | 'assistant' {
  return /^(?:assistant|助手)$/i.test(label) ? 'assistant' : 'user';
}
