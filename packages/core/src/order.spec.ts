import { tally, times } from "../../../tests/support/labels";
import { orderOf } from "./order";

it.each([2, 3, 4, 5, 6])(
  "balances positions and neighbours of %i tasks over numbered participants",
  (size) => {
    const orders = times(2 * size, (number) =>
      orderOf(size, "latin-square", String(number + 1), "s"),
    );
    const positions = tally(orders.flatMap((order) => order.map((task, at) => `${task} at ${at}`)));
    const neighbours = tally(
      orders.flatMap((order) => order.slice(1).map((task, at) => `${order[at]}, ${task}`)),
    );
    expect(positions).toEqual(Array(size * size).fill(2));
    expect(neighbours).toEqual(Array(size * (size - 1)).fill(2));
  },
);

it.each(["random", "latin-square"] as const)(
  "uses all six %s orders of three tasks about evenly",
  (order) => {
    const counts = tally(times(600, (id) => orderOf(3, order, `p${id}`, `seed ${id}`).join()));
    expect(counts).toHaveLength(6);
    expect(Math.min(...counts)).toBeGreaterThan(70);
  },
);
