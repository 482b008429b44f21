use turnierwart_tournament::plans::Matching;
use turnierwart_tournament::{Id, Person, Roster};

use crate::device::*;

fn people(first_id: u64, names: &[&str]) -> Vec<Person> {
    names.iter().zip(first_id..).map(|(name, id)| person(id, name)).collect()
}

/// For each stranger: the name, who it could be, and who it is taken to be.
fn check(ours: &[&str], theirs: &[&str], expected: &[(&str, &[&str], Option<&str>)]) {
    let roster = Roster::new(people(1, ours));
    let name = |id: &Id| ours[roster.people().iter().position(|p| p.id == *id).unwrap()];
    let matching = Matching::new(people(100, theirs), &roster);
    assert_eq!(matching.strangers().len(), expected.len());
    for (stranger, &(who, candidates, answer)) in matching.strangers().iter().zip(expected) {
        assert_eq!(stranger.person.name.to_string(), who);
        assert_eq!(stranger.candidates.iter().map(name).collect::<Vec<_>>(), candidates, "{who}");
        assert_eq!(stranger.answer.as_ref().map(name), answer, "{who}");
    }
}

#[test]
fn only_a_first_and_last_name_is_certain() {
    check(
        &["bert meier", "Mira", "Mira Koch", "Tom L.", "Joerg Weiss", "Eva Blau", "Ida"],
        &["Bert Meier", "Mira", "Tom Lang", "Jörg Weiß", "Eva Roth", "Ida", "Uwe"],
        &[
            ("Bert Meier", &[], Some("bert meier")),
            ("Mira", &["Mira", "Mira Koch"], Some("Mira")),
            ("Tom Lang", &["Tom L."], None),
            ("Jörg Weiß", &["Joerg Weiss"], None),
            ("Eva Roth", &[], None),
            ("Ida", &["Ida"], Some("Ida")),
            ("Uwe", &[], None),
        ],
    );
}

#[test]
fn namesakes_on_either_side_are_never_matched_unasked() {
    let anna = "Anna Bauer";
    check(&[anna], &[anna, anna], &[(anna, &[anna], None), (anna, &[anna], None)]);
    check(&[anna, anna], &[anna], &[(anna, &[anna, anna], None)]);
}

#[test]
fn somebody_who_arrives_under_their_own_id_is_no_candidate() {
    let matching = Matching::new(people(1, &["Anni", "Anna"]), &Roster::new(people(1, &["Anna"])));
    assert_eq!((matching.questions().len(), matching.added()), (0, 1));
}

#[test]
fn one_person_answers_one_question_and_the_link_can_be_taken_back() {
    let roster = Roster::new(people(1, &["Anna Bauer"]));
    let theirs = people(100, &["Anna", "Anna B."]);
    let mut matching = Matching::new(theirs.clone(), &roster);
    matching.answer(0, Some(Id::new(1)));
    matching.answer(1, Some(Id::new(1)));
    let linked = roster.with(&matching.records(&roster));
    assert_eq!([100, 101].map(|id| linked.find(Id::new(id)).unwrap().id), [100, 1].map(Id::new));
    assert_eq!(Matching::new(theirs.clone(), &linked).records(&linked), []);
    let anna = linked.find(Id::new(1)).unwrap().clone();
    let merges = anna.merges(|_| None);
    assert_eq!(anna.without(&merges[0]), Some([person(1, "Anna Bauer"), theirs[1].clone()]));
}

#[test]
fn two_people_of_the_roster_are_never_merged() {
    let roster = Roster::new(people(1, &["Anna", "Tom"]));
    let theirs = person(1, "Anna").merged_with(&person(2, "Tom")).merged_with(&person(9, "A."));
    let records = Matching::new(vec![theirs], &roster).records(&roster);
    assert_eq!(records, [person(1, "Anna").merged_with(&person(9, "A."))]);
}

#[test]
fn the_newer_name_wins_whichever_way_it_travels() {
    let old = person(1, "Anna");
    let new = old.clone().renamed(name("Anni"));
    let back = new.clone().renamed(name("Anna"));
    let apart = old.clone().renamed(name("Anna Bauer"));
    let records = |ours: &Person, theirs: &Person| {
        let roster = Roster::new(vec![ours.clone()]);
        Matching::new(vec![theirs.clone()], &roster).records(&roster)
    };
    for (older, newer) in [(&old, &new), (&new, &back)] {
        assert_eq!(records(older, newer), std::slice::from_ref(newer));
        assert_eq!(records(newer, older), []);
    }
    assert_eq!((records(&new, &apart), records(&apart, &new)), (vec![], vec![]));
}
