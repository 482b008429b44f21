//! The buttons below a preview, and storing what was answered.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::plans::Changes;

use crate::state::copies::{Basis, Copies, use_copies};
use crate::state::notices::{Notices, use_notices};
use crate::state::progress::Progress;
use crate::state::saving::{StorageError, describe};
use crate::text::transfer as words;
use crate::ui::{Button, Kind, Sheet, use_sheet};
use crate::widgets::progress_bar::ProgressBar;

#[derive(Clone, Copy)]
pub struct Storing {
    sheet: Sheet,
    copies: Copies,
    notices: Notices,
    basis: StoredValue<Basis>,
    progress: RwSignal<Option<Progress>>,
}

impl Storing {
    pub fn new(basis: Basis) -> Self {
        let (sheet, copies, notices) = (use_sheet(), use_copies(), use_notices());
        Self {
            sheet,
            copies,
            notices,
            basis: StoredValue::new(basis),
            progress: RwSignal::new(None),
        }
    }

    /// The work goes on if the preview is closed, and then closes no other sheet. `done` hears
    /// whether the preview was still open.
    pub fn store(self, changes: Changes, done: impl FnOnce(bool) + 'static) {
        if self.progress.read_untracked().is_some() {
            return;
        }
        let (this_sheet, basis, progress) =
            (self.sheet.current(), self.basis.get_value(), Progress::new());
        self.progress.set(Some(progress.clone()));
        spawn_local(async move {
            match self.copies.carry_out(changes, &basis, progress).await {
                Ok(()) => {
                    // A result that the file has corrected is no news of another window.
                    self.notices.clear_error();
                    done(self.sheet.close_if(this_sheet));
                }
                Err(StorageError::Conflict) => {
                    self.sheet.close_if(this_sheet);
                    self.notices.error(words::changed_meanwhile());
                }
                // The preview stays, with its answers, for another try.
                Err(error) => {
                    self.progress.try_set(None);
                    self.notices.error(format!(
                        "{} {}",
                        describe(&error),
                        words::nothing_changed()
                    ));
                }
            }
        });
    }
}

/// The last answer is the primary one. While one is stored, its progress takes their place.
#[component]
pub fn Answers<T: Copy + Send + Sync + 'static>(
    storing: Storing,
    #[prop(into)] answers: Signal<Vec<(T, &'static str)>>,
    on_answer: Callback<T>,
) -> impl IntoView {
    let buttons = move || {
        let answers = answers.get();
        let last = answers.len();
        let button = |((answer, label), number): ((T, &'static str), usize)| {
            let kind = if number == last { Kind::Primary } else { Kind::Tonal };
            view! { <Button kind on_press=move || on_answer.run(answer)>{label}</Button> }
        };
        answers.into_iter().zip(1..).map(button).collect_view()
    };
    let content = move || match storing.progress.get() {
        Some(progress) => Either::Left(view! { <ProgressBar label=words::storing() progress /> }),
        None => Either::Right(buttons),
    };
    view! { <div class="ways">{content}</div> }
}
