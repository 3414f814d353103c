// Draws a report's Markdown. The library only parses it, and nothing here makes a link, an image or HTML.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { ComponentChildren, VNode } from 'preact';

const drawAll = (tokens: Token[]): ComponentChildren => tokens.map((token) => draw(token as MarkedToken));

const drawRow = (cells: Tokens.TableCell[]): VNode => (
  <tr>
    {cells.map(({ header, tokens, text }) =>
      header && text !== '' ? <th>{drawAll(tokens)}</th> : <td>{drawAll(tokens)}</td>,
    )}
  </tr>
);

function draw(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case 'heading': {
      // The page and the panel have the first two levels.
      const Heading = `h${Math.min(token.depth + 2, 6)}` as 'h3';
      return <Heading>{drawAll(token.tokens)}</Heading>;
    }
    case 'paragraph':
      return <p>{drawAll(token.tokens)}</p>;
    case 'list':
      return (
        <ul>
          {token.items.map((item) => (
            <li>{drawAll(item.tokens)}</li>
          ))}
        </ul>
      );
    case 'table':
      return (
        <table>
          <thead>{drawRow(token.header)}</thead>
          <tbody>{token.rows.map(drawRow)}</tbody>
        </table>
      );
    case 'code':
      return <pre translate={false}>{token.text}</pre>;
    case 'codespan':
      return <code translate={false}>{token.text}</code>;
    case 'strong':
      return <strong>{drawAll(token.tokens)}</strong>;
    case 'text':
      return token.tokens ? drawAll(token.tokens) : token.text;
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

export const Markdown = ({ text }: { text: string }): VNode => (
  <article class="markdown">{drawAll(Lexer.lex(text))}</article>
);
