//! The rules of a 9x9 sudoku, which the game itself has no use for.

use samurai_picture::stages::Verdict;

fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

pub fn rules(givens: &[u8]) -> Verdict {
    let mut pairs = (0..81).flat_map(|a| (0..a).map(move |b| [a, b]));
    if let Some(pair) =
        pairs.find(|&[a, b]| givens[a] != 0 && givens[a] == givens[b] && are_peers(a, b))
    {
        return Verdict::Clash(pair);
    }
    let mut found = Vec::new();
    search(&mut givens.to_vec(), &mut found, &mut 20_000);
    match (found.pop(), found.pop()) {
        (Some(one), Some(other)) => Verdict::Many([one, other]),
        (Some(only), None) => Verdict::One(only),
        (None, _) => Verdict::None,
    }
}

fn search(board: &mut [u8], found: &mut Vec<Vec<u8>>, steps: &mut u32) {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut used = [0_u16; 27];
    (0..81).for_each(|cell| houses(cell).iter().for_each(|&house| used[house] |= 1 << board[cell]));
    let taken = |cell: usize| houses(cell).iter().fold(0, |taken, &house| taken | used[house]);
    let Some(cell) =
        (0..81).filter(|&cell| board[cell] == 0).max_by_key(|&cell| taken(cell).count_ones())
    else {
        return found.push(board.to_vec());
    };
    for digit in (1..=9).filter(|digit| taken(cell) & 1 << digit == 0) {
        if found.len() < 2 && *steps > 0 {
            (board[cell], *steps) = (digit, *steps - 1);
            search(board, found, steps);
        }
    }
    board[cell] = 0;
}
