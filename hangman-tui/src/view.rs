//! Drawing the game. Whatever a colour says, a sign says too, so the screen reads without colour.

use hangman_core::{Letter, Round, RoundCell, Status};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length, Max, Min},
        Layout, Rect, Size,
    },
    style::{Color, Style, Stylize},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, List, ListState, Padding, Paragraph, Wrap},
};

use crate::{
    app::{App, Focus, Question},
    columns::{self, shortened},
    lesson::{Lesson, Source},
    menu::Menu,
    mode::Mode,
    notice::Notice,
    picture,
};

const SMALLEST: Size = Size::new(68, 18);
const LARGEST: Size = Size::new(100, 24);
/// The rows that are kept for the news and a prompt. They take more if they need them.
const NEWS_HEIGHT: u16 = 2;
/// What the border with its padding, the line of keys and the news take from a window.
const MARGINS: Size = Size::new(4, 3 + NEWS_HEIGHT);
/// The height of the picture and the keyboard. An empty row lies between them and the board.
const PANEL_HEIGHT: u16 = picture::HEIGHT;
/// More lives than this do not fit in a line as hearts.
const MAX_HEARTS: u8 = 12;
const KEYBOARD: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/// Whether the window can show the game, with the whole of its board.
pub fn fits(app: &App) -> bool {
    let needed = needed_size(app);
    app.window.width >= needed.width && app.window.height >= needed.height
}

/// The room in a window of this size for the round, a menu or a notice.
pub fn main_area_size(window: Size) -> Size {
    Size::new(
        window
            .width
            .min(LARGEST.width)
            .saturating_sub(MARGINS.width),
        window
            .height
            .min(LARGEST.height)
            .saturating_sub(MARGINS.height),
    )
}

/// A board of many rows needs a taller window than the smallest.
fn needed_size(app: &App) -> Size {
    let width = main_area_size(app.window)
        .width
        .max(main_area_size(SMALLEST).width);
    let height = MARGINS.height + PANEL_HEIGHT + 1 + height_of(&board(app.round(), width));
    Size::new(SMALLEST.width, SMALLEST.height.max(height))
}

fn height_of(text: &Text<'_>) -> u16 {
    u16::try_from(text.height()).expect("a board or a message is short")
}

pub fn draw(app: &App, frame: &mut Frame<'_>) {
    let area = frame
        .area()
        .centered(Max(LARGEST.width), Max(LARGEST.height));
    if !fits(app) {
        return frame.render_widget(wrapped(too_small(app)), area);
    }
    let border = border(app);
    let inside = border.inner(area);
    let news_text = news_and_prompt(app, inside.width);
    let news_height = height_of(&news_text).max(NEWS_HEIGHT);
    let [main, news, keys] =
        Layout::vertical([Fill(1), Length(news_height), Length(1)]).areas(inside);
    frame.render_widget(border, area);
    frame.render_widget(key_line(keys_for_now(app)), keys);
    match &app.focus {
        Focus::Notice(notice) | Focus::Ending(notice) => {
            return draw_notice(notice, frame, main, news);
        }
        Focus::Menu(menu) => draw_menu(menu, frame, main),
        _ => draw_round(app, frame, main, area.height == LARGEST.height),
    }
    frame.render_widget(Paragraph::new(news_text).centered(), news);
}

fn too_small(app: &App) -> String {
    if matches!(app.focus, Focus::Question(Question::Quit)) {
        return format!("{} Press Y to quit.", app.news);
    }
    let Size { width, height } = needed_size(app);
    format!("Make the window at least {width} by {height}, or press Ctrl-C to quit.")
}

fn draw_notice(notice: &Notice, frame: &mut Frame<'_>, area: Rect, footer: Rect) {
    let (rows, below) = notice.in_sight(area.as_size());
    frame.render_widget(Text::from_iter(rows), area);
    if below > 0 {
        frame.render_widget(wrapped(format!("↓ {below} more").cyan()), footer);
    }
}

fn draw_round(app: &App, frame: &mut Frame<'_>, area: Rect, is_tall: bool) {
    let board = board(app.round(), area.width);
    // Long news takes its rows from the clue, the gaps and the panel, but never from the board.
    let board_rows = Min(height_of(&board));
    let board = with_clue(board, app.clue(), area.width);
    // A long board or clue needs all the rows. A short one leaves some for gaps.
    let is_short = board.height() <= 4;
    let gap = Length(u16::from(is_short && is_tall));
    let [_, panel, _, _, middle] =
        Layout::vertical([gap, Length(PANEL_HEIGHT), Max(1), gap, board_rows]).areas(area);
    let [left, centre, right] = Layout::horizontal([Fill(1), Length(34), Fill(1)]).areas(panel);
    let left = left.centered_horizontally(Length(app.picture.width()));
    let outcome = outcome_style(app.round());

    frame.render_widget(app.picture.draw(app.round().drawing(), outcome), left);
    frame.render_widget(score_and_keyboard(app, centre.width), centre);
    frame.render_widget(wrong_guesses(app.round(), right), right);
    frame.render_widget(Paragraph::new(board).centered(), middle);
}

