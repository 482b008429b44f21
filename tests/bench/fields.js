// Simulated events of any size, as the files that docs/storage.md describes.
const FIRST_NAMES = ["Anna", "Bert", "Dario", "Emma", "Finn", "Ida", "Jörg", "Lena", "Mira", "Noah", "Tom", "Zoë"];
const SYLLABLES = ["ba", "del", "fin", "ger", "hau", "ko", "lin", "mei", "ner", "ro", "stein", "tal", "wei"];
const START = Date.UTC(2025, 0, 3, 18);
const DAY = 86_400_000;

const hex = (number) => number.toString(16).padStart(16, "0");

function nameOf(number) {
  const digits = [...Math.floor(number / FIRST_NAMES.length + SYLLABLES.length).toString(SYLLABLES.length)];
  const last = digits.map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)]).join("");
  return { first: FIRST_NAMES[number % FIRST_NAMES.length], last: last[0].toUpperCase() + last.slice(1) };
}

/** Neighbours by points meet, and 5 % draw. While `isOpen`, the last round has no results. */
function play({ players, rounds, isOpen, seed }) {
  const random = () => (seed = (seed * 48_271 + 1) % 2_147_483_647) / 2_147_483_647;
  const points = Array(players).fill(0);
  return Array.from({ length: rounds }, (_, round) => {
    const order = points.map((sum, player) => [sum + random(), player]).sort((a, b) => b[0] - a[0]);
    return Array.from({ length: players / 2 }, (_, table) => {
      const pair = [order[2 * table][1], order[2 * table + 1][1]];
      if (isOpen && round === rounds - 1) return { pair };
      const games = random() < 0.05 ? [1, 1, 1] : [[2, 0, 0], [2, 1, 0], [1, 2, 0], [0, 2, 0]][Math.floor(random() * 4)];
      pair.forEach((player, side) => (points[player] += games[side] === 2 ? 3 : games[2]));
      return { pair, games };
    });
  });
}

/** One entry for each result, as on a real evening. Events of one `number` are copies of each other. */
function journal({ players, rounds, isOpen = true, number = 1, people = players, name = nameOf, title = `Event ${number}` }) {
  const entries = [];
  const add = (...facts) => entries.push({ id: hex(number * 2 ** 24 + entries.length), at: START + number * DAY + entries.length, facts });
  const settings = { title, mode: "swiss", format: "constructed", best_of: "three", floor: "0.33", rounds, cut: 8 };
  const options = { across_pods: false, look_ahead: true, last_round_by_rank: false, cut_by_seats: false, seed_in_order: false };
  const registrations = Array.from({ length: players }, (_, player) => {
    const person = (player + number) % people;
    return { registered: { player, person: hex(person + 1), name: name(person), lot: player } };
  });
  add({ created: { ...settings, ...options, round_minutes: 50, cut_minutes: 50 } }, ...registrations);
  play({ players, rounds, isOpen, seed: number }).forEach((matches, round) => {
    const tables = matches.map(({ pair }, table) => ({ number: table + 1, players: pair, reason: "same_points" }));
    add({ round_drawn: { seed: hex(round), tables, byes: [], proven_best: true } });
    for (const { pair, games } of matches) {
      if (games) add({ reported: { of: { round: { swiss: round + 1 }, players: pair }, outcome: games.join("-") } });
    }
  });
  return { id: entries[0].id, entries, add };
}

export function eventFile(field) {
  const { id, entries } = journal(field);
  return JSON.stringify({ format: "turnierwart-event", version: 1, id, hands_over: true, entries });
}

export function resultsCsv(field) {
  const name = (player) => Object.values(nameOf(player)).join(" ");
  const rows = play({ ...field, isOpen: true, seed: 1 }).flatMap((matches, round) =>
    matches.map(({ pair, games = ["", "", ""] }) => [round + 1, ...pair.map(name), ...games].join()),
  );
  return ["round,player,opponent,wins,losses,draws", ...rows].join("\n");
}

const DECKS = [["WU", "Blink"], ["UR", "Storm"], ["BG", "Rock"], ["Rg", "Burn"], ["RG", "Ramp"], ["UB", "Reanimator"], ["WB", "Tokens"], ["WUr", "Control"], ["G", "Elves"]];

/** A club's past: finished evenings of one series, with decks. Eight play, out of sixty people. */
export function clubBackup(evenings, { players = 8, people = 60, name = nameOf } = {}) {
  const roster = Array.from({ length: people }, (_, person) => ({ id: hex(person + 1), name: name(person), aliases: [], removed: false }));
  const events = Array.from({ length: evenings }, (_, index) => {
    const number = index + 1;
    const { id, entries, add } = journal({ players, rounds: 3, isOpen: false, number, people, name, title: `Friday Cube ${number}` });
    const decks = entries[0].facts.slice(1).map(({ registered: { person, player } }) => {
      const [colours, archetype] = DECKS[(player * 2 + number * number) % DECKS.length];
      return { deck: { person, deck: { colours, archetype } } };
    });
    const notes = [{ series: "Friday Cube" }, { cube: { name: "Vintage" } }, { prizes: { per_win: { packs: 1, for_everyone: 1 } } }, ...decks];
    add("finished");
    add(...notes.map((noted) => ({ noted })));
    return { id, marks: { set_aside: false, example: false, deleted: false }, entries };
  });
  return JSON.stringify({ format: "turnierwart-backup", version: 2, people: roster, saves: [], events });
}
