// Whatever a browser is given must run on a TV of 2020, whose browser was old when
// it was sold: ES2017, and the CSS that every browser had by the end of 2017.
import css from "@eslint/css";
import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

// tsc holds the language's library to ES2017, but knows only today's DOM.
const lateProperties = ["replaceChildren", "toggleAttribute", "ariaLabel", "ariaPressed", "ariaExpanded", "inert", "roundRect", "randomUUID", "requestSubmit", "checkVisibility", "showPopover"];
const lateGlobals = ["AbortController", "AbortSignal", "ResizeObserver", "OffscreenCanvas", "globalThis", "queueMicrotask", "structuredClone"];
const late = "Old TVs lack it.";

export default [
  {
    files: ["**/*.js"],
    ignores: ["eslint.config.js"],
    languageOptions: { ecmaVersion: 2017 },
    rules: {
      ...js.configs.recommended.rules,
      "no-undef": "off", // tsc knows the browser's names
      "no-unused-vars": ["error", { caughtErrors: "none" }], // ES2017 must name what it catches
      "eqeqeq": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", ...lateGlobals.map((name) => ({ name, message: late }))],
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Names and notes stay text." })),
        ...lateProperties.map((property) => ({ property, message: late })),
      ],
    },
  },
  {
    // The app itself needs a recent browser anyway.
    files: ["app/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-globals": "off",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Names and notes stay text." }))],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": ["error", {
        available: 2017,
        // Chromium had these by then, and a browser without them loses nothing that matters.
        allowProperties: ["font-variant-numeric", "object-fit", "outline", "overscroll-behavior", "scrollbar-color", "touch-action", "user-select"],
        // These are far older than the data says.
        allowPropertyValues: {
          "align-items": ["baseline"],
          "align-self": ["stretch"],
          "border-collapse": ["collapse"],
          "flex-direction": ["row-reverse", "column-reverse"],
          "text-align": ["left", "right", "center"],
        },
      }],
      "no-restricted-syntax": [
        "error",
        { selector: "Declaration[property=/^(row-|column-)?gap$/]", message: "Old TVs lack gap. Use margins, or grid-gap in a grid." },
      ],
    },
  },
];
