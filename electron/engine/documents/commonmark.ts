import MarkdownIt from 'markdown-it';

/** A parser for reading only: every address is kept as it is written. */
export function createParser(): InstanceType<typeof MarkdownIt> {
  // An HTML block would swallow the bullets that agents put right under `<details>`.
  const parser = new MarkdownIt({ html: true }).disable('html_block');
  parser.validateLink = () => true;
  parser.normalizeLink = (address) => address;
  return parser;
}
