export interface RecruiterSetup {
  /** The lines of `study.js` that name it. */
  options: string;
  /** What the researcher has to put in `study.js`. */
  needs: string;
  /** Says what to do with the study's link. */
  handOver: string;
  query: string[];
}

export const RECRUITERS: Record<string, RecruiterSetup> = {
  prolific: {
    options: `// Delete these two if you do not recruit on Prolific.
prolific: {
  completion_code: "YOUR-COMPLETION-CODE",
  declined_code: "YOUR-NO-CONSENT-CODE",
  redirect: !pilot,
},
ask_id: !pilot,`,
    needs: " and Prolific codes",
    handOver: "Give Prolific this study URL",
    query: [
      "PROLIFIC_PID={{%PROLIFIC_PID%}}",
      "STUDY_ID={{%STUDY_ID%}}",
      "SESSION_ID={{%SESSION_ID%}}",
    ],
  },
  sona: {
    options: `recruiter: study.sona({
  // SONA shows this as the client-side completion URL, once it has the study's link.
  completion_url: "https://YOUR-SITE.sona-systems.com/webstudy_credit.aspx?survey_code=XXXX",
  redirect: !pilot,
}),`,
    needs: " and SONA's completion URL",
    handOver: "Give SONA this study URL",
    query: ["id=%SURVEY_CODE%"],
  },
  link: {
    options: `// The parameter that your recruiter puts the id in. In place of a code, it may want a completion_url.
recruiter: study.link({ id_parameter: "id", completion_code: "YOUR-COMPLETION-CODE" }),`,
    needs: " and your recruiter's parameter and code",
    handOver: "Have your recruiter add each person's id to this link",
    query: ["id="],
  },
  none: { options: "ask_id: true,", needs: "", handOver: "Send people this link", query: [] },
};
