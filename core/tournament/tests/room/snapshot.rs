use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use turnierwart_tournament::snapshot::*;
use turnierwart_tournament::{Language, search_key};

/// Frozen: every later release must read it.
const VERSION_1: &str = include_str!("players-link-v1.txt").trim_ascii();
const PAGE: &str = "https://some-cube-club.github.io/turnierwart/table/";

fn entrant(name: &str, record: [u16; 3], rank: u16) -> Entrant {
    Entrant { name: name.into(), record, rank }
}

fn hour(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 3600 % 24, seconds / 60 % 60)
}

fn fragment_of(bytes: &[u8]) -> String {
    format!("1.{}x", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 1)))
}

/// Names of seven letters from this alphabet, at random tables, in pods of `pod` players.
fn round(players: u16, pod: usize, alphabet: &str) -> Snapshot {
    let (mut random, letters) =
        (ChaCha8Rng::seed_from_u64(1), alphabet.chars().collect::<Vec<_>>());
    let mut somebody = |rank| {
        let name: String =
            (0..7).map(|_| letters[random.next_u32() as usize % letters.len()]).collect();
        entrant(&name, [rank % 3, 2 - rank % 3, 0], rank)
    };
    let tables: Vec<_> = (1..=players / 2)
        .map(|table| Place::Table(table, [somebody(2 * table - 1), somebody(2 * table)]))
        .collect();
    let group = |(places, number): (&[Place], u32)| Group {
        label: format!("Pod {number}"),
        time: Time::EndsAt(1_772_826_600),
        places: places.to_vec(),
    };
    let groups = tables.chunks(pod / 2).zip(1..).map(group).collect();
    Snapshot {
        title: "Friday Cube 42".into(),
        taken_at: 1_772_823_600,
        part: String::new(),
        groups,
    }
}

#[test]
fn the_frozen_link_opens_whole_and_is_written_the_same() {
    let snapshot = Snapshot::from_fragment(VERSION_1).unwrap();
    let places = vec![
        Place::Table(2, [entrant("Jörg", [1, 0, 0], 1), entrant("<i>Bert</i>", [0, 0, 1], 3)]),
        Place::Bye(entrant("美咲", [1, 0, 0], 2)),
        Place::NoMatch(entrant("Tom", [0, 1, 0], 4)),
    ];
    let seats = vec![Place::Seat(1, entrant("Mira", [0; 3], 0))];
    let groups = vec![
        Group { label: "Round 2".into(), time: Time::EndsAt(1_772_826_600), places },
        Group { label: "Pod 2".into(), time: Time::Paused, places: seats },
        Group { label: "Pod 3".into(), time: Time::Untimed, places: Vec::new() },
    ];
    let title = "Friday <b>Cube</b>".into();
    assert_eq!(snapshot, Snapshot { title, taken_at: 1_772_823_600, part: String::new(), groups });
    assert_eq!(Snapshot::from_fragment(&snapshot.link("")[1..]).as_ref(), Ok(&snapshot));
    let ranked: Vec<_> = snapshot.standings().iter().map(|one| one.name.as_str()).collect();
    assert_eq!(ranked, ["Jörg", "美咲", "<i>Bert</i>", "Tom"]);
    assert_eq!(
        snapshot.text(Language::German, &hour),
        "Friday <b>Cube</b>\nRound 2, bis 19:50\n2: Jörg – <i>Bert</i>\nFreilos: 美咲\nTom: #4, 0–1\nPod 2\n1: Mira\nPod 3"
    );
}

#[test]
fn a_link_that_cannot_be_read_says_why() {
    assert_eq!(Snapshot::from_fragment(""), Err(LinkError::Empty));
    for length in 1..VERSION_1.len() {
        assert_eq!(Snapshot::from_fragment(&VERSION_1[..length]), Err(LinkError::Damaged));
    }
    assert_eq!(Snapshot::from_fragment("2.anything"), Err(LinkError::TooNew));
    assert_eq!(
        Snapshot::from_fragment(&fragment_of(&vec![0; 5_000_000])),
        Err(LinkError::TooLarge)
    );
    assert!(Snapshot::from_fragment(&format!("{VERSION_1}).")).is_ok());
}

