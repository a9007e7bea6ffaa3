/** The page with its script, styles and icon inside it. `recre.site.single_file` adds the rest. */

export function selfContained(html, { script, styles, icon }) {
  // esbuild already escapes the closing tags. This is the one other way to derail an inline script.
  if (script.includes("<!--")) throw new Error("The page's script cannot be inlined");
  return html
    .replace(/<span class="needs-server">.*?<\/span>/gs, "")
    .replace('"icon.svg"', `"data:image/svg+xml;base64,${icon.toString("base64")}"`)
    .replace(/\s*<link rel="(stylesheet|preload)".*|\s*<script .*|\s*<!-- preload -->/g, "")
    .replace("</head>", () => `  <style>${styles}</style>\n  </head>`)
    .replace("</body>", () => `  <script type="module">${script}</script>\n  </body>`);
}
