//! `samurai print`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use same_file::Handle;
use samurai_core::{Booklet, Code, Imported, PrintedPuzzle, Puzzle, Unplayable, unique_solution};

use crate::batch::{Batch, Event};
use crate::generate::{self, Order};
use crate::input::{Found, Input};
use crate::output;
use crate::report::{complain, write_out};
use crate::words::{language, say, system_languages};

/// A booklet is put together in memory.
const MOST_PUZZLES: usize = 2000;

/// Lay puzzles out for paper, as a PDF or as SVG
///
/// Prints the puzzles of a file, or new ones if given a level or a code: one to a page, each with
/// its level and code. Nothing is written unless every puzzle has one solution.
#[derive(clap::Args)]
#[command(
    mut_arg("file", |file| file.conflicts_with_all(["level", "seed", "count", "generator", "code"])),
    after_help = "Examples:
  samurai print --level hard --count 12 --solutions --title \"Holiday\" -o holiday.pdf
  samurai print sunday.csv --paper letter -o sunday.svg"
)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    order: Order,
    /// The file to write [default: standard output]
    ///
    /// An SVG holds one page, so several are written as NAME-1.svg, NAME-2.svg, …
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The kind of file [default: svg if the output's name ends so, otherwise pdf]
    #[arg(short, long)]
    format: Option<Format>,
    /// The size of the pages [default: the usual one in the system's region]
    #[arg(short, long, ignore_case = true)]
    paper: Option<Paper>,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The heading of each puzzle's page [default: the puzzle's own title]
    #[arg(short, long)]
    title: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Pdf,
    Svg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

/// A puzzle for the booklet, or why it cannot be one.
type Entry = Result<PrintedPuzzle, String>;

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { input, order, output, format, paper, solutions, title } = arguments;
    let output = output.as_deref().filter(|path| *path != Path::new("-"));
    ensure!(output.is_some() || !io::stdout().is_terminal(), say!("shell_name_output"));
    ensure!(order.count() <= MOST_PUZZLES as u64, too_many());
    output.map_or(Ok(()), output::check)?;
    let codes = order.codes()?;
    let source = match input.path() {
        _ if codes.is_some() => None,
        Some(path) => identity(path),
        None => Handle::stdin().ok(),
    };
    let entries = match codes {
        Some(codes) => collect(codes, |code| Ok(Ok(generated(code)?)))?,
        None => collect(input.puzzles()?, imported)?,
    };
    if entries.iter().any(Result::is_err) {
        entries.into_iter().filter_map(Result::err).for_each(complain);
        return Ok(ExitCode::FAILURE);
    }

    let titled =
        |puzzle: PrintedPuzzle| PrintedPuzzle { title: title.clone().or(puzzle.title), ..puzzle };
    let paper = match paper {
        Some(Paper::A4) => samurai_core::Paper::A4,
        Some(Paper::Letter) => samurai_core::Paper::Letter,
        None => usual_paper(),
    };
    let puzzles = entries.into_iter().flatten().map(titled).collect();
    let booklet = Booklet { puzzles, paper, solutions };
    let is_svg =
        output.and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("svg"));
    let files = match format.unwrap_or(if is_svg { Format::Svg } else { Format::Pdf }) {
        Format::Pdf => {
            for warning in booklet.pdf_warnings() {
                complain(say!("shell_title_without_font", language().words(&warning)));
            }
            vec![booklet.pdf_in(language())]
        }
        Format::Svg => {
            booklet.svg_pages_in(language()).into_iter().map(String::into_bytes).collect()
        }
    };
    match (output, &files[..]) {
        (Some(output), _) => save(output, files, source)?,
        (None, [file]) => write_out(file)?,
        (None, _) => {
            bail!(say!("shell_pages_need_files", files.len()))
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Unix has a locale just for paper, which may differ from the language's.
fn usual_paper() -> samurai_core::Paper {
    let set = |name| std::env::var(name).ok().filter(|locale| !locale.is_empty());
    let locale = set("LC_ALL").or_else(|| set("LC_PAPER"));
    samurai_core::Paper::usual_for(&locale.unwrap_or_else(|| system_languages().join(",")))
}

fn too_many() -> String {
    say!("shell_booklet_too_long", MOST_PUZZLES)
}

fn collect<T: Send + 'static>(batch: Batch<T>, work: fn(T) -> Result<Entry>) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    batch.run(work, |event, _| {
        if let Event::Done(entry) = event {
            ensure!(entries.len() < MOST_PUZZLES, too_many());
            entries.push(entry);
        }
        Ok(())
    })?;
    Ok(entries)
}

fn generated(code: Code) -> Result<PrintedPuzzle> {
    let Puzzle { givens, solution, .. } = generate::make(code)?;
    Ok(PrintedPuzzle { givens, solution: Some(solution), code: Some(code), ..Default::default() })
}

/// A code in the title is printed as one only if it really gives this puzzle.
fn imported(found: Found) -> Result<Entry> {
    let Imported { givens, title, .. } = found.puzzle.clone();
    if let Some(code) = found.puzzle.code() {
        let generated = generated(code)?;
        if generated.givens == givens {
            return Ok(Ok(generated));
        }
    }
    let solution = unique_solution(&givens).map_err(|cause: Unplayable| found.fault(cause));
    Ok(solution.map(|solution| PrintedPuzzle {
        givens,
        solution: Some(solution),
        title,
        ..Default::default()
    }))
}

/// `None` for anything but a file, since opening a pipe would wait for its other end.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// `source` is the file that the puzzles came from, under whatever name.
fn save(output: &Path, files: Vec<Vec<u8>>, source: Option<Handle>) -> Result<()> {
    let paths: Vec<PathBuf> = match files.len() {
        1 => vec![output.to_owned()],
        pages => (1..=pages).map(|page| numbered(output, page, pages)).collect(),
    };
    if let Some(path) = paths.iter().find(|path| source.is_some() && identity(path) == source) {
        bail!(say!("shell_output_is_input", path.display()));
    }
    output::replace(&Vec::from_iter(paths.into_iter().zip(files)))
}

/// Padded with zeros, so that the names sort in the order of the pages.
fn numbered(path: &Path, page: usize, pages: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{page:0width$}.svg", width = pages.to_string().len()));
    path.with_file_name(name)
}
