import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";

import AdmZip from "adm-zip";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, PHONE, ROOT } from "../support/browser.js";
import { readCsv, run, scratch, serve } from "../support/command.js";
import { finishedRows, simulateInstead } from "../support/participant.js";
import { add, click, downloaded, fitsWindow, openSite, startBuilding } from "../support/site.js";
import { shown } from "../support/study-page.js";
import { fill, openStep as unfold } from "../support/whole-study.js";
import { press } from "../support/study-visits.js";

const HOSTILE = '</script><img src=x> `${1}` "a\\b" & co';

describeInBrowser("the Build page", (suite) => {
  const start = (...given) => startBuilding(suite, ...given);
  const step = (page, number) => page.locator(".step").nth(number - 1);
  const field = (part, label) => part.getByLabel(label, { exact: true }).first();
  const fileIn = (zip, name) => new AdmZip(zip).readAsText(`study/${name}`);

  it("lists every session's link at the study's own address, and copies one", async (t) => {
    const page = await start(t, "Training", PHONE);
    await field(page, "Number of sessions").fill("3");
    await field(page, "The study's address").fill("https://run.pavlovia.org/ana/train/");
    const copies = page.getByRole("button", { name: /^Copy link.*PROLIFIC_PID/ });
    assert.equal(await copies.count(), 3);
    await copies.last().click();
    await shown(page, "Copied");
    assert.ok(await fitsWindow(page));
    await field(page, "Debrief").clear();
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal(
      await field(page, "Debrief").inputValue(),
      "https://run.pavlovia.org/ana/train/?day=3&PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}",
    );
  });

  it("goes from a two-group study to its numbers", async (t) => {
    const page = await start(t, "Two groups");
    await unfold(page, 3);
    await field(step(page, 3), "Load (n)").fill("1, 2");
    await unfold(page, 4);
    await field(step(page, 4), "More questions").fill("How dull was it?");
    await field(page, "Consent form").fill(`A study\n${HOSTILE}`);
    await field(page, "Host").selectOption("Your own server");
    await add(page, "Text");
    await field(step(page, 5), "Text").fill(HOSTILE);
    const folder = scratch();
    new AdmZip((await downloaded(page, "Download the study")).bytes).extractAllTo(folder);

    const { origin, stop } = await serve(folder, "study");
    t.after(() => stop());
    const visitor = await suite.newPage(t);
    await visitor.goto(`${origin}/?PROLIFIC_PID=looks`);
    await shown(visitor, HOSTILE);
    await visitor.addInitScript(simulateInstead);
    const played = [];
    for (const id of ["a", "b"]) {
      await visitor.goto(`${origin}/?PROLIFIC_PID=${id}`);
      played.push(...(await finishedRows(visitor)).filter((row) => row.row_type === "load"));
      await shown(visitor, "Your answers have been saved");
    }
    assert.deepEqual(
      played.map((row) => `${row.condition_frame} ${row.n}`),
      ["control 1", "control 2", "test 1", "test 2"],
    );

    assert.match(await page.innerText("#methods"), /one level of frame \(control, test\)/);
    assert.match(readFileSync(path.join(folder, "study/study.js"), "utf8"), /load_order: "fixed"/);

    await page.getByRole("link", { name: "Analyse", exact: true }).click();
    const files = readdirSync(path.join(folder, "study-data")).filter((name) =>
      name.endsWith(".csv"),
    );
    const texts = files.map((name) => [
      name,
      readFileSync(path.join(folder, "study-data", name), "utf8"),
    ]);
    await page.getByText("Drop your files").waitFor();
    await page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of all) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, texts);
    const table = page.frameLocator("iframe").locator("#task-1 table").first();
    await table.waitFor();
    assert.deepEqual(
      await table.locator("tbody td:nth-child(3)").allTextContents(),
      played.map((row) => row.balanced_accuracy.toFixed(2)),
    );
    await page.getByLabel("Split by load").uncheck();
    const rows = readCsv((await downloaded(page, "Download the table")).bytes);
    assert.match(
      rows.map((row) => row.participant + row.answer_effort_1 + row.answer_effort_2).join(),
      /^a\d\d,b\d\d$/,
    );
  });

  it("shows a task's own errors as they are typed, with its length and methods, through a reload", async (t) => {
    const page = await start(t, { with: "N-back" }, PHONE, { withForecast: true });
    await unfold(page, 1);
    await field(step(page, 1), "Time on screen").fill("0,5 ms");
    await step(page, 1)
      .getByRole("alert")
      .getByText("must be a time from 16 ms to 10 min, but it is 0.5 ms")
      .waitFor();
    assert.ok(await page.getByRole("button", { name: "Download the study" }).first().isDisabled());
    for (const summary of await page.locator("details:not([open]) > summary").elementHandles())
      await summary.evaluate((each) => (each.parentElement.open = true));
    await assertAccessible(page, "html");
    assert.ok(await fitsWindow(page));

    await field(step(page, 1), "Time on screen").fill("");
    await field(step(page, 1), "Gap between items").fill("1000 to 2000");
    await field(step(page, 1), "Blocks").fill("2");
    await page.reload();
    assert.match(await page.innerText("#methods"), /2 blocks.*1000 to 2000 ms/);
    await page.locator("#forecast[data-refining=false]").waitFor();
    const options = JSON.stringify({ blocks: 2, blank_duration: { min: 1000, max: 2000 } });
    const [plan] = JSON.parse(
      run(
        ".",
        "plan",
        "--json",
        "--task",
        "nback",
        "--recipe",
        "--options",
        options,
        "--population",
        "adults",
        "--participants",
        "300",
      ).stdout,
    );
    assert.match(
      await page.innerText("#forecast"),
      new RegExp(
        `${plan.median_minutes.toFixed(1)} min.*reliability ${plan.retest_reliability.toFixed(2)}` +
          `.* same day, and ${plan.retest_other_day.toFixed(2)}`,
      ),
    );
  });

  it("keeps one's own pictures, plays them at once, and packs them for JATOS", async (t) => {
    const page = await start(t, { with: "N-back" }, undefined, { withForecast: true });
    await unfold(page, 1);
    await field(step(page, 1), "Blocks").fill("1");
    await field(step(page, 1), "Material").selectOption("Your own pictures");
    const buffer = readFileSync(`${ROOT}examples/pictures/sun-a.svg`);
    const names = ["my cat.svg", "#2.svg", "é.svg", "d.svg"];
    await page
      .getByLabel("Add picture files")
      .setInputFiles(names.map((name) => ({ name, mimeType: "image/svg+xml", buffer })));
    await page.getByText("4 pictures").first().waitFor();
    await page.waitForFunction(
      () => localStorage.getItem("jspsych-memory:build:media") && !document.querySelector(".error"),
    );
    await page.getByText(/^\s*About \d+ min/).waitFor();
    await page.reload();
    await click(page, "Play step 1");
    await page.frameLocator("iframe").getByText("Items come one at a time").waitFor();
    await page.keyboard.press("Escape");
    await page.locator("iframe").waitFor({ state: "detached" });
    await click(page, "Play the study");
    await page.frameLocator("iframe").getByText("I agree to take part").waitFor();
    await click(page, "Close");
    await field(page, "Host").selectOption("JATOS");
    const { name, bytes } = await downloaded(page, "Download the study");
    const entries = new AdmZip(bytes)
      .getEntries()
      .map(({ entryName }) => entryName.replace(/^[\da-f-]{36}\//, ""));
    assert.deepEqual(
      [name, entries[0], entries.filter((each) => each.startsWith("pictures"))],
      ["study.jzip", "study.jas", ["my_cat", "_2", "é", "d"].map((each) => `pictures/${each}.svg`)],
    );
  });

  it("loses no work to an edit, and says beside the field what it needs", async (t) => {
    const page = await start(t, "Two groups");
    await unfold(page, 3);
    const task = step(page, 3);
    await field(task, "Material").selectOption("Your own words");
    await field(task, "Your words").fill("picture\ncat\ndog\nsun");
    await task.getByLabel('Is "picture" a heading?').selectOption("No: every line is a word");
    await task.getByText('4 words listed, from "picture"').waitFor();

    await field(task, "Material").selectOption("Your own pictures");
    await field(task, "Your pictures").evaluate((box) => {
      const dataTransfer = new DataTransfer();
      for (const name of "abcd") dataTransfer.items.add(new File([name], `${name}.png`));
      box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await task.getByText("could not open these files").waitFor();
    await click(page, "Remove the files");
    await click(page, "Undo");
    assert.equal(await field(task, "Your pictures").inputValue(), "a.png\nb.png\nc.png\nd.png");
    assert.equal(await page.locator(".error").count(), 0);

    await field(task, "Material").selectOption("Built in");
    await field(page, "Several sessions").check();
    await field(page, "Number of sessions").fill("5");
    await field(page, "Several sessions").uncheck();
    await field(page, "What the groups differ in").fill("story");
    await page.reload();
    await field(page, "Several sessions").check();
    await unfold(page, 3);
    await field(task, "Material").selectOption("Your own words");
    assert.deepEqual(
      [
        await field(page, "Number of sessions").inputValue(),
        await field(task, "Your words").inputValue(),
      ],
      ["5", "picture\ncat\ndog\nsun"],
    );

    await click(page, "Remove Grouping 1");
    await page.getByRole("link", { name: /^1\..*story control/ }).click();
    await page.locator(":focus").selectOption("Everyone");
    assert.equal(await page.locator(".messages .error").count(), 1);
  });

  it("previews a question in its own direction, and a second session to its last page", async (t) => {
    const page = await start(t, { with: "N-back" });
    const preview = page.frameLocator("iframe");
    await add(page, "Question");
    await field(step(page, 2), "Question").fill("כמה קשה?");
    await field(step(page, 2), "Answers").fill("קל\n\n\n\nקשה\n");
    await click(page, "Play step 2");
    await preview.getByText("כמה").waitFor();
    const points = await preview
      .locator("li")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    assert.deepEqual(
      [points.length, points[0].left > points[4].left, points[1].width > 44],
      [5, true, true],
    );
    await click(page, "Close");

    await field(page, "Several sessions").check();
    await field(page, "Shortest gap").fill("12");
    await page.addInitScript(simulateInstead);
    await click(page, "Play the study");

    await preview.getByText("Session 1 is done").waitFor();
    const saved = page.waitForEvent("download", (file) =>
      file.suggestedFilename().includes("session-2"),
    );
    await page.getByRole("dialog").getByLabel("Session").selectOption("2");

    assert.equal(readCsv(readFileSync(await (await saved).path())).at(-1).study_session, "2");
    await preview.getByText("YOUR-CODE-2").waitFor();
  });

  it("sets up groups that come at different hours, and draws what each does", async (t) => {
    const page = await start(t, "Two groups", PHONE);
    await field(page, "Several sessions").check();
    await field(page, "Longest gap").fill("36");
    await click(page, "Add a row to Times of day");
    await field(page, "From").fill("8");
    await field(page, "To").fill("10:30");
    await field(page, "Group").selectOption("test");
    await field(page, "Groups").fill("control\nthreat");
    await unfold(page, 4);
    await field(step(page, 4), "Session 1").uncheck();
    await click(page, "Add another way of grouping");
    await page.getByLabel("Only counterbalancing").last().check();
    await field(page, "Completion code of session 2").fill("TWO");
    assert.equal(await page.getByLabel("Replace a dropout after").count(), 0);
    await field(page, "Host").selectOption("Your own server");
    await fill(page, { "Replace a dropout after": 45 });
    await page.reload();

    const paths = await page.locator(".path").allInnerTexts();
    assert.deepEqual(
      paths.map((text) => text.match(/Frame \w+|Session.*|^\d(?=\.)/gm).join(" ")),
      [
        "Frame control Session 1 1 3 Session 2 1 3 4",
        "Frame threat Session 1, 8:00 to 10:30 2 3 Session 2, 8:00 to 10:30 2 3 4",
      ],
    );
    await assertAccessible(page, "html");
    assert.ok(await fitsWindow(page));
    const script = fileIn((await downloaded(page, "Download the study")).bytes, "study.js");
    for (const part of [
      'counterbalancing: ["group"]',
      'local_hours: [{ from: 8, to: 10.5, group: "threat" }]',
      'completion_code: ["YOUR-CODE-1", "TWO"]',
      "redeal_minutes: 45",
    ])
      assert.ok(script.includes(part), part);
  });

  it("takes one's own pictures in place of the examples, and fits each kind of study to them", async (t) => {
    const page = await start(t, "Memorability");
    await unfold(page, 1);
    const buffer = readFileSync(`${ROOT}examples/pictures/sun-a.svg`);
    const files = Array.from({ length: 30 }, (_, at) => ({
      name: `${at}.svg`,
      mimeType: "image/svg+xml",
      buffer,
    }));
    await page.getByLabel("Add picture files").setInputFiles(files);
    await page.getByText("30 pictures listed").waitFor();
    assert.equal(await page.locator(".error").count(), 0);
    await field(page, "Kind of study").selectOption({
      label: "One stream with repeats: confidence ratings",
    });
    assert.match(
      await page.innerText("#methods"),
      /on 6 points .* 60 items was drawn from 30 images/,
    );
    const entries = new AdmZip((await downloaded(page, "Download the study")).bytes).getEntries();
    assert.equal(entries.filter(({ entryName }) => entryName.endsWith(".svg")).length, 30);
  });

  it("shows in each box what the study has", async (t) => {
    const page = await start(t, "Two groups");
    await add(page, "List recall");
    const task = step(page, 5);
    const words = (length) => Array.from({ length }, (_, at) => `w${at}`).join(", ");
    await field(task, "Material").selectOption("Your own words");
    await field(task, "Your words").fill(words(15));
    await field(task, "Kind of study").selectOption({ label: "Study, then test: free recall" });
    for (const lists of ["2", "1"]) await field(task, "Lists").fill(lists);
    await field(task, "Your words").fill(words(36));
    await field(page, "Groups").fill("1. control\n2. test");
    await field(page, "Completion code").fill(
      "https://app.prolific.com/submissions/complete?cc=C1",
    );
    await page.keyboard.press("Tab");
    const boxes = ["Lists", "Groups", "Completion code"].map((label) =>
      field(page, label).inputValue(),
    );
    assert.deepEqual(await Promise.all(boxes), ["3", "control\ntest", "C1"]);
    assert.match(await page.innerText("#methods"), /3 lists of 12/);
  });

  it("saves a study that has a mistake, and opens it with its pictures", async (t) => {
    const page = await start(t, "Your own pictures");
    const buffer = readFileSync(`${ROOT}examples/pictures/sun-a.svg`);
    await page
      .getByLabel("Add picture files")
      .setInputFiles(
        [..."abcd"].map((name) => ({ name: `${name}.svg`, mimeType: "image/svg+xml", buffer })),
      );
    await page.getByText("4 pictures listed").waitFor();
    await field(page, "Your pictures").fill("a.svg\nmissing.svg");
    const { name, bytes } = await downloaded(page, "Save it unfinished");
    assert.equal(name, "unfinished-study.zip");

    const later = await openSite(suite, t, "build.html");
    await later
      .getByLabel("Open a study's zip")
      .setInputFiles({ name, mimeType: "application/zip", buffer: bytes });
    await unfold(later, 1);
    assert.equal(await field(later, "Your pictures").inputValue(), "a.svg\nmissing.svg");
    await field(later, "Your pictures").fill("a.svg\nb.svg");
    const zip = new AdmZip((await downloaded(later, "Download the study")).bytes);
    assert.ok(zip.readFile("study/pictures/d.svg").equals(buffer));
  });

  it("scores the numbers that were typed in a scale's answers", async (t) => {
    const page = await start(t, { with: "N-back" });
    await add(page, "Questionnaire");
    await field(step(page, 2), "Items").fill("1. Sad\n2. Low\n3. Calm (R)");
    await field(step(page, 2), "Answers").fill(
      "0 Not at all\n1 Some days\n2 Most days\n3 Nearly every day",
    );
    await add(page, "Question");
    await field(step(page, 3), "Question").fill("Mood?");
    await field(step(page, 3), "Answers").fill("-12 Bad\n-11\n-10 Less bad");
    const folder = scratch();
    new AdmZip((await downloaded(page, "Download the study")).bytes).extractAllTo(folder);
    await page.addInitScript(simulateInstead);
    await page.goto(`${pathToFileURL(folder)}/study/index.html?PROLIFIC_PID=p1`, {
      waitUntil: "commit",
    });
    await (await page.waitForEvent("download")).saveAs(path.join(folder, "p1.csv"));
    const [row] = run(folder, "score", "p1.csv").rows;
    const [sad, low, calm] = [1, 2, 3].map((item) => Number(row[`answer_survey_${item}`]));
    assert.equal(Number(row.scale_survey), sad + low + (3 - calm));
    assert.match(row.answer_question_1, /^-1[012]$/);
  });

  it("shows a consent form with its link, and goes on only once its box is ticked", async (t) => {
    const page = await start(t, { with: "N-back" }, PHONE);
    await field(page, "Consent form").fill(
      "A study\n\n- **Free** to stop\n- See [our rules](https://localhost/rules)",
    );
    await field(page, "Boxes that must be ticked").fill("I am 18 or over");
    await field(page, "Boxes that may be ticked").fill("You may write to me");
    await add(page, "Text");
    await field(step(page, 2), "Text").fill("# Welcome\n1. Sit down");
    await click(page, "Up step 2");
    const folder = scratch();
    new AdmZip((await downloaded(page, "Download the study")).bytes).extractAllTo(folder);
    await page.goto(`${pathToFileURL(folder)}/study/index.html?PROLIFIC_PID=p1`);
    assert.equal(
      await page.getByRole("link", { name: "our rules" }).getAttribute("target"),
      "_blank",
    );
    await assertAccessible(page);
    await press(page, "I agree to take part");
    await field(page, "I am 18 or over").check();
    await press(page, "I agree to take part");
    await page.getByRole("heading", { name: "Welcome" }).waitFor();
    const row = await page.evaluate("jsPsych.data.get().last(1).values()[0]");
    assert.deepEqual([row.consent_box_1, row.consent_optional_1], [true, false]);
  });

  it("opens what init wrote as the same study, and tells of edits by hand", async (t) => {
    const folder = scratch();
    run(folder, "init", "study", "--template", "memorability", "--lang", "fr");
    const [script, page] = [
      path.join(folder, "study/study.js"),
      await openSite(suite, t, "build.html"),
    ];
    await page.getByLabel("Open a study's folder").setInputFiles(path.join(folder, "study"));
    const { bytes } = await downloaded(page, "Download the study");
    for (const entry of new AdmZip(bytes).getEntries())
      assert.ok(
        entry.getData().equals(readFileSync(path.join(folder, entry.entryName))),
        entry.entryName,
      );
    assert.equal(await page.getByText("edited by hand").count(), 0);

    writeFileSync(script, fileIn(bytes, "study.js").replace("400", "300"));
    const edited = new AdmZip();
    edited.addLocalFolder(path.join(folder, "study"));
    const open = async (buffer) => {
      await click(page, "Another study");
      await page
        .getByLabel("Open a study's zip")
        .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
    };
    await open(edited.toBuffer());
    await shown(page, "study.js was edited by hand");
    await open(Buffer.from("not a zip"));
    await shown(page, "This is no zip");
    await click(page, "Back to your study");
    assert.equal(await page.locator(".step").count(), 1);

    // The study is in French, so no English example is put in.
    await click(page, "Add a screening question");
    assert.equal(await field(page, "Question").inputValue(), "");
  });

  it("takes up a draft that the first format left in the browser, with its pictures", async (t) => {
    const { blueprint } = JSON.parse(readFileSync(`${ROOT}tests/fixtures/release-2/builder.json`));
    const pool = { kind: "images", sheet: "my a.svg\nmy b.svg\nmy c.svg\nmy d.svg" };
    blueprint.steps = [{ kind: "task", task: "nback", options: {}, pool }];
    const page = await openSite(suite, t, "index.html");
    await page.evaluate(async (draft) => {
      const key = "jspsych-memory:build";
      localStorage.setItem(key, JSON.stringify(draft));
      const request = indexedDB.open("keyval-store");
      request.onupgradeneeded = () => request.result.createObjectStore("keyval");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const files = [..."abcd"].map((name) => [`pictures/my_${name}.svg`, new Blob([name])]);
      const writing = request.result.transaction("keyval", "readwrite");
      writing.objectStore("keyval").put(new Map(files), key);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }, blueprint);
    await page.goto(new URL("build.html", page.url()).href);
    const zip = new AdmZip((await downloaded(page, "Download the study")).bytes);
    assert.deepEqual(
      [..."abcd"].map((name) => zip.readAsText(`study/pictures/my_${name}.svg`)),
      [..."abcd"],
    );
  });

  it("opens a study of the first format, with every kind of part, and it plays for two sessions", async (t) => {
    const page = await openSite(suite, t, "build.html");
    await page
      .getByLabel("Open a study's zip")
      .setInputFiles(`${ROOT}tests/fixtures/release-2/builder.json`);
    const folder = scratch();
    new AdmZip((await downloaded(page, "Download the study")).bytes).extractAllTo(folder);
    const { origin, stop } = await serve(folder, "study");
    t.after(() => stop());
    const visitor = await suite.newPage(t);
    await visitor.addInitScript(simulateInstead);
    for (const day of [1, 2]) {
      await visitor.goto(`${origin}/?id=7&day=${day}&start_over`);
      await finishedRows(visitor);
    }
    const { rows } = run(folder, "score", "study-data", "--level", "item");
    const tested = (task, day) =>
      rows.filter(
        (row) => row.memory_task === task && row.study_session === day && row.task_phase === "test",
      );
    const [first, second] = ["1", "2"].map((day) =>
      tested("continuous-recognition", day).map((row) => row.stimulus),
    );
    const pack = JSON.parse(readFileSync(`${ROOT}languages/es.json`));
    const words = [...pack.words, ...pack.more_words];
    assert.ok(
      second.length === 20 && second.every((word) => words.includes(word) && !first.includes(word)),
    );
    const [day1] = run(folder, "score", "study-data").rows.filter(
      (row) => row.memory_task === "nback",
    );
    assert.deepEqual(
      [tested("nback", "2")[0].n, tested("flashback", "1").length, day1.study_checks],
      [day1.next_n, 0, "1"],
    );
    assert.ok(Number(day1.study_bonus) > 0 && day1.answer_mood !== "");
  });
});
