use turnierwart_tournament::files::{Content, ReadError, read, read_json};
use turnierwart_tournament::limits::{FILE_BYTES, OWN_FILE_BYTES};
use turnierwart_tournament::plans::HandOver;
use turnierwart_tournament::{Command, Event, Export, Relation};

use crate::backups::BACKUP_V1;
use crate::support::*;

const HAND_OVER_V2: &str = include_str!("../samples/hand-over-v2.json");

fn hand_over(text: &str) -> (Event, HandOver) {
    match read(text.as_bytes(), "", STAMP) {
        Ok(Content::Event { event, hand_over: Some(notes), .. }) => (event, notes),
        other => panic!("{other:?}"),
    }
}

#[test]
fn version_2_holds_its_time_and_the_called_draft_and_version_1_neither() {
    let (event, notes) = hand_over(HAND_OVER_V2);
    let sent_at = 1_772_820_900_000;
    assert_eq!(notes.sent_at, Some(sent_at));
    assert_eq!(notes.called_draft.unwrap().left(sent_at), Some(30_000));
    assert_eq!(event.export(Export::HandOver(notes), ENGLISH), HAND_OVER_V2);
    let version_1 = EVENT_V1.replace("\"hands_over\":false", "\"hands_over\":true");
    assert_eq!(hand_over(&version_1).1, HandOver::default());
}

#[test]
fn sending_again_logs_the_hand_over_only_if_it_is_missing() {
    let mut event = event_of(&["Anna", "Bert"]);
    event.execute(Command::DrawRound, STAMP).unwrap();
    let steps = |event: &Event, is_sent_again| {
        HandOver::logged(event.clone(), is_sent_again, STAMP).unwrap().revision() - event.revision()
    };
    let sent = HandOver::logged(event.clone(), false, STAMP).unwrap();
    assert_eq!([steps(&event, true), steps(&sent, true), steps(&sent, false)], [1, 0, 1]);
    assert_eq!((event.relation(&sent), sent.can_undo()), (Relation::Continues, false));
}

#[test]
fn our_own_files_have_a_higher_limit() {
    let mut padded = HAND_OVER_V2.as_bytes().to_vec();
    padded.resize(FILE_BYTES + 1, b' ');
    assert_eq!(open(&padded).unwrap().revision(), 2);
    let mut huge = vec![0; OWN_FILE_BYTES + 1];
    huge[0] = b'{';
    assert_eq!(open(huge).unwrap_err().to_string(), "The file is larger than 256 MiB.");
}

#[test]
fn a_damaged_entry_is_named_by_its_line() {
    let error = open(HAND_OVER_V2.replace("handed_over", "lost")).unwrap_err();
    assert_eq!(error, ReadError::Damaged { detail: "line 3: unknown variant `lost`".into() });
}

#[test]
fn reading_pauses_at_each_entry_and_its_progress_rises_to_the_end() {
    for text in [EVENT_V1, BACKUP_V1] {
        let mut shares = Vec::new();
        let mut note = async |share| shares.push(share);
        let reading = read_json(text, &mut note);
        let mut context = std::task::Context::from_waker(std::task::Waker::noop());
        assert!(Box::pin(reading).as_mut().poll(&mut context).is_ready());
        assert!(shares.is_sorted() && shares.len() > text.matches("\"facts\"").count());
        assert_eq!(shares.last(), Some(&1.0));
    }
}
