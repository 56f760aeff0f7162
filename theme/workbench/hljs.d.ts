// The part of highlight.js that the editor uses. mdBook puts it on every page.

declare const hljs: {
  highlight(language: string, code: string, ignoreIllegals: boolean): { value: string };
};
