//! The public API, as another crate sees it.

use std::ops::Range;

use unchoose::{Event, Problem, Search, Status};

/// Queens, as a newcomer to the library would write them: the column in each row so far.
#[derive(Clone)]
struct Queens(Vec<usize>);

const N: usize = 8;

impl Problem for Queens {
    type Choice = usize;
    type Candidates = Range<usize>;

    fn candidates(&self) -> Range<usize> {
        0..N
    }
    fn allows(&self, col: usize) -> bool {
        let mut earlier = self.0.iter().rev().zip(1..);
        earlier.all(|(&other, rows_up)| other != col && other.abs_diff(col) != rows_up)
    }
    fn place(&mut self, col: usize) {
        self.0.push(col);
    }
    fn unplace(&mut self, _: usize) {
        self.0.pop();
    }
    fn status(&self) -> Status {
        if self.0.len() == N { Status::Solved } else { Status::Open }
    }
}

#[test]
fn a_search_steps_and_iterates_with_no_terminal() {
    let mut search = Search::new(Queens(Vec::new()));
    assert_eq!([search.step(), search.step()], [Some(Event::Place(0)), Some(Event::Prune(0))]);

    search.find(|&event| event == Event::Solution);
    assert_eq!(search.problem().0, [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!((search.totals().steps, search.depth(), search.is_finished()), (982, N, false));

    assert_eq!(search.clone().count(), 17_868 - 982);
    while search.step().is_some() {}
    let totals = search.totals();
    assert_eq!(
        [totals.placed, totals.pruned, totals.backtracks, totals.solutions],
        [2_056, 13_664, 2_056, 92]
    );
    assert!(search.is_finished() && search.next().is_none());
}
