//! Imports point one way: down the list of layers, and in no circle within any folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    Attribute, ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

const LAYERS: [&str; 11] = [
    "rules",
    "keymap",
    "record",
    "engine",
    "coach",
    "storage",
    "text",
    "game",
    "platform",
    "cli",
    "internals",
];

type Module = Vec<String>;
/// Each file's module, with the paths that it uses, from the crate's root.
type Imports = BTreeMap<Module, Vec<Module>>;

/// Gathers one file's paths, leaving out its tests.
struct Reader {
    within: Module,
    paths: Vec<Module>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok());
    lists
        .into_iter()
        .any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Reader {
    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path.first().map(String::as_str) {
            Some("crate") if path.len() > 1 => self.paths.push(path[1..].to_vec()),
            Some("super") if path.len() > ups => self
                .paths
                .push([&self.within[..self.within.len() - ups], &path[ups..]].concat()),
            _ => {}
        }
    }

    fn note_tree(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(step) => self.note_tree(&with(&step.ident), &step.tree),
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|item| self.note_tree(start, item)),
            UseTree::Name(end) => self.note(&with(&end.ident)),
            UseTree::Rename(end) => self.note(&with(&end.ident)),
            UseTree::Glob(_) => self.note(&[start, &["*".to_owned()]].concat()),
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if !is_for_tests(&module.attrs) {
            self.within.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
            self.within.pop();
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(
            path.segments.iter().map(|part| part.ident.to_string()),
        ));
        visit::visit_path(self, path);
    }
}

fn paths_in(module: &Module, source: &str) -> Vec<Module> {
    let mut reader = Reader {
        within: module.clone(),
        paths: Vec::new(),
    };
    reader.visit_file(&syn::parse_file(source).unwrap());
    reader.paths
}

fn read_folder(folder: &Path, parent: &Module, imports: &mut Imports) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = match name.as_str() {
            "tests" | "main" | "lib" => continue,
            "mod" => parent.clone(),
            _ => [&parent[..], &[name]].concat(),
        };
        match path.is_dir() {
            true => read_folder(&path, &module, imports),
            false => {
                _ = imports.insert(
                    module.clone(),
                    paths_in(&module, &fs::read_to_string(path).unwrap()),
                )
            }
        }
    }
}

fn faults(imports: &Imports) -> Vec<String> {
    let layer = |module: &[String]| {
        LAYERS
            .iter()
            .position(|&name| name == module[0])
            .unwrap_or(usize::MAX)
    };
    let (mut faults, mut edges) = (Vec::new(), BTreeSet::new());
    for (module, path) in imports
        .iter()
        .flat_map(|(module, paths)| paths.iter().map(move |path| (module, path)))
    {
        let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
        if shared == module.len() {
            continue;
        }
        let sibling = &path[..path.len().min(shared + 1)];
        // A folder's own file imports all that is in it, and would hide a circle.
        if !imports.contains_key(sibling) || sibling.len() == shared {
            faults.push(format!(
                "{} takes {} from its own folder",
                module.join("::"),
                path.join("::")
            ));
        } else if layer(path) > layer(module) {
            faults.push(format!(
                "{} reaches up to {}",
                module.join("::"),
                path.join("::")
            ));
        }
        edges.insert((module[..=shared].join("::"), sibling.join("::")));
    }
    // What is left after taking away every dead end and every loose start is a circle.
    while let Some(loose) = edges.iter().find(|(from, to)| {
        edges.iter().all(|edge| edge.0 != *to) || edges.iter().all(|edge| edge.1 != *from)
    }) {
        edges.remove(&loose.clone());
    }
    faults.extend(
        edges
            .iter()
            .map(|(from, to)| format!("{from} imports {to} in a circle")),
    );
    faults
}

fn imports_of_source() -> Imports {
    let mut imports = Imports::new();
    read_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &Module::new(),
        &mut imports,
    );
    imports
}

#[test]
fn the_core_needs_only_the_rules_and_the_keymap_and_the_ui_needs_no_feature() {
    let imports = imports_of_source();
    let needs_of = |folder: &str| {
        let within = imports
            .iter()
            .filter(|(module, _)| module.join("::").starts_with(folder));
        let layer = |path: &Module| path[..if path[0] == "game" { 2 } else { 1 }].join("::");
        Vec::from_iter(BTreeSet::from_iter(
            within.flat_map(|(_, paths)| paths).map(layer),
        ))
    };
    assert_eq!(needs_of("game::core"), ["game::core", "keymap", "rules"]);
    assert_eq!(
        needs_of("game::ui"),
        ["game::core", "game::ui", "keymap", "rules", "text"]
    );
}

#[test]
fn imports_point_one_way() {
    let imports = imports_of_source();
    assert!(
        imports
            .keys()
            .all(|module| LAYERS.contains(&module[0].as_str()))
    );
    assert_eq!(faults(&imports), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let faults_of = |files: &[(&str, &str)]| {
        let read = |&(name, source): &(&str, &str)| {
            let module: Module = name.split("::").map(String::from).collect();
            (module.clone(), paths_in(&module, source))
        };
        faults(&files.iter().map(read).collect())
    };
    let circle = [
        ("game::a", "use super::{b::B};"),
        ("game::b", "fn f() { crate::game::c::g() }"),
        ("game::c", "use super::a::*;"),
    ];
    assert_eq!(faults_of(&circle).len(), 3);
    assert_eq!(
        faults_of(&circle[..2]),
        ["game::b takes game::c::g from its own folder"]
    );
    assert_eq!(
        faults_of(&[("rules", "use crate::text;"), ("text", "")]),
        ["rules reaches up to text"]
    );
    assert_eq!(
        faults_of(&[
            ("rules", "#[cfg(test)] mod tests { use crate::text; }"),
            ("text", "")
        ]),
        [""; 0]
    );
}