fn draw_menu(menu: &Menu, frame: &mut Frame<'_>, area: Rect) {
    let area = area.centered_horizontally(Length(50));
    let rows = menu
        .rows
        .iter()
        .map(|(source, count)| format!("{count:7}  {}", shortened(source.name(), 38)));
    let place = Line::from(format!("{} of {}", menu.selected + 1, menu.rows.len())).right_aligned();
    let list = List::new(rows)
        .block(
            Block::new()
                .title("  Entries  Category".dim())
                .title(place.dim())
                .padding(Padding::bottom(1)),
        )
        .highlight_symbol("> ")
        .highlight_style(Style::new().cyan().bold())
        .scroll_padding(2);
    frame.render_stateful_widget(
        list,
        area,
        &mut ListState::default().with_selected(Some(menu.selected)),
    );
}

fn border(app: &App) -> Block<'static> {
    let (title, colour) = match app.mode {
        _ if matches!(app.focus, Focus::Notice(_)) => (" Hangman: about your list ", Color::Yellow),
        Mode::List if app.is_evil => (" Hangman: the evil host ", Color::Magenta),
        Mode::List => (" Hangman ", Color::Cyan),
        Mode::Friend => (" Hangman: a friend's secret ", Color::Cyan),
        Mode::Computer => (" Hangman: the computer guesses ", Color::Cyan),
    };
    let whose = match app.mode {
        Mode::List => "",
        Mode::Friend => " Friends:",
        Mode::Computer => " Computer:",
    };
    let tally = app.present_series().tally();
    let tally = Line::from(format!("{whose} Won {} · Lost {} ", tally.won, tally.lost));
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(colour)
        .padding(Padding::horizontal(1))
        .title(title.bold())
        .title(tally.right_aligned());
    if app.mode == Mode::List && !matches!(app.focus, Focus::Notice(_) | Focus::Menu(_)) {
        let Lesson {
            number, phrases, ..
        } = &app.lesson;
        block = block.title(format!(" Word {number} of {} ", phrases.len()).bold());
    }
    if app.is_between_rounds() && matches!(app.focus, Focus::Round | Focus::Ending(_)) {
        return block.title_bottom(key_line(&[
            ("1", "a friend's secret"),
            ("2", "the computer guesses"),
            ("3", "categories"),
        ]));
    }
    block
}

fn score_and_keyboard(app: &App, width: u16) -> Text<'static> {
    let round = app.round();
    let source = match app.mode {
        Mode::List => shortened(&format!("Category: {}", app.lesson.source.name()), width),
        Mode::Friend | Mode::Computer => String::new(),
    };
    let lives = match round.rules().lives() {
        ..=MAX_HEARTS => Line::from_iter([
            format!("Lives {} ", round.lives()).into(),
            " ♥".repeat(round.lives().into()).red(),
            " ·".repeat(round.lives_lost().into()).dim(),
        ]),
        all => format!("Lives {} of {all}", round.lives()).into(),
    };
    let tally = match app.mode {
        Mode::Friend => app.present_series().tally(),
        Mode::List | Mode::Computer => app.series.tally(),
    };
    let streak = format!("Your streak {} · Best {}", tally.streak, tally.best_streak);
    let (hits, misses) = (round.hits(), round.misses());
    let key = |c: char| match Letter::try_from(c) {
        Ok(letter) if misses.contains(letter) => format!("-{c}-").red(),
        Ok(letter) if hits.contains(letter) => format!("[{c}]").green().bold(),
        _ => format!(" {c} ").into(),
    };
    let mut text = Text::from_iter([source.into(), lives, Line::default()]);
    text.extend(KEYBOARD.map(|row| row.chars().map(key).collect::<Line<'_>>()));
    text.extend([Line::default(), streak.into()]);
    text.centered()
}

/// The latest wrong guesses at the whole answer, as many as fit.
fn wrong_guesses(round: &Round, area: Rect) -> Text<'static> {
    let all = round.wrong_phrases();
    let rows_under_the_heading = area.height.saturating_sub(1);
    let latest = &all[all.len().saturating_sub(rows_under_the_heading.into())..];
    let guesses = latest
        .iter()
        .map(|phrase| shortened(phrase.as_str(), area.width).red());
    let heading = (!round.wrong_phrases().is_empty()).then(|| "Wrong answers".dim());
    heading.into_iter().chain(guesses).collect()
}

