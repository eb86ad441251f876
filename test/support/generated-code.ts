/** `count` pieces of source, each made from its index. */
export const series = (count, make, separator = "") => Array.from({ length: count }, (_, i) => make(i)).join(separator);

export const nested = (depth, open, inner, close) => open.repeat(depth) + inner + close.repeat(depth);
