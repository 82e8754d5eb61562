import type { SetupField, SetupValues } from "./hosts";
import { Code, entry, literal } from "./source";

export interface RecruiterSetup {
  title: string;
  details: SetupField[];
  /** The lines of `study.js` that name it. */
  options(detail: SetupValues): string;
  /** What the researcher has to put in `study.js`. */
  needs: string;
  /** Says what to do with the study's link. */
  handOver: string;
  query(detail: SetupValues): string[];
}

const COMPLETION_CODE = {
  name: "completion_code",
  label: "Completion code",
  placeholder: "YOUR-COMPLETION-CODE",
};
const SCREENED_CODE = {
  name: "screened_code",
  label: "Code for someone who is screened out, if any",
};
const redirect = new Code("!pilot");

export const valuesOf = (
  { details }: Pick<RecruiterSetup, "details">,
  detail: SetupValues,
): Record<string, string | undefined> =>
  Object.fromEntries(details.map(({ name }) => [name, detail(name)]));

export const RECRUITERS: Record<string, RecruiterSetup> = {
  prolific: {
    title: "Prolific",
    details: [
      COMPLETION_CODE,
      {
        name: "declined_code",
        label: "Code for someone who declines",
        placeholder: "YOUR-NO-CONSENT-CODE",
      },
      SCREENED_CODE,
    ],
    options(detail) {
      return (
        "// Delete these two if you do not recruit on Prolific.\n" +
        `${entry("prolific", { ...valuesOf(this, detail), redirect })},\nask_id: !pilot,`
      );
    },
    needs: " and Prolific codes",
    handOver: "Give Prolific this study URL",
    query: () => [
      "PROLIFIC_PID={{%PROLIFIC_PID%}}",
      "STUDY_ID={{%STUDY_ID%}}",
      "SESSION_ID={{%SESSION_ID%}}",
    ],
  },
  sona: {
    title: "SONA",
    details: [
      {
        name: "completion_url",
        label: "SONA's client-side completion URL",
        placeholder: "https://YOUR-SITE.sona-systems.com/webstudy_credit.aspx?survey_code=XXXX",
      },
    ],
    options(detail) {
      return (
        "// SONA shows this as the client-side completion URL, once it has the study's link.\n" +
        `recruiter: study.sona(${literal({ ...valuesOf(this, detail), redirect })}),`
      );
    },
    needs: " and SONA's completion URL",
    handOver: "Give SONA this study URL",
    query: () => ["id=%SURVEY_CODE%"],
  },
  link: {
    title: "Another recruiter",
    details: [
      { name: "id_parameter", label: "The link's parameter that holds the id", placeholder: "id" },
      COMPLETION_CODE,
      SCREENED_CODE,
    ],
    options(detail) {
      return (
        "// The parameter that your recruiter puts the id in. In place of a code, it may want a completion_url.\n" +
        `recruiter: study.link(${literal(valuesOf(this, detail))}),`
      );
    },
    needs: " and your recruiter's parameter and code",
    handOver: "Have your recruiter add each person's id to this link",
    query: (detail) => [`${encodeURIComponent(detail("id_parameter")!)}=`],
  },
  none: {
    title: "None: people type an id",
    details: [],
    options: () => "ask_id: true,",
    needs: "",
    handOver: "Send people this link",
    query: () => [],
  },
};
