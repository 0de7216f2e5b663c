//! The constraint core, for someone who is looking.

use super::candidates::Candidates;
use super::domains::WORD;
use super::rules::CspStatus;
use super::{Assignment, Csp, Moment};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded, Space};
use crate::problems::Pick;
use crate::scene::{Scene, Size, Spot, Table, Window};
use crate::search::Event;

const LISTING: &str = include_str!("../../../../assets/listings/constraints.txt");
/// Longer sets are cut short among the locals.
const MOST_SHOWN: usize = 12;

impl Explain for Csp {
    fn question(&self) -> String {
        self.opening()
    }

    fn scene(&self, last: Option<Event<Assignment>>, window: Window) -> Scene {
        self.words.scene(&Moment::new(self, last), window)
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
                    self.words.name(choice.variable)
                )
            }
            Event::Backtrack(choice) => self.words.lifting(choice),
            Event::Narrow => self.narrowing(),
            Event::Fail => return self.failure(),
            Event::Solution => self.words.solved(),
        };
        Account::new(sentence).and(self.recorded.remark(event, "grid"))
    }

    fn label(&self, choice: Assignment) -> String {
        self.words.symbol(choice.value)
    }

    fn spot(&self, choice: Assignment) -> Option<Spot> {
        Some(self.words.spot(choice))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Assignment> {
        self.words.choices_at(spot)
    }

    fn objection(&self, choice: Assignment) -> Option<Account<Assignment>> {
        let Some(held) = self.assignment(choice.variable) else {
            return self.refusal(choice);
        };
        let (value, name) = (self.phrase(held), self.words.name(held.variable));
        let how = if self.is_given(held.variable) { "given" } else { "chosen" };
        Some(
            Account::new(format!("For {name}, {value} is already {how}."))
                .because("filled", Some(held)),
        )
    }

    fn phrase(&self, choice: Assignment) -> String {
        self.words.phrase(choice.value)
    }

    fn level(&self, _: usize, choice: Assignment) -> String {
        self.short_name(choice.variable)
    }
}

fn set(mut members: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<_> = members.by_ref().take(MOST_SHOWN).collect();
    shown.extend(members.next().map(|_| "…".into()));
    format!("{{{}}}", shown.join(", "))
}

impl Inspect for Csp {
    #[inline(always)]
    fn skip_refused(&self, untried: &mut Candidates, limit: u64) -> u64 {
        match self.level.status {
            CspStatus::Next { refused, .. } if self.checks.is_none() && limit > WORD as u64 => {
                untried.skip_among(refused)
            }
            _ => 0,
        }
    }

    fn json(&self, choice: Assignment) -> serde_json::Value {
        self.words.json(choice)
    }

    fn code(&self, last: Option<Event<Assignment>>, style: CodeStyle) -> Code {
        let choice = last.and_then(|event| event.choice().or(self.level.choice));
        let variable = choice.map(|choice| choice.variable).or(self.next_variable());
        if self.method.is_plain()
            && let Some(code) = self.words.program(
                style.language,
                self.method,
                variable,
                choice.map(|choice| choice.value),
            )
        {
            return Code { calls: vec!["solve()".into(); self.outer_levels.len() + 1], ..code };
        }

        let nouns = self.words.nouns();
        let [variable_name, value_name] = nouns.in_code;
        let listing = LISTING
            .replace("VARIABLE", variable_name)
            .replace("VALUE", value_name)
            .replace("NOUN", nouns.variable);
        let mut code = self.method.code(&listing, if self.narrows() { &["narrows"] } else { &[] });

        let moment = Moment::new(self, last);
        if let Some(variable) = variable {
            code = code.local(variable_name, self.words.in_code(variable), false);
        }
        if let Some(choice) = choice {
            code = code.local(value_name, self.label(choice), false);
        }
        if let Some(&(_, culprit)) = moment.conflicts().first() {
            code = code.local(
                &format!("{value_name}[{}]", self.words.in_code(culprit.variable)),
                self.label(culprit),
                true,
            );
        }
        if let (None | Some(Event::Fail), CspStatus::Emptied(emptied)) = (last, self.level.status) {
            code = code.local(&format!("left[{}]", self.words.in_code(emptied)), "{}", true);
        } else if let Some(next) = self.next_variable()
            && self.needs_domains()
            && !moment.is_before_narrowing()
        {
            let left = self.domains.left(next).map(|value| self.label(value));
            code = code.local(&format!("left[{}]", self.words.in_code(next)), set(left), false);
        }
        if self.recorded.is_shared() {
            let count = self.recorded.count();
            let has_changed = count > u64::from(last == Some(Event::Solution));
            code = code.local("answers", format!("{count} × this grid"), has_changed);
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
            (0..self.values.len()).map(|variable| Some(self.assignment(variable)?.value)).collect();
        self.words.answer(&values)
    }

    fn space(&self) -> Space {
        // A faulty undo leaves the variable of the loop filled.
        let stale = self.next_variable().is_some_and(|next| !self.is_open(next));
        let variables = self.open_from(0).count() + usize::from(stale);
        Space::Assignments { values: self.constraints.values, variables }
    }

    fn branch(&self, choice: Assignment) -> Option<usize> {
        Some(choice.value)
    }

    fn level_ahead(&self, depth: usize) -> String {
        let opening =
            self.opening.iter().map(|choice| choice.variable).filter(|&one| self.is_open(one));
        let rest = self.open_from(0).filter(|&variable| self.opening_for(variable).is_none());
        match opening.chain(rest).nth(depth) {
            Some(variable) if self.method.pick() == Pick::First => self.short_name(variable),
            _ => format!("depth {depth}"),
        }
    }

    fn removed(&self) -> Vec<Assignment> {
        self.domains.trail()[self.level.trail..].to_vec()
    }

    fn skipped(&self, choice: Assignment) -> Option<String> {
        Some(self.ways_below(choice))
    }

    fn recorded(&self) -> Recorded {
        self.recorded
    }

    fn table(&self, last: Option<Event<Assignment>>, room: Size) -> Option<Table> {
        self.narrows().then(|| self.values_after_each_choice(last, room))
    }

    fn checks(&self) -> Option<u64> {
        self.checks
    }
}
