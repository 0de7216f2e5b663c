//! The constraint core, for someone who is looking.

use super::search::Failure;
use super::{Assignment, Constraints, Moment, Subject};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Saving, Space};
use crate::problems::{Bug, word};
use crate::scene::{Scene, Spot, Window};
use crate::search::Event;

const LISTING: &str = include_str!("../../../assets/listings/constraints.txt");
/// Longer sets are cut short among the locals.
const MOST_SHOWN: usize = 12;

impl<S: Subject> Explain for Constraints<S> {
    fn question(&self) -> String {
        self.opening()
    }

    fn scene(&self, last: Option<Event<Assignment>>, window: Window) -> Scene {
        self.rules.scene(&Moment::new(self, last), window)
    }

    fn describe(&self, event: Event<Assignment>) -> Account<Assignment> {
        let sentence = match event {
            Event::Place(choice) => self.placement(choice),
            Event::Prune(choice) => {
                return self
                    .refusal(choice)
                    .unwrap_or_else(|| Account::new("Nothing is against it."));
            }
            Event::Backtrack(choice) if self.is_stale(choice.variable) => {
                format!(
                    "But {} stays in {}: nothing erases it.",
                    self.phrase(choice),
                    self.rules.name(choice.variable)
                )
            }
            Event::Backtrack(choice) => self.rules.lifting(choice),
            Event::Narrow => self.narrowing(),
            Event::Fail => return self.failure(),
            Event::Solution => self.rules.solved(),
        };
        Account::new(sentence + &self.sharing(event))
    }

    fn label(&self, choice: Assignment) -> String {
        self.rules.symbol(choice.value)
    }

    fn spot(&self, choice: Assignment) -> Option<Spot> {
        Some(self.rules.spot(choice))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Assignment> {
        self.rules.choices_at(spot)
    }

    fn objection(&self, choice: Assignment) -> Option<Account<Assignment>> {
        let Some(held) = self.assignment(choice.variable) else {
            return self.refusal(choice);
        };
        let (value, name) = (self.phrase(held), self.rules.name(held.variable));
        let how = if self.is_given(held.variable) { "given" } else { "chosen" };
        Some(
            Account::new(format!("For {name}, {value} is already {how}."))
                .because("filled", Some(held)),
        )
    }

    fn phrase(&self, choice: Assignment) -> String {
        self.rules.phrase(choice.value)
    }

    fn level(&self, _: usize, choice: Assignment) -> String {
        self.rules.short_name(choice.variable)
    }
}

fn set(mut members: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<_> = members.by_ref().take(MOST_SHOWN).collect();
    shown.extend(members.next().map(|_| "…".into()));
    format!("{{{}}}", shown.join(", "))
}

impl<S: Subject> Inspect for Constraints<S> {
    fn json(&self, choice: Assignment) -> serde_json::Value {
        self.rules.json(choice)
    }

    fn code(&self, last: Option<Event<Assignment>>, _: CodeStyle) -> Code {
        let (method, nouns) = (self.method, self.rules.nouns());
        let [variable_name, value_name] = nouns.in_code;
        let mut flags = vec![word(method.strategy()), word(method.pick()), word(method.order())];
        flags.extend(method.bug.map(word));
        flags.extend(self.narrows().then(|| "narrows".into()));
        let listing = LISTING
            .replace("VARIABLE", variable_name)
            .replace("VALUE", value_name)
            .replace("NOUN", nouns.variable);
        let mut code = Code::parse(&listing, &flags.iter().map(String::as_str).collect::<Vec<_>>());

        let choice = last.and_then(|event| event.choice().or(self.level().choice));
        let moment = Moment::new(self, last);
        if let Some(variable) = choice.map(|choice| choice.variable).or(self.level().next) {
            code = code.local(variable_name, self.rules.in_code(variable), false);
        }
        if let Some(choice) = choice {
            code = code.local(value_name, self.label(choice), false);
        }
        if let Some(&(_, culprit)) = moment.conflicts().first() {
            code = code.local(
                &format!("{value_name}[{}]", self.rules.in_code(culprit.variable)),
                self.label(culprit),
                true,
            );
        }
        if let (None | Some(Event::Fail), Some(Failure::Emptied(emptied))) =
            (last, self.level().failure)
        {
            code = code.local(&format!("left[{}]", self.rules.in_code(emptied)), "{}", true);
        } else if let Some(next) = self.level().next
            && self.needs_domains()
            && !moment.is_before_narrowing()
        {
            let left = self.domains.left(next).map(|value| self.label(value));
            code = code.local(&format!("left[{}]", self.rules.in_code(next)), set(left), false);
        }
        if method.bug == Some(Bug::SharedSolution) {
            let recorded = self.recorded + u64::from(last == Some(Event::Solution));
            code = code.local("answers", format!("{recorded} × this grid"), self.recorded > 0);
        }
        let scores = moment.scores();
        if scores.is_empty() {
            return code;
        }
        let scores =
            scores.iter().map(|&(choice, score)| format!("{}: {score}", self.label(choice)));
        code.local("rules_out", set(scores), false)
    }

    fn answer(&self) -> Answer {
        let values: Vec<_> =
            self.placed.iter().map(|placed| placed.map(|placed| placed.value)).collect();
        self.rules.answer(&values)
    }

    fn space(&self) -> Option<Space> {
        Some(Space { values: self.rules.values(), variables: self.open_from(0).count() })
    }

    fn removed(&self) -> Vec<Assignment> {
        self.domains.trail()[self.level().trail..].to_vec()
    }

    fn saving(&self, choice: Assignment) -> Option<Saving> {
        Some(self.ways_below(choice))
    }

    fn checks(&self) -> Option<u64> {
        Some(self.checks)
    }
}
