use super::*;
use crate::input::tests::{assert_refused, notes_on};

/// The size, the letters and the words.
fn read(text: &str) -> Result<String> {
    let LetterGrid { cells, alphabet, words } = read_letters(&Source::new("f", text))?;
    let letters: String = cells.cells().iter().map(|&letter| &*alphabet[letter as usize]).collect();
    Ok(format!("{} {letters} {}", cells.size(), words.join(",")))
}

#[test]
fn every_spelling_gives_the_same_grid() {
    for text in [
        "ABÉ/SFC",
        "ABE\u{301}\r\nSFC\r\n\r\n",
        "A B É\nS F C",
        "2 3\nABÉ\nSFC",
        "3x2\n\nABÉ\n\nSFC",
        "My first puzzle\n\nA,B,É\nS,F,C\nFrom the Sunday paper",
        "# two rows\n+-+-+-+\n|A|B|É|\n|S|F|C|\n+-+-+-+",
        r#"board = [["A","B","\u00c9"],["S","F","C"]]"#,
        r#"["ABE\u0301", "SFC"]"#,
    ] {
        assert_eq!(read(text).unwrap(), "2×3 ABÉSFC ", "{text}");
    }
}

#[test]
fn a_letter_keeps_accents_that_have_no_composed_form() {
    assert_eq!(read("कि ता\nn\u{308} a").unwrap(), "2×2 किताn\u{308}a ");
}

