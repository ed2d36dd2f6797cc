import { english } from "../../locales/english.ts";
import { failureKey } from "../../model/outcome.ts";
import { diagnose } from "../../model/provider/diagnose.ts";
import { announceSending, HOW_TO_SWITCH_ON, modelSettings } from "../model.ts";
import { EXIT, Unfinished, type Report, type Terminal } from "../report.ts";

const LABELS = { ok: "Works", warning: "Note", error: "Fault" };

export async function doctor(terminal: Terminal): Promise<Report> {
  const [settings, t] = [modelSettings(terminal), english()];
  if (!settings) throw new Unfinished(HOW_TO_SWITCH_ON);
  announceSending("made-up text", settings, terminal);
  const outcome = await diagnose(settings);
  if (outcome.kind !== "value") throw new Unfinished(t(`failure.${failureKey(outcome)}`));

  const findings = outcome.value.map((finding) => ({
    ...finding,
    message: t(`doctor.finding.${finding.code}`, finding),
  }));
  const ok = findings.every(({ severity }) => severity !== "error");
  return {
    exit: ok ? EXIT.done : EXIT.refused,
    json: { ok, findings },
    lines: findings.map(({ severity, message }) => `${LABELS[severity]}: ${message}`),
  };
}
