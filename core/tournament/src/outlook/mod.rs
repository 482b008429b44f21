//! "Can I draw in?": who makes the cut after a win, a draw or a loss in the last Swiss round.

mod agreements;
mod field;
mod proof;
mod sample;
mod span;

use agreements::Agreements;
use field::{Ending, Field};
use proof::{Claim, Proof};
use sample::{Intent, Sampler};

use crate::chance::Chance;
use crate::{Event, Phase, PlayerId, RoundId, Side};

/// Work is counted in visits to a player: a node of a proof, or a sample, visits everyone once.
const VISITS_PER_STEP: usize = 2_000;
/// What one claim may cost, divided by the number of players.
const VISITS_PER_PROOF: usize = 4_000_000;
const VISITS_PER_ESTIMATE: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In the cut however the open tables end.
    Safe,
    /// Not in the cut however the open tables end, unless somebody else drops.
    Out,
    /// Neither is proven. The estimated chance in percent may still be 0 or 100.
    Depends(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// A double loss counts as a loss.
    Playing { win: Verdict, draw: Verdict, loss: Verdict },
    /// The player's result is in, or they have none to come.
    Waiting(Verdict),
}

/// Does a player make the cut if their table has one of these endings?
#[derive(Clone, Copy, Debug)]
struct Question {
    player: usize,
    endings: &'static [Ending],
}

#[derive(Clone, Debug)]
enum Task {
    Prove { proof: Option<Proof>, nodes: usize },
    Agree(Agreements),
    Estimate { played: usize, made_it: usize },
}

/// A calculation that is done in small steps, so that a screen can stay alive beside it.
pub struct Outlook {
    field: Field,
    sampler: Sampler,
    chance: Chance,
    /// Those of one player stand together, as win, draw and loss.
    questions: Vec<Question>,
    verdicts: Vec<Option<Verdict>>,
    /// All questions are gone through twice: for proofs, and, once the tables have decided
    /// whether to draw, for estimates.
    task: Task,
    position: usize,
}

impl Event {
    /// The size of the cut, while the last Swiss round before it has an open table.
    pub fn cut_at_stake(&self) -> Option<usize> {
        let (round, cut) = self.round_before_cut()?;
        self.tables_closed(RoundId::Swiss(round)).is_err().then_some(cut)
    }

    /// The current round and the size of the cut, if that comes next.
    fn round_before_cut(&self) -> Option<(usize, usize)> {
        match self.phase() {
            Phase::Swiss { round, of } if round == of && self.slowest_round() == of => {
                Some((round, self.planned_cut()?))
            }
            _ => None,
        }
    }

    /// Present in the last Swiss round before a cut, while no earlier round lacks a result.
    pub fn outlook(&self, seed: u64) -> Option<Outlook> {
        let is_closed = |earlier| self.tables_closed(RoundId::Swiss(earlier)).is_ok();
        let (_, cut) = self.round_before_cut().filter(|&(round, _)| (1..round).all(is_closed))?;
        let field = Field::new(self, cut);
        let mut questions = Vec::new();
        for player in self.active().map(PlayerId::index) {
            use Ending::{DoubleLoss, Draw, FirstWins, SecondWins};
            let cases: &[&[Ending]] = match field.entrants[player].table {
                Some((_, Side::First)) => &[&[FirstWins], &[Draw], &[SecondWins, DoubleLoss]],
                Some((_, Side::Second)) => &[&[SecondWins], &[Draw], &[FirstWins, DoubleLoss]],
                None => &[&[]],
            };
            questions.extend(cases.iter().map(|&endings| Question { player, endings }));
        }
        let by_points = |q: &Question| (!field.entrants[q.player].contends).then_some(Verdict::Out);
        Some(Outlook {
            verdicts: questions.iter().map(by_points).collect(),
            sampler: Sampler::new(&field),
            field,
            chance: Chance::new(seed),
            questions,
            task: Task::Prove { proof: None, nodes: 0 },
            position: 0,
        })
    }
}

