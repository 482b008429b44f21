//! What a device stores of a file: each evening and each person once.

use turnierwart_tournament::import::plan::{Held, ImportPlan, Request};
use turnierwart_tournament::{
    Attendance, Audience, Club, Command, CsvStyle, Event, Export, Format, Id, Name, Outcome,
    Person, Refusal, Roster, Settings, Stamp,
};

use crate::support::records;

/// 6 March 2026, in the evening.
const NOW: i64 = 1_772_820_000_000;
const HEADER: &str = "date,round,player,opponent,result\n";
const MARCH: &str = "2025-03-14,1,Anna Bauer,Dario,2-1\n2025-03-14,2,Dario,Anna Bauer,0-2\n";
const APRIL: &str = "2025-04-11,1,Daro,\"Bauer, Anna [GER]\",2-0\n";

#[derive(Default)]
struct Device {
    events: Vec<Event>,
    roster: Roster,
    seed: u64,
}

impl Device {
    /// Each answer is a part of its question's text, and the label of an option or a date.
    fn plan(&mut self, files: &[&str], answers: &[(&str, &str)]) -> ImportPlan {
        self.seed += 1;
        let held = |event: &Event| Held {
            summary: event.summary_so_far(),
            is_deleted: false,
            is_untouched: event.revision() == 1 && event.finished_at().is_none(),
        };
        let mut request = Request {
            now: NOW,
            seed: Id::new(self.seed),
            people: self.roster.people().to_vec(),
            events: self.events.iter().map(held).collect(),
            taken_ids: self.events.iter().map(Event::id).collect(),
            ..Request::default()
        };
        let files: Vec<_> = files
            .iter()
            .zip(1..)
            .map(|(text, n)| (format!("cube {n}.csv"), text.as_bytes().to_vec()))
            .collect();
        for (asked, answer) in answers {
            let plan = ImportPlan::new(&files, &request, &|_| ());
            let columns = plan.mappings.iter().flat_map(|mapping| &mapping.columns);
            let mut all = plan.questions.iter().chain(&plan.minor_questions).chain(columns);
            let question = all
                .find(|it| it.text.contains(asked))
                .unwrap_or_else(|| panic!("{asked}: {:#?}", plan.questions));
            let value = question
                .options
                .iter()
                .find(|option| option.1 == *answer)
                .map_or(*answer, |it| &it.0);
            request.answers.insert(question.key.clone(), value.to_owned());
        }
        ImportPlan::new(&files, &request, &|_| ())
    }

    /// Returns each evening's note.
    fn import(&mut self, files: &[&str], answers: &[(&str, &str)]) -> Vec<String> {
        let plan = self.plan(files, answers);
        assert!(plan.blocked_by.is_empty() || plan.events.is_empty(), "{}", plan.blocked_by);
        self.events.retain(|event| !plan.replaced.contains(&event.id()));
        self.events.extend(
            plan.events.iter().map(|(id, records)| Event::from_records(*id, records).unwrap()),
        );
        self.roster = self.roster.with(&plan.people);
        plan.evenings.into_iter().map(|evening| evening.note).collect()
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> =
            self.roster.people().iter().map(|it| it.name.to_string()).collect();
        names.sort();
        names
    }

    fn club(&self) -> Club {
        Club::new(self.events.iter().map(Event::summary).collect(), &self.roster)
    }
}

#[test]
fn the_same_file_adds_nothing_and_a_grown_one_only_what_is_new() {
    let mut device = Device::default();
    let (short, grown) = (format!("{HEADER}{MARCH}"), format!("{HEADER}{APRIL}{MARCH}"));
    assert_eq!(device.import(&[&short, &short], &[]), ["", "Twice in these files"]);
    assert_eq!(device.import(&[&short], &[]), ["Here already"]);
    assert_eq!(
        device.import(&[&grown], &[("“Dario” and “Daro”", "One person")]),
        ["Here already", ""]
    );
    assert_eq!(device.names(), ["Anna Bauer", "Dario"]);
    let events: Vec<String> = device.events.iter().map(records).collect();
    assert_eq!(
        events,
        ["2025-03-14 Anna Bauer 2–0, Dario 0–2", "2025-04-11 Anna Bauer 0–1, Dario 1–0"]
    );
    assert!(
        device
            .events
            .iter()
            .all(|it| it.finished_at().is_some() && it.settings().format == Format::Draft)
    );
}

#[test]
fn an_evening_that_was_run_in_the_app_is_recognized_and_other_results_are_asked_about() {
    let people = [(1, "Anna Bauer"), (2, "Bert Koch")]
        .map(|(id, name)| Person::new(Id::new(id), Name::parse(name).unwrap()));
    let stamp = Stamp::utc(NOW - 30 * 86_400_000, 1);
    let mut event = Event::create(
        Settings::suggested("Cube", 2),
        people.iter().map(Person::registration).collect(),
        &[],
        stamp,
    )
    .unwrap();
    event.execute(Command::DrawRound, stamp).unwrap();
    let table = event.rounds()[0].matches()[0].id;
    event.execute(Command::Report(table, Some(Outcome::games(1, 1, 0))), stamp).unwrap();
    event.execute(Command::Finish, stamp).unwrap();
    let own = event.export(Export::Results(CsvStyle::Excel), Audience::default());
    let mut device = Device { events: vec![event], roster: Roster::new(people.to_vec()), seed: 0 };

    assert_eq!(device.import(&[&own], &[]), ["Here already"]);
    let draw = format!("{HEADER}2026-02-05,1,Bert K.,\"Bauer, Anna\",draw\n");
    assert_eq!(device.import(&[&draw], &[("“Bert K.”", "Bert Koch")]), ["Here already"]);
    let other = format!("{HEADER}2026-02-04,1,Bert Koch,Anna Bauer,2-0\n");
    assert_eq!(device.import(&[&other], &[]), ["Here already, with other results"]);
    device.import(&[&other], &[("your event “Cube”", "Yes, replace mine")]);
    assert_eq!(
        device.events.iter().map(records).collect::<Vec<_>>(),
        ["2026-02-04 Anna Bauer 0–1, Bert Koch 1–0"]
    );

    let mut elsewhere = Device::default();
    elsewhere.import(&[&own.replace("Draft", "Sealed")], &[]);
    assert_eq!(
        (elsewhere.events[0].day(), elsewhere.events[0].settings().format),
        (stamp.day(), Format::Sealed)
    );
}

