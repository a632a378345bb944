import { WinnowError } from '@shared/errors';
import type { Packet } from '@shared/reading';
import { count } from '@shared/wording';
import type { RequestOf } from './requests';

/** What is due next, in words for the agent. */
export interface PacketPage {
  /** The packet's id; null when nothing is due. */
  packet: string | null;
  page: number;
  pages: number;
  /** The packets that are due, this one included. */
  remaining: number;
  text: string;
}

export const NOTHING_DUE =
  'Nothing is due: all of this memory has been read as it now stands. Edit no memory file. Tell the person that any findings wait for their review in Winnow.';

const END = 'End of page';
/** For the two lines around a page. */
const FRAME_BYTES = 600;

export function packetPage(due: Packet[], { page, pageBytes }: RequestOf<'readNext'>): PacketPage {
  const [packet] = due;
  if (!packet) return { packet: null, page: 0, pages: 0, remaining: 0, text: NOTHING_DUE };
  const pages = paged(packet.text, pageBytes - FRAME_BYTES);
  const body = pages[page - 1];
  if (body === undefined)
    throw new WinnowError(
      'usage',
      `Packet ${packet.id} has ${count(pages.length, 'page')}, so there is no page ${page}.`,
    );
  const place = `${page} of ${pages.length}`;
  const head = `[Winnow: packet ${packet.id}, page ${place}; ${count(due.length, 'packet')} due. If any of this reply was cut, or its last line does not say "${END}", start again at page 1 with a smaller "pageBytes", such as ${Math.floor(pageBytes / 3_000) * 1_000 || 2_000}.]`;
  const next =
    page < pages.length
      ? `Do not answer yet. For the rest, call read_next again with the same arguments and "page": ${page + 1}.`
      : `That is the whole packet. Answer by calling submit_findings with "packet": "${packet.id}" and your "findings", even if there are none.`;
  const text = `${head}\n\n${body}${body.endsWith('\n') ? '' : '\n'}\n[Winnow: ${END} ${place}. ${next}]`;
  return { packet: packet.id, page, pages: pages.length, remaining: due.length, text };
}

/** Cut at line ends, unless one line fills a page. Bytes follow tokens in every script, which characters do not. */
export function paged(text: string, mostBytes: number): string[] {
  const pages: string[] = [];
  let rest = Buffer.from(text);
  while (rest.length > mostBytes) {
    let end = rest.lastIndexOf('\n', mostBytes - 1) + 1 || mostBytes;
    while (isInsideCharacter(rest.readUInt8(end))) end--;
    pages.push(rest.toString('utf8', 0, end));
    rest = rest.subarray(end);
  }
  return [...pages, rest.toString()];
}

function isInsideCharacter(byte: number): boolean {
  return byte >> 6 === 0b10;
}