fn with_clue(mut text: Text<'static>, clue: Option<&str>, width: u16) -> Text<'static> {
    if let Some(clue) = clue {
        text.push_line(Line::default());
        text.extend(clue_rows(clue, width));
    }
    text
}

fn clue_rows(clue: &str, width: u16) -> Vec<Line<'static>> {
    const LABEL: &str = "Clue: ";
    let options = textwrap::Options::new(width.into()).initial_indent(LABEL);
    let rows = columns::rows(clue, options);
    let lines = rows.iter().map(|row| match row.strip_prefix(LABEL) {
        Some(rest) => Line::from_iter([LABEL.dim(), rest.to_owned().italic()]),
        None => row.to_string().italic().into(),
    });
    lines.collect()
}

/// The board, with a space after each character and line breaks between words. A lost round shows what
/// was hidden.
fn board(round: &Round, width: u16) -> Text<'static> {
    let cells: Vec<RoundCell> = round.cells().collect();
    let place = |cell: &RoundCell| match (cell, round.status()) {
        (RoundCell::Missed(_), _) => cell.to_string().red().underlined(),
        (_, Status::Won) => cell.to_string().green().bold(),
        _ => cell.to_string().bold(),
    };

    let words = cells.split(|&cell| cell == RoundCell::Given(' '));
    let mut lines: Vec<Line<'_>> = Vec::new();
    for word in words.flat_map(|word| word.chunks(usize::from(width / 2))) {
        let word: Line<'_> = word
            .iter()
            .flat_map(|cell| [" ".into(), place(cell)])
            .skip(1)
            .collect();
        match lines.last_mut() {
            Some(line) if line.width() + 3 + word.width() <= width.into() => {
                line.push_span("   ");
                line.extend(word);
            }
            _ => lines.push(word),
        }
    }
    lines.into()
}

fn news_and_prompt(app: &App, width: u16) -> Text<'_> {
    let rows = columns::rows(&app.news, textwrap::Options::new(width.into()));
    let Focus::Prompt(prompt) = &app.focus else {
        let style = outcome_style(app.round());
        return rows
            .into_iter()
            .map(|row| Span::styled(row, style))
            .collect();
    };
    let mut text = Text::from_iter(rows);
    // The `> ` and the cursor take three columns.
    let typed = prompt.shown(width - 3);
    text.push_line(Line::from_iter(["> ".cyan(), typed.bold(), "▏".cyan()]));
    text
}

fn keys_for_now(app: &App) -> &'static [(&'static str, &'static str)] {
    match &app.focus {
        Focus::Prompt(prompt) if prompt.is_hidden => {
            &[("Enter", "done"), ("Tab", "show"), ("Esc", "cancel")]
        }
        Focus::Prompt(prompt) if prompt.purpose.can_hide() => {
            &[("Enter", "done"), ("Tab", "hide"), ("Esc", "cancel")]
        }
        Focus::Prompt(_) => &[("Enter", "done"), ("Esc", "cancel")],
        Focus::Menu(_) => &[("↑ ↓", "move"), ("Enter", "play"), ("Esc", "back")],
        Focus::Notice(_) => &[
            ("↑ ↓", "scroll"),
            ("Esc", "quit"),
            ("Any other key", "start"),
        ],
        Focus::Question(Question::Quit) => &[("Y", "quit"), ("Any other key", "play on")],
        Focus::Question(Question::GiveUp) => &[("Y", "give up"), ("Any other key", "play on")],
        Focus::Ending(_) => keys_of_the_ending(app),
        Focus::Round if app.is_over() && app.is_lesson_done() => {
            &[("Space", "see how you did"), ("Esc", "quit")]
        }
        Focus::Round if app.is_over() => &[("Space", "next word"), ("Esc", "quit")],
        Focus::Round if app.mode == Mode::Computer => &[("Esc", "quit")],
        Focus::Round => &[
            ("A-Z", "guess"),
            ("Enter", "whole answer"),
            ("?", "hint"),
            ("!", "give up"),
            ("Esc", "quit"),
        ],
    }
}

fn keys_of_the_ending(app: &App) -> &'static [(&'static str, &'static str)] {
    match (&app.lesson.source, app.has_missed_words()) {
        (_, true) => &[
            ("Enter", "play the missed words"),
            ("Space", "start again"),
            ("Esc", "quit"),
        ],
        (Source::Missed, false) => &[("Space", "back to the list"), ("Esc", "quit")],
        (_, false) => &[("Space", "start again"), ("Esc", "quit")],
    }
}

fn key_line(keys: &[(&'static str, &'static str)]) -> Line<'static> {
    let spans = keys.iter().flat_map(|(key, effect)| {
        [
            format!(" {key}").cyan().bold(),
            format!(" {effect} ").fg(Color::Reset),
        ]
    });
    spans.collect::<Line<'_>>().centered()
}

fn outcome_style(round: &Round) -> Style {
    match round.status() {
        Status::Playing => Style::new(),
        Status::Won => Style::new().green().bold(),
        Status::Lost => Style::new().red().bold(),
    }
}

fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true }).centered()
}