#[test]
fn an_evening_under_way_runs_on_and_is_replaced_by_its_grown_file() {
    let mut device = Device::default();
    let begun = "round,player,opponent,result\n1,A,B,2-0\n1,C,D,2-1\n";
    assert!(device.plan(&[begun], &[]).opens_event);
    assert_eq!(device.import(&[begun], &[]), ["Under way"]);
    assert_eq!(device.import(&[begun], &[]), ["Here already"]);
    device.import(&[&format!("{begun}2,A,C,\n2,B,D,\n")], &[]);
    assert_eq!(
        device.events.iter().map(|it| (it.rounds().len(), it.finished_at())).collect::<Vec<_>>(),
        [(2, None)]
    );
}

#[test]
fn nothing_is_imported_before_the_dates_are_clear() {
    let mut device = Device::default();
    assert_eq!(device.plan(&["Anna 1-0, Bert 0-1"], &[]).blocked_by, "Give the date first");
    let swappable = format!("{HEADER}03/04/2025,1,Anna,Bert,2-0\n");
    assert_eq!(device.plan(&[&swappable], &[]).blocked_by, "Say how the dates are written");
    device.import(&[&swappable], &[("Which comes first", "The month")]);
    assert_eq!(records(&device.events[0]), "2025-03-04 Anna 1–0, Bert 0–1");
}

#[test]
fn final_records_count_for_records_and_trophies_and_not_for_ratings() {
    let mut device = Device::default();
    device.import(
        &["Anna 3–0, Bert 2–1, Mira 1–2, Tom 0–3"],
        &[("When was it played?", "2026-01-09")],
    );
    let (club, event) = (device.club(), &mut device.events[0]);
    let summary = event.summary();
    let anna = club.member(summary.placings[0].person).unwrap();
    assert_eq!((anna.name.first(), anna.record.wins, anna.rating), ("Anna", 3, Club::FIRST_RATING));
    assert_eq!(summary.placings.iter().map(|it| it.trophies).collect::<Vec<_>>(), [1, 0, 0, 0]);
    assert!(club.head_to_head(anna.person).is_empty());
    assert_eq!(event.execute(Command::Reopen, Stamp::utc(NOW, 1)), Err(Refusal::NotInThisMode));
    assert!(event.export(Export::Report, Audience::default()).contains("3–0"));
    let csv = event.export(Export::Results(CsvStyle::Plain), Audience::default());
    assert_eq!(crate::support::read(csv), ["2026-01-09 Anna 3–0, Bert 2–1, Mira 1–2, Tom 0–3"]);
}

#[test]
fn a_corrected_column_a_cut_and_byes_change_the_plan() {
    let mut device = Device::default();
    let csv = "date,round,player,opponent,wins,losses\n2025-03-14,1,A,B,2,0\n2025-03-14,2,A,C,2,0\n2025-03-14,3,B,C,2,0\n";
    device.import(&[csv], &[("wins", "Losses"), ("losses", "Wins"), ("get a bye", "Yes")]);
    assert_eq!(records(&device.events[0]), "2025-03-14 A 1–2, B 2–1, C 3–0");
    let rows = ["1,A,B,2-0", "1,C,D,2-0", "2,A,C,2-0", "2,B,D,2-0", "3,A,B,1-2"]
        .map(|row| format!("2025-04-11,{row}\n"));
    let cut = HEADER.to_owned() + &rows.concat();
    assert_eq!(device.plan(&[&cut], &[]).evenings[0].winners, "B");
    assert_eq!(device.plan(&[&cut], &[("a cut?", "No")]).evenings[0].winners, "A");
}

#[test]
fn a_link_is_remembered_as_a_merge_and_undone_with_the_import() {
    let tom = Person::new(Id::new(1), Name::parse("Tom Lang").unwrap());
    let mut device = Device { roster: Roster::new(vec![tom.clone()]), ..Device::default() };
    let file = |day| format!("{HEADER}2025-03-{day},1,Tom L.,Mira,2-0\n");
    device.import(&[&file(14)], &[("“Tom L.”", "Tom Lang")]);
    assert!(device.plan(&[&file(21)], &[]).questions.iter().all(|it| !it.text.contains("Tom")));
    device.import(&[&file(21)], &[]);
    assert_eq!(device.club().member(tom.id).unwrap().record.wins, 2);

    let ids: Vec<Id> = device.events[0].players().iter().map(|player| player.person).collect();
    let mut attendance = Attendance::default();
    let changes = device.roster.without_unused(&ids, &attendance);
    assert_eq!(changes.into_iter().filter_map(|it| it.1).collect::<Vec<_>>(), [tom]);
    attendance.add_event(&device.events[1]);
    assert_eq!(device.roster.without_unused(&ids, &attendance), []);
}
