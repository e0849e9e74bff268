//! Checks the Fluent files, and gives each message a name that the compiler knows.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fmt::Write,
    fs,
    path::Path,
};

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "en";

pub struct Language {
    pub tag: String,
    /// Every message with no arguments, formatted.
    pub plain_messages: BTreeMap<String, String>,
    resource: FluentResource,
}

/// What a message is made of, in any of its variants.
#[derive(Default)]
struct Parts<'a> {
    arguments: BTreeSet<&'a str>,
    text: String,
}

/// English comes first.
pub fn read_languages() -> Result<Vec<Language>, Box<dyn Error>> {
    let mut languages = Vec::new();
    for file in fs::read_dir("assets/text")? {
        let path = file?.path();
        let Some(tag) = path
            .file_name()
            .and_then(|name| name.to_str()?.strip_suffix(".ftl"))
        else {
            continue;
        };
        let resource = FluentResource::try_new(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        let mut language = Language {
            tag: tag.to_owned(),
            plain_messages: BTreeMap::new(),
            resource,
        };
        language.plain_messages = plain_messages(&language)?;
        languages.push(language);
    }
    languages.sort_by_key(|language| (language.tag != ENGLISH, language.tag.clone()));
    Ok(languages)
}

pub fn write(languages: &[Language], out: &Path) -> Result<(), Box<dyn Error>> {
    let english = languages.first().ok_or("assets/text has no language")?;
    let (mut locales, mut sources) = (String::new(), Vec::new());
    for language in languages {
        check_against(english, language)?;
        let (tag, name) = (&language.tag, language.name());
        writeln!(locales, "Locale {{ tag: {tag:?}, name: {name:?} }},")?;
        sources.push(language.without_comments());
    }
    fs::write(out.join("locales.rs"), format!("&[{locales}]"))?;
    fs::write(out.join("sources.rs"), format!("&{sources:?}"))?;
    fs::write(out.join("english.ftl"), english.without_comments())?;
    Ok(fs::write(out.join("words.rs"), typed_names(english)?)?)
}

impl Language {
    pub fn name(&self) -> &str {
        &self.plain_messages["language-name"]
    }

    /// Every letter of the messages, and its capital too, since any message may begin a sentence.
    pub fn letters(&self) -> BTreeSet<char> {
        let messages = self.messages();
        let firsts = messages
            .values()
            .filter_map(|parts| parts.text.chars().next());
        (messages.values().flat_map(|parts| parts.text.chars()))
            .chain(firsts.flat_map(char::to_uppercase))
            .filter(|letter| !letter.is_control())
            .collect()
    }

    pub fn without_comments(&self) -> String {
        let lines = self.resource.source().split_inclusive('\n');
        lines.filter(|line| !line.starts_with('#')).collect()
    }

    fn messages(&self) -> BTreeMap<&str, Parts<'_>> {
        let mut messages = BTreeMap::new();
        for entry in self.resource.entries() {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
            {
                messages
                    .entry(message.id.name)
                    .or_insert_with(Parts::default)
                    .add_pattern(pattern);
            }
        }
        messages
    }
}

impl<'a> Parts<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::StringLiteral { value } => self.text.push_str(value),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants
                .iter()
                .for_each(|variant| self.add_pattern(&variant.value));
        }
    }
}

/// A translation has exactly the messages of English, and each with the same arguments.
fn check_against(english: &Language, language: &Language) -> Result<(), String> {
    let (originals, translations) = (english.messages(), language.messages());
    for id in originals.keys().chain(translations.keys()) {
        let fault = match (originals.get(id), translations.get(id)) {
            (Some(original), Some(own)) if original.arguments == own.arguments => continue,
            (Some(original), Some(_)) => format!("must use the arguments {:?}", original.arguments),
            (Some(_), None) => "is missing".into(),
            (None, _) => format!("is not in {ENGLISH}.ftl"),
        };
        return Err(format!("assets/text/{}.ftl: `{id}` {fault}", language.tag));
    }
    Ok(())
}

/// A constant for a plain message, and a function for one with an argument. With more it is a struct,
/// whose named fields cannot be mixed up.
fn typed_names(english: &Language) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for (id, Parts { arguments, .. }) in english.messages() {
        if arguments.is_empty() {
            let name = id.replace('-', "_").to_uppercase();
            writeln!(
                code,
                "pub const {name}: Phrase = Phrase::message({id:?}, Vec::new());"
            )?;
            continue;
        }
        if let [argument] = Vec::from_iter(&arguments)[..] {
            let name = id.replace('-', "_");
            writeln!(
                code,
                "pub fn {name}({argument}: impl Into<Phrase>) -> Phrase {{
                    Phrase::message({id:?}, vec![({argument:?}, {argument}.into())])
                }}"
            )?;
            continue;
        }
        let each = |form: &dyn Fn(&str, String) -> String| -> String {
            (arguments.iter())
                .map(|field| form(field, format!("{}Type", camel_case(field))) + ", ")
                .collect()
        };
        let (name, types) = (camel_case(id), each(&|_, kind| kind));
        let fields = each(&|field, kind| format!("pub {field}: {kind}"));
        let bounds = each(&|_, kind| format!("{kind}: Into<Phrase>"));
        let values = each(&|field, _| format!("({field:?}, message.{field}.into())"));
        writeln!(
            code,
            "pub struct {name}<{types}> {{ {fields} }}
            impl<{bounds}> From<{name}<{types}>> for Phrase {{
                fn from(message: {name}<{types}>) -> Self {{ Self::message({id:?}, vec![{values}]) }}
            }}"
        )?;
    }
    Ok(code)
}

fn camel_case(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    name.split(['-', '_']).map(capitalised).collect()
}

fn plain_messages(language: &Language) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let mut bundle = FluentBundle::new(vec![language.tag.parse()?]);
    bundle.set_use_isolating(false);
    bundle
        .add_resource(&language.resource)
        .map_err(|errors| format!("{errors:?}"))?;
    let mut texts = BTreeMap::new();
    for (id, parts) in language.messages() {
        if parts.arguments.is_empty()
            && let Some(pattern) = bundle.get_message(id).and_then(|message| message.value())
        {
            texts.insert(
                id.to_owned(),
                bundle
                    .format_pattern(pattern, None, &mut Vec::new())
                    .into_owned(),
            );
        }
    }
    Ok(texts)
}
