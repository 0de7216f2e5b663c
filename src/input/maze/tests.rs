use proptest::prelude::*;

use super::*;
use crate::input::tests::{assert_refused, notes_on, seeded};
use crate::scene::Size;

fn read(text: &str) -> Result<MazeMap> {
    read_maze(&Source::new("f", text), MazeOptions::default())
}

const SIZE: Size = Size::new(5, 6);
const FIRST: Square = Square::new(0, 0);
const LAST: Square = Square::new(4, 5);

fn squares<T: Arbitrary + Copy>() -> impl Strategy<Value = Grid<T>> {
    proptest::collection::vec(any::<T>(), SIZE.area())
        .prop_map(|cells| Grid::from_fn(SIZE, |square| cells[SIZE.index(square)]))
}

/// `symbols` are the wall, the floor, the start and the goal. `pattern` holds each row at its `~`.
fn write(walls: &Grid<bool>, symbols: &str, gap: &str, pattern: &str) -> String {
    let symbols: Vec<_> = symbols.chars().map(String::from).collect();
    let symbol = |square: Square| match square {
        FIRST => &symbols[2],
        LAST => &symbols[3],
        _ => &symbols[usize::from(!walls[square])],
    };
    let row = |row: usize| {
        (0..SIZE.cols)
            .map(|col| symbol(Square::new(row, col)).as_str())
            .collect::<Vec<_>>()
            .join(gap)
    };
    (0..SIZE.rows).map(|index| pattern.replace('~', &row(index))).collect()
}

/// With a gap in the top wall at the first cell, and one in the right wall at the last.
fn draw(fences: &Grid<Fences>, [post, level, upright]: [&str; 3]) -> String {
    let space = " ".repeat(level.chars().count());
    let mut text =
        format!("{post}{space}{post}{}\n", format!("{level}{post}").repeat(SIZE.cols - 1));
    for row in fences.cells().chunks(SIZE.cols) {
        let cells: String = row
            .iter()
            .map(|cell| format!("{space}{}", if cell.right { upright } else { " " }))
            .collect();
        let below: String = row
            .iter()
            .map(|cell| format!("{}{post}", if cell.below { level } else { &space }))
            .collect();
        text += &format!("{upright}{}\n{post}{below}\n", cells.trim_end());
    }
    text
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_spelling_of_blocks_reads_back(mut walls in squares::<bool>()) {
        (walls[FIRST], walls[LAST], walls[Square::new(1, 1)], walls[Square::new(2, 1)], walls[Square::new(3, 1)]) = (false, false, true, false, false);
        let expected = MazeMap { walls: walls.clone(), fences: None, start: FIRST, goals: vec![LAST] };
        for symbols in ["#.SE", "#.SG", "%.AB", "X.RC", "█·se", "*...", "+.SE", "1000", "0111", "WOSE", "⬛⬜⬜⬜"] {
            for text in [
                write(&walls, symbols, "", "~\n"),
                format!("5 6\n{}", write(&walls, symbols, " ", "~ \r\n")),
                format!("Maze number 3\n\n{}\n", write(&walls, symbols, ",", "~\n")),
                format!("the hard one\n{}\nfound in a book\n// S is where to begin\n", write(&walls, symbols, "", "~\n")),
                format!("6x5\n{}start: 0,0\n", write(&walls, symbols, "\t", "~\n")),
                format!("maze = [{}]", write(&walls, symbols, "', '", "['~'],\n")),
                format!("{{\"maze\": [{}]}}", write(&walls, symbols, "", "\"~\",")),
            ] {
                prop_assert_eq!(read(&text).map_err(|error| error.to_string()), Ok(expected.clone()), "\n{}", text);
            }
        }
    }

    #[test]
    fn drawings_read_as_cells(random in squares::<(bool, bool)>()) {
        let fences = Grid::from_fn(SIZE, |square| Fences {
            below: square.row == LAST.row || random[square].0,
            right: square != LAST && (square.col == LAST.col || random[square].1),
        });
        let expected = MazeMap { walls: Grid::from_fn(SIZE, |_| false), fences: Some(fences.clone()), start: FIRST, goals: vec![LAST] };
        for strokes in [["+", "-", "|"], ["+", "--", "|"], ["o", "---", "|"], ["┼", "───", "│"]] {
            let text = draw(&fences, strokes);
            prop_assert_eq!(read(&text).map_err(|error| error.to_string()), Ok(expected.clone()), "\n{}", text);
        }
    }
}

