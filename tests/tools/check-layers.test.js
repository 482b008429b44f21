import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { scratch } from "./scratch.js";

const SOUND = {
  "main.rs": "mod app; fn main() { platform::crash::install_hook(); app::start(); }",
  "app/mod.rs": "use crate::features::{club, round::Page};",
  "features/mod.rs": "pub mod club; pub mod round;",
  "features/club/mod.rs": "use crate::{state::events, widgets::Avatar}; use web_sys::File;",
  "features/round/mod.rs": "mod table; use self::table::Card;",
  "features/round/table.rs": "use super::Page; use crate::features::round::Page as Again;",
  "widgets/mod.rs": "use crate::ui::Field;",
  "state/mod.rs": "pub mod events;",
  "state/events.rs": "use crate::platform::{database, preferences};",
  "ui/mod.rs": "pub use field::Field;",
  "ui/field.rs": "fn Field() { crate::text::ok(); view! { <input on:change=keep /> } }",
  "platform/mod.rs": "pub mod database;",
  "platform/database.rs": "use web_sys::IdbDatabase; fn open() { window().indexed_db(); }",
  "route.rs": "use crate::platform;",
  "text.rs": "",
};

/** Runs the check on a sound tree with these files added or replaced. */
function check(name, files, ...expected) {
  test(name, (context) => {
    const { status, stderr } = spawnSync("tools/check-layers", [scratch(context, { ...SOUND, ...files })], { encoding: "utf8" });
    assert.deepEqual(stderr.split("\n").filter(Boolean), expected);
    assert.equal(status, expected.length > 0 ? 1 : 0);
  });
}

check("a sound tree passes", {});
check("comments and strings are no imports", {
  "ui/note.rs": `// crate::state::A\n/* crate::state::B */ fn f<'a>(_: &'a str) { ('"', "crate::app::C \\" on:x", r#"" crate::app::D"#); }`,
});
check("a test module's super is its own file", { "features/club.rs": "mod tests { use super::round; }" });

const UP = "widgets/chip.rs:1: widgets may not use features::club, which lies above it";
check("an import may not point up", { "widgets/chip.rs": "use crate::features::club;" }, UP);
check("nor a path in code", { "widgets/chip.rs": "fn f() { crate::features::club::<u8>(); }" }, UP);
check("nor a path through super", { "widgets/chip.rs": "mod tests { use super::super::super::features::club; }" }, UP);
check(
  "nor one line of a grouped import",
  { "state/clock.rs": "use crate::{\n  text,\n  {route, widgets::{self}},\n};" },
  "state/clock.rs:3: state may not use widgets, which lies above it",
);
check("ui knows no state", { "ui/list.rs": "use crate::state::events;" }, "ui/list.rs:1: ui may not use state::events, which lies above it");
check(
  "platform knows neither texts nor routes",
  { "platform/date.rs": "use crate::{route, text};" },
  "platform/date.rs:1: platform may not use route, which lies above it",
  "platform/date.rs:1: platform may not use text, which lies above it",
);
check("a folder outside the layers is named", { "store/mod.rs": "" }, "store/mod.rs:1: store is not a layer");
check(
  "the players' page may keep a name, and not open the database",
  { "players_page/main.rs": "fn f() { window().local_storage();\nwindow().indexed_db(); }" },
  "players_page/main.rs:2: players_page may not use indexed_db",
);

const OTHER = "features/club/mod.rs:1: the feature club may not use the feature round";
check("a feature may not use another", { "features/club/mod.rs": "use crate::features::round::Page;" }, OTHER);
check("nor through super", { "features/club/mod.rs": "fn f() { super::round::open() }" }, OTHER);
check("nor through a renamed import", { "features/club/mod.rs": "use crate::features as all; type P = all::round::Page;" }, OTHER);
check("nor through a glob", { "features/club/mod.rs": "use super::*; type P = round::Page;" }, OTHER);

check(
  "only state reads records and preferences",
  { "app/frame.rs": "use crate::platform::{self, preferences};\nfn f() { platform::database::get() }" },
  "app/frame.rs:1: only state may use platform::preferences",
  "app/frame.rs:2: only state may use platform::database::get",
);
check(
  "siblings form no circle",
  { "state/a.rs": "use super::b;", "state/b/mod.rs": "", "state/b/inner.rs": "use crate::state::c::C;", "state/c.rs": "use super::a;" },
  "state/c.rs:1: a circle: state::a → state::b → state::c → state::a",
);
check(
  "nor one that re-exports hide",
  {
    "ui/mod.rs": "pub use field::Field; pub use sheet::*;",
    "ui/field.rs": "use super::Sheet; pub fn Field() {}",
    "ui/sheet.rs": "use crate::ui::Field; pub fn Sheet() {}",
  },
  "ui/sheet.rs:1: a circle: ui::field → ui::sheet → ui::field",
);
check(
  "storage, audio and files are platform's",
  { "state/a.rs": "use web_sys::{AudioContext, Element};\nfn f(_: web_sys::FileReader) { window().local_storage(); }\nuse rexie;" },
  "state/a.rs:1: only platform may use web_sys::AudioContext",
  "state/a.rs:2: only platform may use web_sys::FileReader",
  "state/a.rs:3: only platform may use rexie",
  "state/a.rs:2: only platform may call local_storage()",
);
for (const event of ["change", "blur", "focusout"]) {
  check(
    `only ui listens to ${event}`,
    { "widgets/name.rs": `fn f() { view! { <input on:${event}:target=keep /> } }` },
    `widgets/name.rs:1: only ui may listen to ${event}; use its fields`,
  );
}
