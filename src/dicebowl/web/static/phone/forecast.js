// Whose throw comes after those that the server has not yet seen. The server checks each entry again.

/** @param {string} [text] */
const numbers = (text, separator = " ") => (text ? text.split(separator).map(Number) : []);

/** Where the server last said that the table was. @param {TableState} state @param {TableFacts} facts @returns {Position} */
export function positionOf(state, facts) {
  const players = (facts.states ? facts.states.split(" ") : []).map((each) => numbers(each, ":"));
  return {
    throws: state.throws,
    due: state.turn ? numbers(facts.upcoming) : [],
    present: numbers(facts.present),
    drawingOf: Object.fromEntries(players.map(([player, drawing]) => [player, drawing])),
    states: Object.fromEntries(players.map(([, drawing, number]) => [drawing, number])),
  };
}

/** @param {Position} position @returns {Position} */
export function passed(position) {
  const { due, present } = position;
  const next = present[(present.indexOf(due[0]) + 1) % present.length];
  return { ...position, due: due.length > 1 ? due.slice(1) : [next] };
}

/** `steps` are the referee's rulings, by state and face. @param {Position} position @param {Fell} fell @param {Steps} steps */
export function thrown(position, fell, steps) {
  const drawing = position.drawingOf[position.due[0]];
  const [state, again] = steps[position.states[drawing]]?.[fell.dice?.[0] - 1] ?? [position.states[drawing], false];
  const after = { ...position, throws: position.throws + 1, states: { ...position.states, [drawing]: state } };
  return again ? after : passed(after);
}