#[test]
fn thin_walls_stop_moves_both_ways() {
    for text in ["+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+", " _ _\n|S|E|\n|_ _|"] {
        let maze = read(text).unwrap();
        let (goal, below) = (Square::new(0, 1), Square::new(1, 0));
        assert_eq!((maze.start, &maze.goals[..]), (FIRST, &[goal][..]));
        assert!(!maze.can_move(FIRST, goal) && !maze.can_move(goal, FIRST));
        assert!(maze.can_move(FIRST, below) && maze.can_move(below, FIRST));
    }
}

#[test]
fn the_ends_come_from_marks_notes_or_shape() {
    for (text, ends) in [
        ("%%%%%\n%. P%\n% %.%\n%%%%%", &[(1, 3), (1, 1), (2, 3)][..]),
        ("# ###\n#   #\n### #", &[(0, 1), (2, 3)]),
        ("#####\n# S\n#####\n", &[(1, 2), (1, 4)]),
        ("####\n#  #\n#  #\n####", &[(1, 1), (2, 2)]),
        ("3 3\n000\n010\n000\n0 2\n2 0", &[(0, 2), (2, 0)]),
        ("10111\n10001\n11101\n10001\n10111", &[(0, 1), (4, 1)]),
        ("00000\n11110\n00000\n01111\n00000", &[(0, 0), (4, 4)]),
        ("-1 0 -1 -1\n-1 0 0 -1\n-1 -1 0 -1", &[(0, 1), (2, 2)]),
        ("-1,0,-1\n-1,0,-1\n-1,0,-1", &[(0, 1), (2, 1)]),
        ("[[-1, 0, -1], [-1, 0, -1], [-1, 0, -1]]", &[(0, 1), (2, 1)]),
        ("WPWWW\nWPPPW\nWWWPW", &[(0, 1), (2, 3)]),
        ("1 1 1 1\n1 S 0 1\n1 1 E 1", &[(1, 1), (2, 2)]),
        ("1101111\n1000111\n1010001\n1011101\n1000001\n1111011", &[(0, 2), (5, 4)]),
        ("0100\n0110\n0110\n0010", &[(0, 1), (3, 2)]),
        ("00000\n01110\n01010\n01110\n00000", &[(1, 1), (3, 3)]),
        ("11111\n10001\n10001\n10001\n11111", &[(1, 1), (3, 3)]),
        ("000000\n011000\n011100\n001100\n000000", &[(0, 0), (4, 5)]),
        ("Level 1\n-------\n#######\n#S...E#\n#######", &[(1, 1), (1, 5)]),
        ("o*ooo\no***o\no*o*o\nooo*o", &[(0, 1), (3, 3)]),
        ("00100\n00100\n00100\n00100\n00100", &[(0, 0), (4, 4)]),
        ("00000\n01110\n01110\n01110\n00000", &[(0, 0), (4, 4)]),
        ("  000\n0   0\n000  ", &[(0, 0), (2, 4)]),
        ("1.0e+00 0.0e+00\n1.0e+00 1.0e+00", &[(0, 0), (1, 1)]),
        ("S...\n----\n###E", &[(0, 0), (2, 3)]),
        ("*******\nA maze\n*******\n2024-03-12\nS.#\n#.E", &[(0, 0), (1, 2)]),
        ("01000\n01010\n01110\n00010\n00000", &[(0, 0), (4, 4)]),
        ("00000\n01110\n01110\n01000\n00000", &[(0, 0), (4, 4)]),
        ("S 2 #\n3 10 1\n# # E", &[(0, 0), (2, 2)]),
        (
            "Maze\n=====\nS.#\n// the middle row\n#..\n#.E\n\nSolution:\nS*#\n#*.\n\n#*E",
            &[(0, 0), (2, 2)],
        ),
        ("2 3\nKey:\n# = wall\n\nS.#\n#.E", &[(0, 0), (1, 2)]),
        ("Q1\nKey:\n# = wall\n\nS..##\n#...E\nSolution:\nS**##\n#.**E", &[(0, 0), (1, 4)]),
        ("#####\n#S  #\n# 111\n#  E#\n#####", &[(1, 1), (3, 3)]),
        ("#####\n#S 1#\n# 34E", &[(1, 1), (2, 4)]),
        ("#######\n#    S#\n# 2###1\n#    E#\n#######", &[(1, 5), (3, 5)]),
        ("######\n#S   #\n#   E#\n######\n# 2024", &[(1, 1), (2, 4)]),
        ("S..#1..\n.#2..#E\n# 10x10", &[(0, 0), (1, 6)]),
        ("#####\n#S 1#\n# 3.E", &[(1, 1), (2, 4)]),
        ("02\nS.#\n#.E", &[(0, 0), (1, 2)]),
        ("1 0\n1 1", &[(0, 0), (1, 1)]),
        (&format!("12{}", "\n10".repeat(11) + "\n11"), &[(0, 0), (11, 1)]),
        ("S", &[]),
        ("S.E", &[(0, 0), (0, 2)]),
    ] {
        let found = read(text).map_or(Vec::new(), |maze| {
            [maze.start].iter().chain(&maze.goals).map(|end| (end.row, end.col)).collect()
        });
        assert_eq!(found, ends, "{text}");
    }
}

