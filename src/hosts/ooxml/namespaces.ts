export const WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
export const STRICT_WORD_NAMESPACE = "http://purl.oclc.org/ooxml/wordprocessingml/main";

/** Whether an attribute gives WordprocessingML a prefix other than `w`, or makes it the default. */
export const declaresAlias = (name: string, value: string): boolean =>
  (value === WORD_NAMESPACE || value === STRICT_WORD_NAMESPACE) &&
  name.startsWith("xmlns") &&
  name !== "xmlns:w";
