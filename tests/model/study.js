// The study that the histories drive. These functions are evaluated in the page.

export const TASK_COUNT = 3;
export const ROWS_PER_TASK = 2;
export const CODE = "PAID123";

/** Three tasks of two rows. The first and last end as ours do: a task row, then a results screen. */
export function startStudy(window, { destination, design = "plain" }) {
  const jsPsych = (window.jsPsych = window.initJsPsych());
  const study = window.jsPsychMemoryStudy;
  class Press {
    static info = { name: "press", version: "1", parameters: {}, data: {} };
    trial(display, { task, step }) {
      display.innerHTML = `<p>Task ${task} step ${step}.</p><button>Answer</button><button>Quit</button>`;
      const [answer, quit] = display.querySelectorAll("button");
      answer.addEventListener("click", () => jsPsych.finishTrial({ task, step, ...window.stamp }));
      quit.addEventListener("click", () => jsPsych.abortExperiment());
    }
  }
  const press = (task, step, data) => ({ type: Press, task, step, data });
  const whole = (task, more) => ({
    timeline: [
      {
        name: "memory-task",
        timeline: [press(task, 1), press(task, 2, { row_type: "task", ...more }), press(task, 0)],
      },
    ],
  });
  const post = async (path, fields, signal) => {
    const reply = await window.fetch(`/api/${path}/`, {
      method: "POST",
      body: JSON.stringify(fields),
      signal,
    });
    if (reply.status > 201) throw new Error("Refused");
    return JSON.parse(await reply.text());
  };
  const store = ({ file_name: filename, csv: data }, signal) =>
    post("data", { filename, data, replaces: true }, signal);
  const save = {
    datapipe: study.datapipe({ experiment_id: "exp", url: window.location.origin }),
    // A lab's own, which replaces a file of the same name.
    own: {
      save: async (...parts) => void (await store(...parts)),
      checkpoint: store,
      takeTurn: async (...parts) => (await post("condition", ...parts)).condition,
      remembers_turns: true,
    },
  }[destination];
  // Its rows say what its function was told.
  const told = ({ conditions, session = 0, previous }) =>
    whole(1, {
      next_n: 10 * session,
      told_arm: conditions.arm,
      told_session: session,
      told_n: previous.next_n ?? 0,
    });
  const designed = {
    tasks: [told, [press(2, 1), press(2, 2)], whole(3)],
    conditions: { arm: ["a", "b", "c"] },
    checkpoints: destination === "own",
    bonus: { amount: () => 2 },
    session: design === "sessions" && { parameter: "day" },
  };
  jsPsych.data.addProperties({ drawn: Math.random() });
  void jsPsych.run([
    study.createTimeline(jsPsych, {
      consent: "Consent",
      tasks: [whole(1), [press(2, 1), press(2, 2)], whole(3)],
      debrief: "Debrief",
      save,
      save_time_limit: 1000,
      prolific: { completion_code: "PAID123" },
      ...(design !== "plain" && designed),
    }),
  ]);
}

/** A full disk aborts the transaction. `failing()` is "rows", "all", or anything else for neither. */
export function breakStorage({ prototype }, failing) {
  const { put } = prototype;
  prototype.put = function (...parts) {
    const request = put.apply(this, parts);
    if (failing() === "all" || failing() === this.name)
      request.addEventListener("success", () => request.transaction.error || tryAbort(request));
    return request;
  };
  function tryAbort({ transaction }) {
    if (!transaction.isAborting) Object.assign(transaction, { isAborting: true }).abort();
  }
}

export function look(window) {
  const content = window.document.querySelector("#jspsych-content");
  return {
    text: content?.textContent ?? "",
    buttons: [...(content?.querySelectorAll("button") ?? [])].map((button) => button.textContent),
    rows: window.jsPsych.data
      .get()
      .values()
      .filter((row) => row.step > 0)
      .map(({ task, step, person, serial, study_attempt }) => ({
        task,
        step,
        person,
        serial,
        study_attempt,
      })),
  };
}

export function press(window, [index, stamp]) {
  window.stamp = stamp;
  window.document.querySelectorAll("#jspsych-content button")[index].click();
}
