import escapeHtml from 'escape-html';

/** Text that is already HTML. */
export interface Markup {
  markup: string;
}

/** `false` and `undefined` give nothing, so that a part can hang on a condition. */
export type Content = Markup | string | false | undefined | Content[];

function markupOf(content: Content): string {
  if (!content) return '';
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return typeof content === 'string' ? escapeHtml(content) : content.markup;
}

/** A template tag that escapes every string put into it. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: parts.map((part, place) => part + markupOf(contents[place])).join('') };
}

/** The first cell of each row is its heading. */
export function table(headings: Content[], rows: Content[][]): Markup {
  const row = ([first, ...rest]: Content[]): Markup =>
    html`<tr>
      <th scope="row">${first}</th>
      ${rest.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}