#[test]
fn a_mutated_link_is_refused_or_unchanged_and_a_forged_one_never_panics() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let mut mutated = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..=random.next_u32() % 3 {
            let (at, byte) = (random.next_u32() as usize % bytes.len(), random.next_u32() as u8);
            match random.next_u32() % 3 {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => _ = bytes.remove(at),
            }
        }
        bytes
    };
    let original = Snapshot::from_fragment(VERSION_1).unwrap();
    let packed = URL_SAFE_NO_PAD.decode(&VERSION_1[2..VERSION_1.len() - 1]).unwrap();
    let unpacked = decompress_to_vec_zlib(&packed).unwrap();
    let mut forgeries_read = 0;
    for _ in 0..3000 {
        if let Ok(read) =
            Snapshot::from_fragment(&String::from_utf8_lossy(&mutated(VERSION_1.as_bytes())))
        {
            assert_eq!(read, original);
        }
        if let Ok(forged) = Snapshot::from_fragment(&fragment_of(&mutated(&unpacked))) {
            assert!(forged.standings().len() <= forged.entrants().count());
            forgeries_read += 1;
        }
    }
    assert!(forgeries_read > 50, "{forgeries_read}");
}

#[test]
fn every_player_is_in_the_code_that_has_their_initials_and_every_code_fits() {
    for alphabet in ["abdeilmnorst", "абвгдеиклмнор", "美咲翔太陽菜蓮結衣大和葵"]
    {
        for players in [8, 32, 200] {
            let snapshot = round(players, 1024, alphabet);
            let [links, texts] = [Wrapping::Link(PAGE), Wrapping::Text(Language::English, &hour)]
                .map(|wrapping| snapshot.codes(&wrapping));
            assert!(links.iter().chain(&texts).all(|code| code.content.len() <= MOST_CODE_BYTES));
            assert!(players > 8 || links.len() == 1 && texts.len() == 1);
            for (_, place, player) in snapshot.entrants() {
                let key = search_key(&player.name);
                let is_theirs = |code: &&Code| {
                    let (first, last) =
                        code.label.split_once(" – ").unwrap_or((&code.label, &code.label));
                    let (first, last) = (search_key(first), search_key(last));
                    key >= first && (key <= last || key.starts_with(&last))
                };
                let [link, text] = [&links, &texts].map(|codes| {
                    match codes.iter().filter(is_theirs).collect::<Vec<_>>()[..] {
                        [code] => code.content.clone(),
                        ref codes => panic!("{}: {codes:?}", player.name),
                    }
                });
                let read = Snapshot::from_fragment(&link[PAGE.len() + 1..]).unwrap();
                assert_eq!(read.entrants().find(|found| found.2 == player).unwrap().1, place);
                assert_eq!(
                    read.standings().len(),
                    if links.len() == 1 { players.into() } else { 0 }
                );
                let opponent = &place.opponent_of(&player.name).unwrap().name;
                assert!(
                    text.lines().any(|line| line.contains(&player.name) && line.contains(opponent))
                );
            }
        }
    }
}

#[test]
fn pods_get_a_code_each() {
    let codes = round(64, 8, "abdeilmnorst").codes(&Wrapping::Link(PAGE));
    let labels: Vec<_> = codes.into_iter().map(|code| code.label).collect();
    assert_eq!(labels, (1..=8).map(|pod| format!("Pod {pod}")).collect::<Vec<_>>());
}

#[test]
fn a_link_needs_a_public_address_and_a_signal() {
    for host in ["localhost", "127.0.0.1", "192.168.1.4", "[::1]", "laptop.local", "app.localhost"]
    {
        assert_eq!(LinkObstacle::of(true, host, true), Some(LinkObstacle::LocalAddress), "{host}");
    }
    assert_eq!(LinkObstacle::of(false, "club.example", true), Some(LinkObstacle::LocalAddress));
    assert_eq!(LinkObstacle::of(true, "club.example", false), Some(LinkObstacle::NoSignal));
    assert_eq!(LinkObstacle::of(true, "club.example", true), None);
}
