//! The connected regions of a black and white picture.

/// Pixels side by side in a row.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub row: u32,
    pub start: u32,
    pub end: u32,
}

/// A region of fewer rows is a speck.
const FEWEST_ROWS: usize = 5;

/// The connected regions between the lines. Each is one run a row, which fills its holes.
pub(crate) fn regions(is_line: &[bool], width: usize) -> Vec<Vec<Run>> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut runs, mut parents, mut above) = (Vec::<Run>::new(), Vec::new(), 0..0);
    for (row, pixels) in (0..).zip(is_line.chunks(width)) {
        let (first, mut end) = (runs.len(), 0);
        for stretch in pixels.chunk_by(|a, b| a == b) {
            let start = end;
            end += stretch.len() as u32;
            if stretch[0] {
                continue;
            }
            parents.push(runs.len());
            above.start += runs[above.clone()].iter().take_while(|run| run.end <= start).count();
            for touching in above.clone().take_while(|&run| runs[run].start < end) {
                let [a, b] = [touching, runs.len()].map(|run| root(&mut parents, run));
                parents[a.max(b)] = a.min(b);
            }
            runs.push(Run { row, start, end });
        }
        above = first..runs.len();
    }
    let mut regions: Vec<Vec<Run>> = vec![Vec::new(); runs.len()];
    for (n, &run) in runs.iter().enumerate() {
        let rows = &mut regions[root(&mut parents, n)];
        match rows.last_mut() {
            Some(last) if last.row == run.row => last.end = run.end,
            _ => rows.push(run),
        }
    }
    regions.retain(|rows| rows.len() >= FEWEST_ROWS);
    regions
}
