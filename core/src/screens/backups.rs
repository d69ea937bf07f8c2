//! Saving a backup, restoring one, and taking a restore back.

use super::message::Message;
use super::question::Question;
use super::screen::{Outcome, Work};
use crate::context::Context;
use crate::context::request::{Answer, Request};
use crate::save::{Backup, Changed, Export, Restore, SaveError};
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Effect;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section};
use crate::words::{Text, say};

/// The preference that holds the history's length when a backup was last made or put off.
const REMINDED: &str = "backup.reminded";
/// How many games end before the first reminder, and between two.
const GAMES_BEFORE_A_REMINDER: [usize; 2] = [3, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupEvent {
    Export,
    Import,
    Undo,
    MergeReplaced,
    NotNow,
}

pub(super) fn section<E>(event: fn(BackupEvent) -> E, cx: &Context) -> Section<E> {
    let button = |id, icon, what| Control::named(id, event(what)).icon(icon);
    let replaced = cx.store.replaced_count();
    let buttons = [
        Some(button("export_backup", Icon::Save, BackupEvent::Export)),
        Some(button("import_backup", Icon::Folder, BackupEvent::Import)),
        cx.store.can_undo_restore().then(|| button("undo_restore", Icon::Undo, BackupEvent::Undo)),
        (replaced > 0).then(|| {
            button("merge_replaced", Icon::History, BackupEvent::MergeReplaced)
                .detail(say!("merge_replaced_detail", replaced))
        }),
    ];
    let note = cx.last_backup.clone().unwrap_or_else(|| say!("backup_note"));
    let rows = buttons.into_iter().flatten().map(Row::button).chain([Row::paragraph(note)]);
    Section::headed(say!("backup"), rows)
}

/// Empty, unless the browser may clear the saves and some games have ended since the last backup.
pub(super) fn reminder<E>(event: fn(BackupEvent) -> E, cx: &Context) -> Section<E> {
    let last = cx.store.preferences().count(REMINDED) as usize;
    let due = last + GAMES_BEFORE_A_REMINDER[usize::from(last > 0)];
    if !cx.storage_may_be_cleared || cx.store.history().len() < due {
        return Section::card([]);
    }
    let answers = [("not_now", BackupEvent::NotNow), ("export_backup", BackupEvent::Export)];
    let answers = answers.map(|(id, what)| Control::named(id, event(what)));
    Section::card([Row::paragraph(say!("backup_reminder")), Row::buttons(answers)])
}

impl BackupEvent {
    pub fn follow(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Export => return export(cx),
            Self::Import => cx.emit(Effect::ChooseFile),
            Self::NotNow => put_off_the_reminder(cx),
            Self::Undo => {
                let (title, text) = (say!("undo_restore_title"), say!("undo_restore_text"));
                return Outcome::open(Question::new(title, text, say!("undo_restore_yes"), undo));
            }
            Self::MergeReplaced => {
                let Some(text) = cx.store.replaced_data() else { return Outcome::Stay };
                let backup = text
                    .map_err(|error| error.refusal())
                    .and_then(|text| Backup::read(text.as_bytes()));
                return match backup {
                    Ok(backup) => ask(cx.store.preview(&backup), Restore::MergeReplaced(backup)),
                    Err(cause) => Outcome::open(Message::new(say!("cannot_open"), cause)),
                };
            }
        }
        Outcome::Stay
    }
}

fn put_off_the_reminder(cx: &mut Context) {
    if cx.storage_may_be_cleared {
        let games = cx.store.history().len() as u32;
        cx.change_preferences(|preferences| preferences.set_count(REMINDED, games));
    }
}

fn export(cx: &mut Context) -> Outcome {
    match cx.store.export_job() {
        Err(error) => exported(Err(error), cx),
        Ok(job) => Outcome::Work(Box::new(Work {
            request: Request::Backup(job.into()),
            title: say!("making_backup"),
            subtitle: say!("app_name"),
            then: Box::new(|answer, cx| match answer {
                Answer::Backup(export) => exported(export, cx),
                _ => Outcome::Stay,
            }),
        })),
    }
}

fn exported(export: Result<Export, SaveError>, cx: &mut Context) -> Outcome {
    let Export { text, warnings } = match export {
        Ok(export) => export,
        Err(error) => return Outcome::open(Message::new(say!("not_exported"), error.refusal())),
    };
    let day = cx.today.map(|date| format!("-{date}")).unwrap_or_default();
    let (name, library) = (format!("samurai-backup{day}.json"), cx.store.library());
    let games = library.recent();
    let made = say!("backup_made", &name, games.count(), library.history.len());
    cx.emit(Effect::Export { name, media_type: "application/json".into(), bytes: text.into() });
    cx.announce(made.clone());
    cx.last_backup = Some(made);
    put_off_the_reminder(cx);
    let warning = warnings.into_iter().reduce(Text::follow);
    warning
        .map_or(Outcome::Stay, |text| Outcome::open(Message::new(say!("backup_incomplete"), text)))
}

pub(super) fn offer(backup: Backup, cx: &Context) -> Outcome {
    match cx.store.preview(&backup) {
        None => Outcome::open(Message::new(say!("not_restored"), say!("merged_nothing"))),
        changed => ask(changed, Restore::Merge(backup)),
    }
}

fn ask(changed: Option<Changed>, restore: Restore) -> Outcome {
    let question = Question::open(say!("backup_title"), say!("backup_merge_text"));
    let question =
        question.listing(changed.map_or_else(|| vec![say!("merged_nothing")], |it| it.lines()));
    Outcome::open(question.answer("confirm", say!("backup_yes"), Tone::Primary, |cx| {
        cx.stop_clock();
        let restored = cx.store.restore(restore).map(drop);
        report(restored, say!("restored_title"), say!("restored_text"))
    }))
}

fn undo(cx: &mut Context) -> Outcome {
    cx.stop_clock();
    report(cx.store.undo_restore(), say!("restore_undone_title"), say!("restore_undone_text"))
}

fn report(result: Result<(), SaveError>, title: Text, text: Text) -> Outcome {
    match result {
        Ok(()) => Outcome::Home.then(Outcome::open(Message::new(title, text))),
        Err(error) => Outcome::open(Message::new(say!("not_restored"), error.refusal())),
    }
}
