//! The numbers, and their sum against the target.

use super::rules::{SubsetSum, Sum};
use crate::problems::shared::chosen::Decision;
use crate::scene::{Gauge, Mark, Reading, Strip, Window};
use crate::search::Event;

impl SubsetSum {
    pub(super) fn strips(&self, last: Option<Event<Decision<Sum>>>, window: Window) -> Vec<Strip> {
        let mut strips = self.so_far.strips(["Numbers", "Chosen"], last, window);
        strips.push(self.gauge(last).into());
        strips.push(self.so_far.chosen.answers_strip(last, window));
        strips
    }

    fn gauge(&self, last: Option<Event<Decision<Sum>>>) -> Gauge {
        let (reach, mark) = match last {
            Some(Event::Prune(refused)) if refused.item == self.so_far.next => {
                let reach = match self.is_too_large(refused) {
                    true => Reading::new("at least", self.least(refused)),
                    false => Reading::new("at most", self.most(refused)),
                };
                (Some(reach), Mark::Refused)
            }
            Some(Event::Solution) => (None, Mark::Solved),
            _ => (Some(Reading::new("at most", self.sum + self.undecided)), Mark::None),
        };
        Gauge {
            held: Reading::new("sum", self.sum),
            reach,
            limit: Some(Reading::new("target", self.target)),
            full: 1.5 * self.target as f64,
            mark,
        }
    }
}
