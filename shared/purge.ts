import { count } from './wording';

/** What `winnow purge --json` prints. */
export interface Purge {
  /** Those that Winnow's history held and the root no longer does. */
  secrets: number;
  /** The kept copies of files that held them. */
  versions: number;
  /** Files of the root whose secrets stay, there and in the history. */
  stillIn: string[];
  dryRun: boolean;
}

const FILES_NAMED = 5;

export function purgeSummary({ secrets, versions, stillIn, dryRun }: Purge): string {
  const what = `${count(secrets, 'secret')} from ${count(versions, 'kept copy', 'kept copies')} of your files`;
  const done = dryRun ? `This would erase ${what}, for good.` : `Erased ${what}. Undo puts “REDACTED” in their place.`;
  const more = stillIn.length > FILES_NAMED ? ` and ${stillIn.length - FILES_NAMED} more` : '';
  return [
    secrets ? done : 'Winnow’s history holds no secret that has left the root.',
    stillIn.length
      ? `Secrets that are still in the root are kept: redact them first, in ${stillIn.slice(0, FILES_NAMED).join(', ')}${more}.`
      : '',
    'Git history and backups are not touched, so change any secret that was committed or shared.',
  ]
    .filter(Boolean)
    .join(' ');
}
