const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Values in the URL are percent-encoded already, but for these few, so no shell finds anything to act on. */
const quoted = (url: string): string => `'${url.replace(/['!()*]/g, percent)}'`;

/** The key is left to a variable, so that the line can be shown and passed on. */
export function curlLine(url: string, saveAs?: string): string {
  // Without -g, curl takes the brackets of an IPv6 host for a pattern.
  const command = url.includes('[') ? 'curl -g' : 'curl';
  const options = saveAs ? `--fail -o ${saveAs}` : "-H 'Accept: application/json'";
  return `${command} --compressed -H "X-API-Key: $KEY" ${options} ${quoted(url)}`;
}
