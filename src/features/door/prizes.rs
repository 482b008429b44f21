use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Note, Prizes, Record};

use crate::state::events::use_session;
use crate::text::door as words;
use crate::ui::{Card, Choice, Hint, Stepper};
use crate::widgets::prize_table::PrizeTable;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    None,
    PerWin,
    ByRecord,
}

#[component]
pub(super) fn PrizeForm() -> impl IntoView {
    let session = use_session();
    let prizes = Memo::new(move |_| session.with(|event| event.prizes().clone()));
    let set = move |prizes: Prizes| _ = session.send(Command::Note(Note::Prizes(prizes)));
    let way = Memo::new(move |_| match prizes.get() {
        Prizes::None => Way::None,
        Prizes::PerWin { .. } => Way::PerWin,
        Prizes::ByRecord(_) => Way::ByRecord,
    });
    let ways = vec![
        (Way::None, words::none()),
        (Way::PerWin, words::per_win()),
        (Way::ByRecord, words::by_record()),
    ];
    let choose = move |way| {
        set(match way {
            Way::None => Prizes::None,
            Way::PerWin => Prizes::PerWin { packs: 1, for_everyone: 0 },
            Way::ByRecord => session.peek(|event| event.prizes_with(None)),
        });
    };
    let per_win = move || match prizes.get() {
        Prizes::PerWin { packs, for_everyone } => (packs, for_everyone),
        _ => (0, 0),
    };
    let stepper = |label: String, value: Signal<u32>, on_change: Callback<u32>| {
        let (value, most) = (move || value.get() as usize, Prizes::MOST_PACKS as usize);
        view! { <Stepper label range=0..=most value on_change=move |packs| on_change.run(packs as u32) /> }
    };
    let for_record = move |record: Record| {
        let change =
            move |packs| set(session.peek(|event| event.prizes_with(Some((record, packs)))));
        let packs = Signal::derive(move || prizes.read().packs(record));
        stepper(words::packs_for(record), packs, Callback::new(change))
    };
    let steppers = move || match way.get() {
        Way::None => Vec::new(),
        Way::PerWin => vec![
            stepper(
                words::packs_per_win().into(),
                Signal::derive(move || per_win().0),
                Callback::new(move |packs| {
                    set(Prizes::PerWin { packs, for_everyone: per_win().1 })
                }),
            ),
            stepper(
                words::packs_for_everyone().into(),
                Signal::derive(move || per_win().1),
                Callback::new(move |for_everyone| {
                    set(Prizes::PerWin { packs: per_win().0, for_everyone })
                }),
            ),
        ],
        Way::ByRecord => session.peek(Event::prize_records).into_iter().map(for_record).collect(),
    };
    view! {
        <Card>
            <Choice legend=words::packs() options=ways value=way on_change=choose />
            {steppers}
        </Card>
        <Show when=move || way.get() != Way::None && session.with(Event::has_started)>
            <PrizeTable />
            <Hint>{words::in_print()}</Hint>
        </Show>
    }
}
