use leptos::prelude::*;
use turnierwart_adventure::Quest;

use crate::state::adventure::use_adventure;
use crate::text::adventure as words;
use crate::ui::{Icon, Symbol};

/// More would push the other quests out of sight.
const STEPS_SHOWN: usize = 2;

/// The open quests, then the finished ones.
#[component]
pub fn Quests() -> impl IntoView {
    let adventure = use_adventure();
    let quests = Memo::new(move |_| {
        let mut quests = adventure.with(|session| session.game.quests()).unwrap_or_default();
        quests.sort_by_key(|quest| quest.goal.is_none());
        quests
    });
    view! {
        <section class="quests" tabindex="0" aria-label=words::quests()>
            <For each=move || quests.get() key=|quest| (quest.name.clone(), quest.done.len()) let(quest)>
                <QuestSteps quest />
            </For>
        </section>
    }
}

#[component]
fn QuestSteps(quest: Quest) -> impl IntoView {
    let Quest { name, done, goal, .. } = quest;
    let is_done = goal.is_none();
    let earlier = |step: String| {
        view! {
            <p class="quest-step done">
                <Icon symbol=Symbol::Check />
                {step}
                <span class="visually-hidden">{words::quest_done()}</span>
            </p>
        }
    };
    let symbol = if is_done { Symbol::Check } else { Symbol::Flag };
    view! {
        <div class="quest">
            <p class="kicker">{name}</p>
            <p class="quest-step" class:done=is_done>
                <Icon symbol />
                {goal.unwrap_or(words::quest_done().into())}
            </p>
            {done.into_iter().rev().take(if is_done { 0 } else { STEPS_SHOWN }).map(earlier).collect_view()}
        </div>
    }
}
