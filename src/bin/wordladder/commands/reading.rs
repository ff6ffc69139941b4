//! The library's settings for reading a list, as options.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use wordladder::wordlist::{Message, Reader, Remedy, Scope, Setting, Spelling, Takes};

pub struct Reading(ArgMatches);

impl clap::Args for Reading {
    fn augment_args(command: Command) -> Command {
        let has_index = command.get_arguments().any(|other| other.get_id() == "index");
        command.args(Setting::all().map(|setting| argument(setting, has_index)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Reading {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

fn argument(setting: Setting, has_index: bool) -> Arg {
    let about = setting.about();
    let id = id(setting);
    let argument = Arg::new(&id).long(id).help(about.help).help_heading("Reading the list");
    let argument = match about.takes {
        Takes::Switch => argument.action(ArgAction::SetTrue),
        Takes::Text(name) => argument.value_name(name).allow_hyphen_values(name == "CHARS"),
        Takes::List => argument.value_name("LIST").value_parser(value_parser!(PathBuf)),
        Takes::Lists => argument
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .action(ArgAction::Append),
        _ => argument.value_name("NAME|N"),
    };
    let argument = match setting {
        Setting::AllFields => argument.conflicts_with_all(["first-field", "column"]),
        Setting::NumbersFrom => argument.conflicts_with_all(["number-column", "rank-column"]),
        Setting::RankColumn => argument.conflicts_with("number-column").requires("dict"),
        _ if about.scope == Scope::File => argument.requires("dict"),
        _ => argument,
    };
    argument.conflicts_with_all((has_index && about.scope != Scope::Spelling).then_some("index"))
}

impl Reading {
    /// `spelling` with the options that change it. They apply to typed words too.
    pub fn spelling(&self, spelling: Spelling) -> Result<Spelling> {
        self.texts().try_fold(spelling, |spelling, (setting, value)| {
            spelling.set(setting, value).with_context(|| option(setting, "dict"))
        })
    }

    pub fn reader(&self) -> Result<Reader<'static>> {
        let mut reader = Reader::new();
        for (setting, value) in self.texts() {
            reader = reader.set(setting, value).with_context(|| option(setting, "dict"))?;
        }
        for setting in Setting::all() {
            for path in self.0.try_get_many::<PathBuf>(&id(setting)).into_iter().flatten().flatten()
            {
                reader = reader.set_path(setting, path)?;
            }
        }
        Ok(reader)
    }

    pub fn has_settings(&self) -> bool {
        Setting::all().any(|it| self.0.value_source(&id(it)) == Some(ValueSource::CommandLine))
    }

    /// The settings that were given, bar paths.
    fn texts(&self) -> impl Iterator<Item = (Setting, &str)> {
        Setting::all().filter_map(|setting| match setting.about().takes {
            Takes::Switch => self.0.get_flag(&id(setting)).then_some((setting, "true")),
            _ => Some((setting, self.0.try_get_one::<String>(&id(setting)).ok()??.as_str())),
        })
    }
}

fn id(setting: Setting) -> String {
    option(setting, "dict").split_off("--".len())
}

/// The option that gives this setting for the `dict` or the `pairs`.
fn option(setting: Setting, file: &str) -> String {
    let name = setting.name().replace('_', "-");
    let is_prefixed = setting == Setting::Format || file != "dict";
    if is_prefixed { format!("--{file}-{name}") } else { format!("--{name}") }
}

/// A message about the `dict` or the `pairs`, with its remedy as it would be typed in a shell.
pub fn worded(message: &Message, file: &str) -> String {
    message.worded_all(|Remedy { setting, value, .. }| {
        let option = option(*setting, file);
        match value {
            None => option,
            Some(value) if value.chars().all(|c| c.is_alphanumeric() || "-._".contains(c)) => {
                format!("{option} {value}")
            }
            Some(value) if !value.contains(['"', '$', '`', '\\', '!']) => {
                format!("{option} \"{value}\"")
            }
            Some(value) => format!("{option} '{}'", value.replace('\'', r"'\''")),
        }
    })
}