impl Outlook {
    /// Does a small, bounded piece of the work. The last piece yields the prospect of everyone who
    /// has not dropped, in order of registration.
    pub fn advance(&mut self) -> Option<Vec<(PlayerId, Prospect)>> {
        for _ in 0..VISITS_PER_STEP.div_ceil(self.field.entrants.len()) {
            while self.verdicts.get(self.position).is_some_and(Option::is_some) {
                self.position += 1;
            }
            match (self.questions.get(self.position), &self.task) {
                (_, Task::Agree(agreements)) if agreements.are_settled() => {
                    self.task = Task::Estimate { played: 0, made_it: 0 };
                }
                (Some(&question), _) => self.work_on(question),
                (None, Task::Prove { .. }) => self.begin_agreements(),
                (None, _) => return Some(self.prospects()),
            }
        }
        None
    }

    /// How far the work has come, in percent.
    pub fn progress(&self) -> usize {
        let first_half = if matches!(self.task, Task::Prove { .. }) { 0 } else { 50 };
        first_half + 50 * self.position / self.questions.len()
    }

    /// The tables that the finished estimates expect to agree on a draw.
    pub fn expected_draws(&self) -> Vec<u32> {
        let tables = self.field.table_numbers.iter().zip(&self.sampler.intents);
        let mut numbers: Vec<u32> =
            tables.filter(|(_, intent)| **intent == Intent::Draws).map(|(&n, _)| n).collect();
        numbers.sort_unstable();
        numbers
    }

    fn work_on(&mut self, question: Question) {
        let (field, verdict) = (&mut self.field, &mut self.verdicts[self.position]);
        let players = field.entrants.len();
        match &mut self.task {
            Task::Prove { proof: running, nodes } => {
                let proof = running.get_or_insert_with(|| Proof::new(field, question, Claim::Safe));
                *nodes += 1;
                let is_spent = *nodes > VISITS_PER_PROOF / players / players;
                let Some(is_proven) = proof.advance(field).or(is_spent.then_some(false)) else {
                    return;
                };
                *nodes = 0;
                match (proof.claim, is_proven) {
                    (Claim::Safe, false) => {
                        return *proof = Proof::new(field, question, Claim::Out);
                    }
                    (Claim::Safe, true) => *verdict = Some(Verdict::Safe),
                    (Claim::Out, true) => *verdict = Some(Verdict::Out),
                    (Claim::Out, false) => self.position += 1,
                }
                *running = None;
            }
            Task::Agree(agreements) => {
                agreements.advance(field, &mut self.sampler, &mut self.chance)
            }
            Task::Estimate { played, made_it } => {
                *played += 1;
                *made_it += usize::from(self.sampler.answer(field, question, &mut self.chance));
                if *played == (VISITS_PER_ESTIMATE / players).clamp(200, 1_000) {
                    *verdict =
                        Some(Verdict::Depends(((100 * *made_it + *played / 2) / *played) as u8));
                    (*played, *made_it) = (0, 0);
                }
            }
        }
    }

    fn begin_agreements(&mut self) {
        let mut may_draw = vec![false; self.field.entrants.len()];
        for (question, &verdict) in self.questions.iter().zip(&self.verdicts) {
            may_draw[question.player] |=
                question.endings == [Ending::Draw] && verdict != Some(Verdict::Out);
        }
        let both_may = |&table: &usize| self.field.tables[table].iter().all(|&p| may_draw[p]);
        let tables = (0..self.field.tables.len()).filter(both_may).collect();
        (self.task, self.position) = (Task::Agree(Agreements::among(tables)), 0);
    }

    fn prospects(&self) -> Vec<(PlayerId, Prospect)> {
        let mut verdicts = self.verdicts.iter().flatten().copied();
        let prospect = |questions: &[Question]| {
            let first = verdicts.next()?;
            let prospect = match questions {
                [_] => Prospect::Waiting(first),
                _ => {
                    Prospect::Playing { win: first, draw: verdicts.next()?, loss: verdicts.next()? }
                }
            };
            Some((PlayerId::at(questions[0].player), prospect))
        };
        self.questions.chunk_by(|a, b| a.player == b.player).filter_map(prospect).collect()
    }
}
