//! Going on without somebody, and taking in a latecomer.

use leptos::prelude::*;
use turnierwart_tournament::Name;
use turnierwart_werewolf::{Action, Phase, Seat, Status};

use super::cover::Cover;
use super::narration::isolated;
use crate::state::notices::use_notices;
use crate::state::werewolf::use_werewolf;
use crate::text::werewolf as words;
use crate::ui::{Hint, Kind, RowButton, Symbol, use_sheet};
use crate::widgets::name_field::NameField;

#[component]
pub fn Attendance(cover: Cover) -> impl IntoView {
    let (game, sheet) = (use_werewolf(), use_sheet());
    let close_round = move || {
        let title = words::close_round();
        sheet.confirm(title, words::close_round_detail(), Kind::Danger, title, move || {
            cover.lower();
            game.send(Action::PhaseTimeout);
        });
    };
    let close_round = matches!(game.public().phase, Phase::Night(_) | Phase::Vote).then(|| {
        view! { <RowButton icon=Symbol::Flag title=words::close_round() on_press=close_round /> }
    });
    let ask_who = move || sheet.open(words::who_leaves(), move || view! { <WhoLeaves cover /> });
    let ask_name = move || sheet.open(words::latecomer(), move || view! { <Latecomer cover /> });
    view! {
        {close_round}
        <RowButton icon=Symbol::Leave title=words::somebody_leaves() on_press=ask_who />
        <RowButton icon=Symbol::Plus title=words::latecomer() on_press=ask_name />
    }
}

#[component]
fn WhoLeaves(cover: Cover) -> impl IntoView {
    let (game, sheet) = (use_werewolf(), use_sheet());
    let entry = move |Seat { id, name, status, .. }| {
        let title = words::leaves(isolated(&name));
        let on_press = move || {
            sheet.confirm(
                &title,
                words::leaves_detail(),
                Kind::Danger,
                words::leave(),
                move || {
                    cover.lower();
                    game.send(Action::Leave(id));
                },
            );
        };
        matches!(status, Status::Alive | Status::Expected)
            .then(|| view! { <RowButton icon=Symbol::Person title=name on_press /> })
    };
    game.public().seats.into_iter().filter_map(entry).collect_view()
}

#[component]
fn Latecomer(cover: Cover) -> impl IntoView {
    let (game, sheet, notices) = (use_werewolf(), use_sheet(), use_notices());
    let typed = RwSignal::new(String::new());
    let on_name = move |name: Name| {
        let name = name.to_string();
        if game.send(Action::Join(name.clone())) {
            cover.lower();
            sheet.close();
            notices.show(words::will_join(isolated(&name)));
        } else {
            typed.set(name);
        }
    };
    view! {
        <NameField query=typed on_name />
        <Hint>{words::latecomer_detail()}</Hint>
    }
}