#[test]
fn a_named_size_may_stand_beside_a_maze() {
    let plain = read("1 0 0\n1 1 0\n0 1 1").unwrap();
    for text in ["N = 3\n1 0 0\n1 1 0\n0 1 1", "1 0 0\n1 1 0\n0 1 1\nn=3, m=3"] {
        assert_eq!(read(text).unwrap(), plain, "{text}");
    }
    let notes = |text: &str| notes_on(text, |source| read_maze(source, MazeOptions::default()));
    for size in ["N = 3", "N = 3\nM = 3", "N = 4\nM = 2", "rows = 3, cols = 2"] {
        assert!(notes(&format!("{size}\nS.#\n..E")).contains("line 1: the grid is 2×3"), "{size}");
    }
    for size in ["n=2, m=3", "m=2, n=3", "cols = 3"] {
        assert_eq!(notes(&format!("{size}\nS.#\n..E")), "", "{size}");
    }
}

#[test]
fn options_count_for_more_than_the_file() {
    let source = Source::new("f", "S~^\n^~E");
    let options = MazeOptions {
        start: Some(Square::new(0, 1)),
        goal: Some(FIRST),
        wall: Some('^'),
        ..MazeOptions::default()
    };
    let maze = read_maze(&source, options).unwrap();
    assert_eq!((maze.start, maze.goals), (Square::new(0, 1), vec![FIRST]));
    assert_eq!(maze.walls.cells(), [false, false, true, true, false, false]);
    for (start, cause) in
        [(Square::new(0, 2), "is a wall"), (Square::new(2, 0), "outside this 2×3 maze")]
    {
        let error = read_maze(&source, MazeOptions { start: Some(start), ..options }).unwrap_err();
        assert!(error.to_string().contains(cause));
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    assert_refused(
        read,
        &[
            ("\n", "found no maze"),
            ("\x0c\x0c", "found no maze"),
            ("S.#\n.S.\n..E", "line 2: found a second start"),
            ("S.#\n..\n..E", "line 2: found a row of 2 cells"),
            ("S.#\n.?.\n..E", "line 2: cannot tell what '?' means"),
            ("#####\n#S  #\n#####", "cannot tell where the goal is"),
            ("#####\n#S E#\n##", "line 3"),
            ("4 3\n000\n010\n000", "line 1: the maze is 3×3"),
            ("S01\n10E", "--wall"),
            ("3 5\n5\n#####\n#S E#\n#####", "line 1"),
            ("S..\nhalf way\n...\n..E", "line 2"),
            ("+--+--+\n|S  E |", "cut short"),
            (&".".repeat(2002), "limit is 2001×2001"),
        ],
    );
}

#[test]
fn what_had_to_be_decided_is_noted() {
    let notes = |text| notes_on(text, |source| read_maze(source, MazeOptions::default()));
    for (text, line) in [
        ("#####\n#S E#\n# 345", 3),
        ("S1#.....\n.2#....E\n# 3.5.24", 3),
        ("# 345\n#####\n#S E#\n#####", 1),
    ] {
        assert!(
            notes(text).contains(&format!("line {line}: took this line for a comment")),
            "{text}"
        );
    }
    assert!(notes("0 -1 0\n0 0 0").contains("took -1 for '#', a wall"));
    assert_refused(read, &[("0 1 0\n0 0 -1", "cannot tell what -1 means")]);
    assert!(notes("S.+\n+.E").contains("took '+' for the wall"));
    assert!(notes("S⬜⬛\n⬛⬜E").contains("took '⬛' for the wall"));
    assert_eq!(notes("+--+--+\n|S   E|\n+--+--+"), "");
    assert_eq!(notes("A title\nS.#\n#.E"), "");
    assert_eq!(
        notes("1 0\n1 1"),
        "note: f: took '0' for the wall, and the rest for floor; --wall CHAR names another\n\
         note: f: took row 0, column 0 for the start and row 1, column 1 for the goal; change that with --start R,C and --goal R,C"
    );
}

#[test]
fn a_size_may_take_two_lines() {
    let read = |size: &str| {
        let text = format!("{size}#####\n#S E#\n#####");
        read_maze(&Source::new("f", text), MazeOptions::default())
    };
    assert_eq!(read("3\n5\n").unwrap(), read("").unwrap());
    assert_refused(read, &[("4\n5\n", "line 1: the maze is 3×5, not the size")]);
}
