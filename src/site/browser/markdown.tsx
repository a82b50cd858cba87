// dbt's descriptions are Markdown. Elements are made from its tokens, so no text is ever read as HTML.
import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren, VNode } from "preact";

export function Markdown({ text }: { text: string }): VNode {
  try {
    return <div class="markdown">{all(Lexer.lex(text))}</div>;
  } catch {
    // Thousands of nested quotes or lists overflow the stack.
    return <p>{text}</p>;
  }
}

/** A link only for an address that cannot run anything. */
export function SafeLink({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return /^(https?:\/\/|mailto:)/i.test(href) ? <a href={href}>{children}</a> : <span>{children}</span>;
}

function all(tokens: readonly Token[]): ComponentChildren[] {
  return tokens.map((token) => one(token as MarkedToken));
}

function one(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "heading":
      return <h3>{all(token.tokens)}</h3>;
    case "blockquote":
      return <blockquote>{all(token.tokens)}</blockquote>;
    case "strong":
      return <strong>{all(token.tokens)}</strong>;
    case "em":
      return <em>{all(token.tokens)}</em>;
    case "del":
      return <del>{all(token.tokens)}</del>;
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "link":
      return <SafeLink href={token.href}>{all(token.tokens)}</SafeLink>;
    // Showing it would be a request.
    case "image":
      return <SafeLink href={token.href}>{token.text || "image"}</SafeLink>;
    case "list": {
      const items = token.items.map((item) => <li>{all(item.tokens)}</li>);
      return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <table>
          <tr>
            {token.header.map((cell) => (
              <th>{all(cell.tokens)}</th>
            ))}
          </tr>
          {token.rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{all(cell.tokens)}</td>
              ))}
            </tr>
          ))}
        </table>
      );
    case "text":
      return token.tokens ? all(token.tokens) : token.text;
    case "escape":
      return token.text;
    // A table's cell has no other way to break a line.
    case "html":
      return /^<br ?\/?>$/i.test(token.raw) ? <br /> : token.raw;
    case "def":
      return undefined;
    default:
      return token.raw;
  }
}
