import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, Fragment, type ReactNode, useMemo } from 'react';
import './Markdown.css';

const PLAIN_TAGS = new Set('p ul ol li blockquote table thead tbody tr th td strong em s'.split(' '));
const HEADINGS: Record<string, string> = { h1: 'h3', h2: 'h4' };

/** Only inert elements, and no attribute from the text: a link becomes its words. */
function container({ tag, hidden }: Token, children: ReactNode[]): ReactNode {
  if (/^h\d$/.test(tag)) return createElement(HEADINGS[tag] ?? 'h5', null, ...children);
  return createElement(PLAIN_TAGS.has(tag) && !hidden ? tag : Fragment, null, ...children);
}

function leaf(token: Token): ReactNode {
  switch (token.type) {
    case 'inline':
      return render(token.children ?? []);
    case 'code_inline':
      return <code>{token.content}</code>;
    case 'fence':
    case 'code_block':
      return <pre>{token.content}</pre>;
    case 'softbreak':
    case 'hardbreak':
      return <br />;
    case 'hr':
      return <hr />;
    default:
      return token.content;
  }
}

function render(tokens: Token[]): ReactNode {
  const parents: { opener: Token; siblings: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  for (const token of tokens) {
    if (token.nesting === 0) {
      nodes.push(leaf(token));
    } else if (token.nesting === 1) {
      parents.push({ opener: token, siblings: nodes });
      nodes = [];
    } else {
      const parent = parents.pop();
      if (parent) nodes = [...parent.siblings, container(parent.opener, nodes)];
    }
  }
  return createElement(Fragment, null, ...nodes);
}

/** Reports quote memories, which are untrusted, so they are built from tokens and never from HTML. */
export function Markdown({ text }: { text: string }): ReactNode {
  const content = useMemo(() => render(new MarkdownIt({ html: false }).parse(text, {})), [text]);
  return <div className="markdown">{content}</div>;
}
