import { BadSetting } from "../model/provider/bad-setting.ts";
import { readModelSettings, type ModelSettings } from "../model/provider/settings.ts";
import { InputError } from "./input-error.ts";
import type { Model } from "./types.ts";

/** All that the library takes from the environment. */
const proxyVariables = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name)),
  );

export function settingsFor(model: Model | undefined): ModelSettings {
  const { baseUrl = "", name, apiKey } = model ?? {};
  try {
    // With a key and no address, the settings would fall back to a hosted model.
    const settings =
      URL.canParse(baseUrl) &&
      readModelSettings({
        ...proxyVariables(),
        OPENAI_BASE_URL: baseUrl,
        VERBATIM_MODEL: name,
        OPENAI_API_KEY: apiKey,
      });
    if (settings) return settings;
  } catch (error) {
    if (!(error instanceof BadSetting)) throw error;
    if (error.message.includes("_PROXY")) throw new InputError("option", error.message);
  }
  throw new InputError(
    "option",
    "model needs a name, a baseUrl such as http://127.0.0.1:8080/v1, and no spaces in its apiKey.",
  );
}
