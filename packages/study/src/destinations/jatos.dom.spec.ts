import { jatos } from "./jatos";

/** After jatos.js: a change is a JSON Patch, sent over the batch channel. */
function mockJatos({ isOpen = true } = {}) {
  const [data, sent] = [{}, []];
  function add(path, value) {
    if (!isOpen) return Promise.reject("Can't send batch session patch. No open batch channel");
    sent.push(value);
    const [, name, end] = path.split("/");
    if (end === "-") data[name].push(value);
    else data[name] = copyOf(value);
    return Promise.resolve();
  }
  const copyOf = (value) => value && JSON.parse(JSON.stringify(value));
  const batchSession = {
    get: (name) => copyOf(data[name]),
    add,
    set: (name, value) => add(`/${name}`, value),
  };
  window.jatos = { onLoad: (callback) => callback(), batchSession };
  return sent;
}

const turnOf = (person) => jatos().takeTurn({ study: "s", person });

it("sends only the new person, and remembers each turn", async () => {
  const sent = mockJatos();
  const turns = [];
  for (const person of "abcb") turns.push(await turnOf(person));
  expect(turns).toEqual([0, 1, 2, 1]);
  expect(sent).toEqual([["a"], "b", "c"]);
});

it("names the WebSocket when the channel stays closed", async () => {
  jest.useFakeTimers();
  mockJatos({ isOpen: false });
  const refused = expect(turnOf("a")).rejects.toThrow(/No open batch channel.*WebSocket/);
  await jest.runAllTimersAsync();
  await refused;
});