#[test]
fn the_grid_is_told_from_its_words() {
    for grid in ["CATS\nUQOW\nBXYZ", "C A T S\nU Q O W\nB X Y Z"] {
        for (layout, words) in [
            ("@\n\nCATS\nCUB", "CATS,CUB"),
            ("@\ncats\ncub", "cats,cub"),
            ("@\nCUB\nAT\nSTOWS", "CUB,AT,STOWS"),
            ("3 4\n@\nCATS\nCUB", "CATS,CUB"),
            ("3\n4\n@\nCATS\nCOWS", "CATS,COWS"),
            ("@\n\n[words]\nEMU\nDOG", "EMU,DOG"),
            ("@\nWords: CAT, DOG, CAT", "CAT,DOG"),
            ("3 4\n@\n2\nCATS\nCUB", "CATS,CUB"),
            ("cub\ncats\n@", "cub,cats"),
            ("Zoo\n===\n@\nWords to find:\n1. cat\n2. cub\n", "cat,cub"),
            ("Find these words: cats, cub.\n\n@\nMade at home", "cats,cub"),
            ("@\n\nCAT CUB STOW", "CAT,CUB,STOW"),
            ("ANIMALS\n@", ""),
            ("N = 3\n@", ""),
            ("@\nn=3, m=4", ""),
            ("03\n@\n0", ""),
            ("@\n## Words ##\nCAT\nDOG\n\n2024", "CAT,DOG"),
            ("Animals\nPuzzle\n\n@\n\nCAT DOG LION", "CAT,DOG,LION"),
            ("@\nWords:\nCat dog lion", "Cat,dog,lion"),
            ("Word Find: Zoo animals\n\n@\n\nCAT\nDOG", "CAT,DOG"),
            ("@\nWords:\n\nCAT\nDOG\n\nGood luck\nAnswer key\nCATS", "CAT,DOG"),
            ("@\nWords: CAT, DOG\nBonus:\nCUB", "CAT,DOG,CUB"),
            ("Animal Word Search\nBy Its Maker\n\n@\n\nCAT\nDOG\n\nGood Luck!", "CAT,DOG"),
            ("@\n\nWords:\nCAT\nDOG\nSea lion\nHints:\npet", "CAT,DOG,Sealion"),
            ("ANIMAL WORD SEARCH\n\n@\n\nCAT\nDOG\nSea Lion", "CAT,DOG,SeaLion"),
            ("Find the hidden words:\n@\n\nCAT\nDOG\nWords may run in any direction.", "CAT,DOG"),
            ("@\nWords to search for:\nCAT DOG LION\nCUB\nCOW", "CAT,DOG,LION,CUB,COW"),
            ("@\nAnimals:\nCAT  WORD  DOG", "CAT,WORD,DOG"),
            ("@\n\nCATS\nCOWS\nOWLS", "CATS,COWS,OWLS"),
            ("@\n\nCAT\nSWORDS\nPOLAR BEAR", "CAT,SWORDS,POLARBEAR"),
            ("CAT\nDOG\nEMU\n\n@\n\nGood luck!\nTHE END", "CAT,DOG,EMU"),
            (
                "@\n\nCat    Dog\nLion   Cub\n\nSolution:\nC . . .\n. . . .\n. . . .",
                "Cat,Dog,Lion,Cub",
            ),
        ] {
            let text = layout.replace('@', grid);
            assert_eq!(read(&text).unwrap(), format!("3×4 CATSUQOWBXYZ {words}"), "{text}");
        }
    }
    for (text, lines) in [
        ("cub\nCAT\nUQO", "2 to 3"),
        ("Qu I Th E\nA B C D\nF G H J", "2 to 3"),
        ("CATSXYZ\nUQOWABC\nHAVE FUN", "1 to 3"),
        ("AL\nRF\n\ncat\ndog", "4 to 5"),
    ] {
        let note = format!("took lines {lines} for the grid");
        assert!(notes_on(text, read_letters).contains(&note), "{text}");
    }
    assert_eq!(read(r#"{"board": ["AB", "CD"], "words": ["AB"]}"#).unwrap(), "2×2 ABCD AB");
    for text in [
        "grid = ['AB', 'CD']\nwords = ['AB', 'DC']",
        "# words = ['X', 'Y']\nWORDS = ('AB', 'DC')\nboard = [['A', 'B'], ['C', 'D']]",
        r#"board = [["A","B"],["C","D"]], words = ["AB","DC"]"#,
    ] {
        assert_eq!(read(text).unwrap(), "2×2 ABCD AB,DC", "{text}");
    }
    assert_eq!(read("board = ['AB', 'CD']\nword = \"AB\"").unwrap(), "2×2 ABCD AB");
    assert_eq!(read("words = ['AB', 'CD']").unwrap(), "2×2 ABCD ");
    for text in [
        "C A T S    CAT\nU Q O W    CUB\nB X Y Z",
        "C A T S    CAT, CUB\nU Q O W\nB X Y Z",
        "| C | A | T | S | CAT |\n| U | Q | O | W | CUB |\n| B | X | Y | Z | |",
        "|C|A|T|S|  CAT\n+-+-+-+-+\n|U|Q|O|W|  CUB\n+-+-+-+-+\n|B|X|Y|Z|",
        "C A T S   - CAT\n\nU Q O W   - CUB\n\nB X Y Z",
        "C A T S\t1. CAT\nU Q O W\t2. CUB\nB X Y Z",
        "W O R D S   by me\n\nC A T S\nU Q O W\nB X Y Z\nWords: CAT, CUB",
        "C,A,T,S,,CAT\nU,Q,O,W,,CUB\nB,X,Y,Z,,",
    ] {
        assert_eq!(read(text).unwrap(), "3×4 CATSUQOWBXYZ CAT,CUB", "{text}");
    }
    assert_eq!(read("C A T 1   CAT\nU Q O W   CUB\nB X Y .").unwrap(), "3×4 CAT1UQOWBXY. CAT,CUB");
    assert_eq!(read("Cat\nxyz").unwrap(), "2×3 Catxyz ");
    for text in ["ABCE\nSFCS\n\nADEE", "ABCE\nSF CS\nADEE"] {
        assert_eq!(read(text).unwrap(), "3×4 ABCESFCSADEE ");
    }
    assert_eq!(read("ABC\n123\nDEF").unwrap(), "3×3 ABC123DEF ");
    assert_eq!(notes_on("A B C\nD E F\n\nBED\nFE", read_letters), "");
    assert_eq!(read("12\n34").unwrap(), "2×2 1234 ");
}

#[test]
fn the_grid_shows_which_words_are_meant_in_any_language() {
    let grid = "C H A T X\nO I E Q R\nQ Z B K A\nP U O L T";
    for (layout, words) in [
        ("@\n\nMots : chat, loup, rat", "chat,loup,rat"),
        ("Mots à trouver : CHAT, LOUP, OURS\n\n@\n\nBonne chance !", "CHAT,LOUP,OURS"),
        ("@\nMots : CHAT, LOUP,\nOIE, COQ", "CHAT,LOUP,OIE,COQ"),
        ("@\nFacile : CHAT, OIE\nDifficile : LOUP, COQ", "CHAT,OIE,LOUP,COQ"),
        ("@\n\nMots :\nCHAT - LOUP - RAT", "CHAT,LOUP,RAT"),
        ("CHAT LOUP RAT\n@", "CHAT,LOUP,RAT"),
        ("LES ANIMAUX\n\nCHAT LOUP RAT\n\n@\n\nFIN", "CHAT,LOUP,RAT"),
        ("Animaux\nCHAT LOUP RAT\n@", "CHAT,LOUP,RAT"),
        ("Sauvage :\nOURS\n\nAutres :\nCHAT\nLOUP\n\n@", "OURS,CHAT,LOUP"),
        ("@\nAcross: RAT\nDown: CHAT, LOUP\nBent: HIZ\n\nAuteur : Moi", "RAT,CHAT,LOUP,HIZ"),
        ("@\nAnimals: chat, loup, and rat", "chat,loup,rat"),
        ("@\n\nCHAT\nLOUP\n\nAnswers: CHAT, LOUP", "CHAT,LOUP"),
        ("Exemple : CHAT, LOUP\n@\n\nCOIE\nHEB\nOURS", "COIE,HEB,OURS"),
        ("Mots : CHAT, LOUP\n@\nBonne Chance", "CHAT,LOUP"),
        ("@\nWords: CHAT, LOUP,\nand RAT", "CHAT,LOUP,RAT"),
        ("@\nWords: and the chat", "and,the,chat"),
        ("CHAT ET LOUP\n\nCIRCLE EACH WORD\n\n@\n\nCHAT\nRAT", "CHAT,RAT"),
        ("Exemple : CHAT, LOUP\n\n@\n\nRAT", "RAT"),
        ("Find the words!\nName ____\n\n@\n\nCHAT\nRAT", "CHAT,RAT"),
        ("@\nCHAT, RAT, AND LOUP", "CHAT,RAT,LOUP"),
        ("@\nCHAT, RAT and LOUP", "CHAT,RAT,LOUP"),
        ("@\nCHAT, RAT, and SEA LION", "CHAT,RAT,SEALION"),
        ("@\nCHAT, AND, RAT", "CHAT,AND,RAT"),
        ("@\nCHAT\nLOUP\nOURS\n(c) 2025 Puzzle Club", "CHAT,LOUP,OURS"),
        ("@\nWords: chat, loup\nPage 1", "chat,loup"),
        ("@\nWords:\nCHAT\nLOUP\n\nGOOD LUCK", "CHAT,LOUP"),
        ("@\nCHAT\nLOUP\nSEA LION\n\nOURS", "CHAT,LOUP,SEALION,OURS"),
        ("@\nCHAT\nOURS\nVEAU\nOx1", "CHAT,OURS,VEAU,Ox1"),
        ("@\n\nCHAT LOUP RAT\nYAK EMU", "CHAT,LOUP,RAT,YAK,EMU"),
        ("@\nchat\nloup\nHiz", "chat,loup,Hiz"),
        ("@\nWords: ICE CREAM, HOT DOG, RAT", "ICECREAM,HOTDOG,RAT"),
        ("@\nWords: CHAT (pet), RAT (pest)", "CHAT,pet,RAT,pest"),
        ("AT IE ZOO\n@", ""),
        ("@\nThème : animaux, ferme\n\nCHAT\nOURS", "CHAT,OURS"),
        ("@\nExemple : CHAT\n\nOURS\nLOUP", "OURS,LOUP"),
        ("@\nDirections: up, at, across, down", ""),
        ("@\nIndice : Le chat et le loup", ""),
        ("CHAT ET COMPAGNIE\n@", ""),
    ] {
        let text = layout.replace('@', grid);
        assert_eq!(read(&text).unwrap(), format!("4×5 CHATXOIEQRQZBKAPUOLT {words}"), "{text}");
    }
    let notes = notes_on(&format!("{grid}\nCHAT\nLOUP\n\nAnimaux"), read_letters);
    assert!(notes.contains("took \"Animaux\", and any like it, for a caption"), "{notes}");
    assert_eq!(read("К О Т\nИ Ж Щ\nТ Ы Ф\nСлова: кот, кит").unwrap(), "3×3 КОТИЖЩТЫФ кот,кит");
    for (side, list, count) in
        [(12, "CAT, ACT", 2), (13, "CAT, ACT", 0), (50, "CATS, ACTS", 2), (51, "CATS, ACTS", 0)]
    {
        let text = format!("{:X<side$}\n", "CATSACTS").repeat(side) + "Mots : " + list;
        assert_eq!(read_letters(&Source::new("f", text)).unwrap().words.len(), count, "{side}");
    }
}

#[test]
fn a_title_as_wide_as_the_grid_is_dropped_or_noted() {
    let (square, wide) = ("CATSX\nUQOWL\nBXYZK\nDOGMN\nEMUPR", "CATSX\nUQOWL\nBXYZK");
    let spaced = "C A T S\nO R E D\nW X Y Z\nD O G Q";
    for (top, grid, size, note) in [
        ("MY ZOO", square, "5×5", "line 1: took this line for a title"),
        ("MyZoo", square, "5×5", "line 1: took this line for a title"),
        ("ZOOS!", square, "5×5", "line 1: took this line for a title"),
        ("  BIRDS", square, "5×5", "line 1: took this line for a title"),
        ("BIRDS\n", wide, "3×5", "line 1: took this line for a title"),
        ("BIRDS\n=====", wide, "3×5", "line 1: took this line for a title"),
        ("BIRDS", square, "6×5", "line 1: took this line for the first row"),
        ("ZOO12", wide, "4×5", "line 1: took this line for the first row"),
        ("1 2 3 4", spaced, "4×4", "line 1: took this line for the numbers"),
        ("|1|2|3|\n|-|-|-|", "|O|R|E|\n|W|X|Y|\n|D|O|G|\n|B|N|M|", "4×3", "for the numbers"),
        ("1 2 3 4 5 6 7 8 9 10", &"Q W E R T Y U I O P\n".repeat(3), "3×10", "for the numbers"),
        ("7 8 9", "Q W E\nR T Y\nU I O\nP A S", "5×3", "line 1: took this line for the first row"),
        ("1 2 3", "4 5 6\n7 8 9\nA B C\nD E F", "5×3", ""),
        ("A B C D", spaced, "4×4", "line 1: took this line for a title"),
        ("P E T S\n", spaced, "4×4", "line 1: took this line for a title"),
        ("P E T S", spaced, "5×4", "line 1: took this line for the first row"),
        ("PETS\n----", "CATS\nORED\nWXYZ", "4×4", "line 1: took this line for the first row"),
        ("|C|A|T|\n|-|-|-|", "|O|R|E|\n|W|X|Y|\n|D|O|G|\n|B|N|M|", "5×3", ""),
        ("A B C D", "E F G H\nI J K L\nM N O P", "4×4", ""),
        ("BIRDS", wide, "4×5", ""),
        ("QXZTR", square, "6×5", ""),
        ("6 5\nBIRDS", square, "6×5", ""),
    ] {
        let text = format!("{top}\n{grid}");
        let notes = notes_on(&text, read_letters);
        assert!(read(&text).unwrap().starts_with(size), "{text}");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text}\n{notes}");
    }
}

#[test]
fn faults_are_named() {
    assert_refused(
        read,
        &[
            ("1 8 2\n8 4 2\n5 3", "line 3: found a row of 2 cells"),
            ("1 8 2\n8 4 2\n5", "line 3: found a row of 1 cell"),
            ("2024\nC A T S\nD O G S", "line 1: this size does not fit"),
            ("ABC\nAB", "line 2: found a row of 2 cells, expected 3"),
            ("ABC\nDEF\nGH\nIJK\nLMN", "line 3: found a row of 2 cells"),
            ("A B C\nD E F\nG H", "line 3: found a row of 2 cells"),
            ("A B C\nD E F\nGH I\nJ K L\nM", "line 5"),
            ("C A T\nD O G\nD E FF", "line 3"),
            ("Qu I T E\nA B C D\nF G H J", "line 1: found \"Qu\", expected one letter"),
            ("CAT\nDOG\nEMU\nA", "line 4"),
            ("A B C D\nF G H J\nK L M N\nA Th T E", "line 4: found \"Th\", expected one letter"),
            ("  0 1 2\n0 C A T\n1 D O G\n2 E M U", "rows and columns are numbered"),
            (
                "1 2 3 4 5 6 7 8 9 10 11\n1 Q W E R T Y U I O P A\n2 Q W E R T Y U I O P A",
                "rows and columns are numbered",
            ),
            ("ABCDE\nFGHI\nJKLMN\nOPQRS\nTUV", "line 2"),
            ("2\n5\nABCD\nABCD", "does not fit the 2 rows"),
            ("3 4\nABCD\nABCD", "does not fit the 2 rows"),
            ("[[\"A\"],\n[\"B\"", "never closed"),
            ("grid.txt", "name of a file"),
            ("", "no letters"),
            (&"A".repeat(2002), "limit is 2001×2001"),
        ],
    );
}

#[test]
fn padding_fences_and_sizes_are_no_part_of_a_puzzle() {
    let grid = |text| read_letters(&Source::new("f", text)).unwrap();
    assert_eq!(grid("C,A,T\nD,O,G\nX,Y,Z\n,,\nWords,,\nCAT,,\nDOG,,").words, ["CAT", "DOG"]);
    assert_eq!(grid("```\nCATS\nDOGS\nEMUS\n```\n```\nCATS\nDOGS\n```").words, ["CATS", "DOGS"]);
    assert_eq!(grid("2\n4\nCATS\nDOGS").cells.size(), Size::new(2, 4));
    for top in ["1", "2024"] {
        let text = format!("{top}\n3\nCAT\nDOG\nEMU\nCAT");
        assert_eq!(read(&text).unwrap(), "3×3 CATDOGEMU CAT");
    }
    assert!(notes_on("2\n3\nCAT\nDOG\nCAT\nDOG", read_letters).contains("number of rows"));
    let ragged = read("C A T S\nD O G\nE M U S\n\n1. CAT\n2. DOG").unwrap_err();
    assert!(ragged.to_string().ends_with("as in the first row"));
}
