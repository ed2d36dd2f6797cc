// The little English grammar that a new name needs.

const IRREGULAR: Readonly<Record<string, string>> = {
  child: "children",
  criterion: "criteria",
  appendix: "appendices",
};
const UNCOUNTED =
  /\b(?:data|information|equipment|software|hardware|personnel|staff|documentation)$/i;

export const looksPlural = (name: string): boolean => /[^sui']s$/i.test(name);

/** "Statement of Work" takes its ending on the first word. */
function onHeadWord(name: string, inflect: (head: string) => string): string {
  const end = name.search(/ of |$/i);
  return inflect(name.slice(0, end)) + name.slice(end);
}

export const pluralOf = (name: string): string =>
  onHeadWord(name, (head) => {
    const last = /[a-z]*$/i.exec(head)?.[0] ?? "";
    const irregular = Object.entries(IRREGULAR).find(([one]) => one === last.toLowerCase())?.[1];
    if (irregular) return head.slice(0, 1 - last.length) + irregular.slice(1);
    if (looksPlural(head) || UNCOUNTED.test(head)) return head;
    if (/[^aeiouA-Z]y$/.test(head)) return `${head.slice(0, -1)}ies`;
    if (head.endsWith("sis")) return `${head.slice(0, -2)}es`;
    return /(?:[sxz]|[cs]h)$/.test(head) ? `${head}es` : `${head}s`;
  });

export const singularOf = (name: string): string =>
  onHeadWord(name, (head) =>
    looksPlural(head) ? head.replace(/ies$/, "ys").replace(/(?<=ss|x|[cs]h)es$|s$/, "") : head,
  );

export const possessiveOf = (name: string, apostrophe: string): string =>
  name + apostrophe + (looksPlural(name) ? "" : "s");

/** By sound: "a User", "an Heir", "an SLA". */
export function articleFor(name: string): "a" | "an" {
  if (/^[A-Z]{1,3}(?![A-Za-z])|^[^AEIOUa-z\s]{4,}\b/.test(name))
    return /^[AEFHILMNORSX8]/.test(name) ? "an" : "a";
  if (/^(?:uni(?![nm]|d[e])|u[bcfklrstv][aeiou]|uk|eu|ewe|one\b|once)/i.test(name)) return "a";
  return /^(?:[aeiou8]|heir|hono|hones|hour)/i.test(name) ? "an" : "a";
}
