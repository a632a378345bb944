import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { Exported, Packet } from '@shared/reading';
import { causeOf } from '../../adapters/disk/causes';
import { isWithin } from '../../adapters/disk/root-disk';
import { decode } from '../../engine/documents/encoding';
import { sizeOf } from './reading';

export function refuseExportInto(roots: string[], folder: string): void {
  if (roots.some((root) => isWithin(root, folder)))
    throw new WinnowError('usage', `${folder} is inside the root, where reading never writes. Export elsewhere.`);
}

export function exportPackets(packets: Packet[], folder: string): Exported {
  const files = packets.map((_, index) => path.join(folder, `${String(index + 1).padStart(2, '0')}.md`));
  try {
    fs.mkdirSync(folder, { recursive: true });
    files.forEach((file, index) => fs.writeFileSync(file, packets[index]?.text ?? '', { mode: 0o600 }));
  } catch (error) {
    throw new WinnowError(
      'failed',
      `The packets cannot be saved in ${folder}: ${causeOf(error)}. Choose another place.`,
    );
  }
  return { ...sizeOf(packets), files };
}

/** `-` is standard input. */
export function readAnswerFile(file: string): string {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file === '-' ? 0 : file);
  } catch (error) {
    throw new WinnowError('usage', `${file} cannot be read: ${causeOf(error)}.`);
  }
  const decoded = decode(bytes);
  return 'text' in decoded ? decoded.text : bytes.toString();
}
