import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment"];

export default [
    { ignores: ["build*/", "dist/"] },
    js.configs.recommended,
    { files: ["**/*.js"], languageOptions: { globals: globals.node } },
    { files: ["tests/web/**"], languageOptions: { globals: globals.browser } },
    ...typescript.config({
        files: ["web/**/*.ts"],
        extends: [typescript.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/explicit-module-boundary-types": "error",
            "no-restricted-properties": [
                "error",
                ...MARKUP_SINKS.map((property) => ({ property, message: "Text must stay text." })),
            ],
        },
    }),
];
