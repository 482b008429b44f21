//! A new event: who plays, and how.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Format, Mode, Person, Settings, suggest};

use super::form::Form;
use crate::features::{roster, rounds, settings};
use crate::platform::system;
use crate::route::{self, Route, Tab};
use crate::store::{self, Local, Session, people};
use crate::text::{self, setup as words};
use crate::ui::{self, Kind, Page, notice};

/// What the organizer has set. Mode, rounds and cut follow the field until they are touched.
#[derive(Clone)]
struct Wishes {
    settings: Settings,
    mode: Option<Mode>,
    rounds: Option<usize>,
    cut: Option<usize>,
}

impl Wishes {
    fn for_field(&self, pods: &[usize]) -> Settings {
        let players = pods.iter().sum();
        // An empty form shows the usual evening.
        let suggested = Settings::suggested("", if players < 2 { 8 } else { players });
        let mut settings = self.settings.clone();
        let by_pods =
            (pods.len() > 1).then(|| suggest::rounds_for_pods(pods, settings.across_pods));
        settings.mode = self.mode.unwrap_or(suggested.mode);
        settings.rounds = self.rounds.or(by_pods).unwrap_or(suggested.rounds);
        settings.cut = self.cut.unwrap_or(suggested.cut);
        settings
    }

    fn take(&mut self, shown: &Settings, new: Settings) {
        self.mode = Some(new.mode).filter(|&mode| mode != shown.mode).or(self.mode);
        self.rounds = Some(new.rounds).filter(|&rounds| rounds != shown.rounds).or(self.rounds);
        self.cut = Some(new.cut).filter(|&cut| cut != shown.cut).or(self.cut);
        self.settings = new;
    }
}

/// With an earlier event, the form starts from its settings and players.
pub fn setup(earlier: Option<Session>) -> AnyView {
    let is_ready = Memo::new(|_| people::is_loaded());
    (move || is_ready.get().then(|| untrack(|| form(earlier)))).into_any()
}

fn form(earlier: Option<Session>) -> AnyView {
    let (wishes, players) =
        earlier.map_or_else(|| (fresh_wishes(), Vec::new()), |s| s.peek(same_again));
    let title = RwSignal::new(wishes.settings.title.clone());
    let (wishes, players) = (RwSignal::new(wishes), RwSignal::new(players));
    let count = Memo::new(move |_| players.read().len());
    let split = RwSignal::new(Vec::<usize>::new());
    let is_draft = Memo::new(move |_| wishes.read().settings.format == Format::Draft);
    let pods = Memo::new(move |_| match (split.get(), count.get()) {
        (split, count) if split.len() < 2 || !is_draft.get() => vec![count],
        (split, count) if split.iter().sum::<usize>() == count => split,
        (_, count) => suggest::pods(count),
    });
    let settings = Memo::new(move |_| wishes.read().for_field(&pods.read()));
    let form = Form {
        settings,
        change: Callback::new(move |new| {
            let shown = settings.get_untracked();
            wishes.write().take(&shown, new);
        }),
        has_pods: Memo::new(move |_| pods.read().len() > 1).into(),
    };
    // The suggested name follows the format; a typed one stays.
    Effect::new(move |before: Option<String>| {
        let suggested = suggested_title(settings.read().format);
        if before.is_some_and(|before| before != suggested && before == title.get_untracked()) {
            title.set(suggested.clone());
        }
        suggested
    });
    let start = move || {
        let mut settings = settings.get_untracked();
        settings.title = title.get_untracked();
        start(settings, &players.get_untracked(), &pods.get_untracked());
    };
    let footer = move || match count.get() {
        0 | 1 => super::next_step::blocked(words::pick_two()),
        count => ui::button(Kind::Primary, "", &words::start(count), start),
    };
    let pod_choice =
        move || is_draft.get().then(|| rounds::pod_choice(pods.get(), move |new| split.set(new)));
    let is_ordered =
        Memo::new(move |_| settings.with(|s| s.mode == Mode::Knockout && s.seed_in_order));
    let mut plan = form.basics();
    plan.extend([pod_choice.into_any(), ui::fold(words::more_options(), form.details())]);
    let columns = view! {
        <div class="columns">
            <div class="stack">
                {ui::text_field(words::name(), title)}
                {ui::section(text::common::players(), vec![roster::picker(players, is_ordered.into())])}
            </div>
            {ui::section(words::plan(), plan)}
        </div>
    };
    Page {
        footer: Some(footer.into_any()),
        class: "wide",
        ..Page::under(Route::Events, text::events::new_event())
    }
    .show(vec![columns.into_any()])
}

fn suggested_title(format: Format) -> String {
    words::default_name(system::format_weekday(system::now()), format.label())
}

fn fresh_wishes() -> Wishes {
    let mut settings = Settings::suggested(&suggested_title(Format::Draft), 8);
    settings.round_minutes = settings::round_minutes();
    settings.cut_minutes = settings.round_minutes;
    Wishes { settings, mode: None, rounds: None, cut: None }
}

fn same_again(event: &Event) -> (Wishes, Vec<Person>) {
    let settings = event.settings().clone();
    // What was merely suggested then is suggested anew, for today's field.
    let suggested = Settings::suggested("", event.players().len());
    let mut wishes = Wishes { settings: suggested.clone(), mode: None, rounds: None, cut: None };
    wishes.take(&suggested, settings);
    let roster = people::roster().read_untracked();
    let mut players: Vec<Person> = Vec::new();
    let mut seen = std::collections::BTreeSet::new();
    for player in event.players() {
        let known = roster.find(player.person).cloned();
        let person = known.unwrap_or_else(|| Person::new(player.person, player.name.clone()));
        players.extend(seen.insert(person.id).then_some(person));
    }
    (wishes, players)
}

fn start(settings: Settings, players: &[Person], pods: &[usize]) {
    let registrations = players.iter().map(Person::registration).collect();
    match Event::create(settings, registrations, pods, store::stamp()) {
        Ok(event) => {
            roster::remember(players);
            route::replace(Route::Event(Session::create(event, Local::default()).id, Tab::Round));
        }
        Err(refusal) => notice::error(&refusal.message(text::language())),
    }
}
