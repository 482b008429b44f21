use turnierwart_tournament::files::ReadError;
use turnierwart_tournament::{Export, JournalError, Relation};

use crate::support::*;

#[test]
fn version_1_still_opens_and_is_written_as_version_2() {
    let event = open(EVENT_V1).unwrap();
    assert_eq!(event.export(Export::Chat, ENGLISH), include_str!("../samples/chat.txt"));
    assert_eq!(event.export(Export::EventFile, ENGLISH), EVENT_V2);
    assert_eq!(open(EVENT_V2).unwrap().relation(&event), Relation::Same);
}

#[test]
fn it_opens_after_editors_and_messengers_have_had_it() {
    let event = open(EVENT_V1).unwrap();
    let value: serde_json::Value = serde_json::from_str(EVENT_V1).unwrap();
    let forms: [Vec<u8>; 6] = [
        format!("\u{feff}{}", EVENT_V1.replace('\n', "\r\n")).into(),
        format!("\u{feff}{EVENT_V1}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("```json\n{EVENT_V1}```").into(),
        format!("Here it is:\n{EVENT_V1}\nSent from my phone").into(),
        format!("{EVENT_V1}\nSent from my phone").into(),
        serde_json::to_string_pretty(&value).unwrap().into(),
    ];
    for form in forms {
        assert_eq!(open(form).unwrap().relation(&event), Relation::Same);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused_as_truncated() {
    for end in (1..EVENT_V1.trim_end().len()).filter(|&end| EVENT_V1.is_char_boundary(end)) {
        assert_eq!(open(&EVENT_V1[..end]).unwrap_err(), ReadError::Truncated, "at byte {end}");
    }
}

#[test]
fn a_newer_file_is_refused_whatever_it_holds() {
    let file = r#"{"entries": "packed", "version": 3, "format": "turnierwart-event"}"#;
    assert_eq!(open(file).unwrap_err(), ReadError::TooNew { version: 3 });
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    for (bytes, cause) in [
        (&b" \r\n"[..], ReadError::Empty),
        (b"{\"name\": \"deck\"}", ReadError::Foreign),
        (b"4 Lightning Bolt\n", ReadError::Foreign),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06", ReadError::Foreign),
        (b"PK\x03\x04", ReadError::Workbook),
        (b"round,player,opponent,result\n1,J\x81rgen,Bert,2:0", ReadError::Encoding),
    ] {
        assert_eq!(open(bytes).unwrap_err(), cause);
    }
}

#[test]
fn a_journal_with_a_hole_is_refused() {
    let lines: Vec<&str> = EVENT_V1.lines().filter(|line| !line.contains("round_drawn")).collect();
    let error = open(lines.join("\n")).unwrap_err();
    assert!(matches!(error, ReadError::Journal(JournalError::Contradictory { .. })), "{error}");
    let error = open(EVENT_V1.replace("\"2-1-0\"", "\"won\"")).unwrap_err();
    assert!(error.to_string().contains("a result is neither like 2-1-0"), "{error}");
}
