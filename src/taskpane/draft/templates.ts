/// <reference types="webpack/module" />
import { openTemplates, type Templates } from "../../features/draft/templates.ts";

const files = import.meta.webpackContext("../../../templates", { regExp: /^\.\/.*\.yaml$/ });

export const templates: Templates = openTemplates((file) => String(files(`./${file}`)));
