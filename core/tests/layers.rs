//! The core's modules import in one direction only, in the order of `docs/architecture.md`, and no
//! files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Item, UseTree, Visibility};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The modules of the document's table, top to bottom.
fn layers() -> Vec<String> {
    let document = fs::read_to_string(format!("{ROOT}/../docs/architecture.md")).unwrap();
    let table = document.lines().skip_while(|line| !line.starts_with("| Module"));
    let names = table.take_while(|line| !line.is_empty()).map(|row| row.split('|').nth(1).unwrap());
    names.flat_map(|names| names.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

/// A module's files, without those that only tests use.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if matches!(path.file_stem().unwrap().to_str(), Some("tests" | "rig")) => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(Some(path.to_owned()).filter(|_| path.extension().unwrap() == "rs"))
        }
    }
}

#[test]
fn each_module_imports_only_from_those_above_it() {
    let (layers, source) = (layers(), Path::new(ROOT).join("src"));
    let mut imports = 0;
    for file in sources(&source) {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        if matches!(module, "lib" | "samples") {
            continue;
        }
        let own = layers.iter().position(|layer| layer == module);
        let allowed = &layers[..=own.unwrap_or_else(|| panic!("{module} is not in the table"))];
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        for line in code.filter(|line| !line.trim_start().starts_with("//")) {
            for path in line.split("crate::").skip(1) {
                let imported = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(
                    allowed.iter().any(|layer| layer == imported),
                    "{}: {line}",
                    file.display()
                );
                imports += 1;
            }
        }
    }
    assert!(imports > 500, "only {imports} imports were seen");
}

type Module = Vec<String>;

/// Each path that a `use` names, from the crate's root.
fn paths(tree: &UseTree, mut from: Module) -> Vec<Module> {
    let (name, rest) = match tree {
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| paths(tree, from.clone())).collect();
        }
        UseTree::Glob(_) => return vec![from],
        UseTree::Path(path) => (&path.ident, Some(&*path.tree)),
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, None),
    };
    match name.to_string().as_str() {
        "crate" => from.clear(),
        "super" => _ = from.pop(),
        "self" => {}
        name => from.push(name.to_owned()),
    }
    rest.map_or(vec![from.clone()], |rest| paths(rest, from))
}

/// Each file's `use`s, and whether each is a re-export.
fn uses() -> BTreeMap<Module, Vec<(Module, bool)>> {
    let source = Path::new(ROOT).join("src");
    let of_file = |file: PathBuf| {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned());
        let module: Module = names.filter(|name| name != "mod" && name != "lib").collect();
        let items = syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap().items;
        let uses = items
            .iter()
            .filter_map(|item| if let Item::Use(used) = item { Some(used) } else { None });
        let uses = uses.flat_map(|used| {
            let exported = !matches!(used.vis, Visibility::Inherited);
            paths(&used.tree, module.clone()).into_iter().map(move |path| (path, exported))
        });
        (module.clone(), uses.collect())
    };
    sources(&source).into_iter().map(of_file).collect()
}

/// The file that declares what a path names.
fn declaring<'a>(
    path: &'a [String],
    uses: &'a BTreeMap<Module, Vec<(Module, bool)>>,
) -> &'a [String] {
    let length = (0..=path.len()).rfind(|&length| uses.contains_key(&path[..length])).unwrap();
    let mut exports =
        uses[&path[..length]].iter().filter(|(export, exported)| *exported && export != path);
    let export = exports.find(|(export, _)| export.last() == path.get(length));
    export.map_or(&path[..length], |(export, _)| declaring(export, uses))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let uses = uses();
    let imports = |module: &Module| -> BTreeSet<&[String]> {
        let used = uses[module].iter().filter(|(_, exported)| !exported);
        used.map(|(path, _)| declaring(path, &uses)).filter(|file| file != module).collect()
    };
    let mut left: BTreeMap<&[String], _> =
        uses.keys().map(|module| (&module[..], imports(module))).collect();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 1000, "too few imports were seen");
    // A file that imports none of the others, or that none of them imports, is in no circle.
    while let Some(&free) = left.keys().find(|&file| {
        left[file].iter().all(|used| !left.contains_key(used))
            || left.values().all(|used| !used.contains(file))
    }) {
        left.remove(free);
    }
    assert_eq!(Vec::from_iter(left.keys().map(|file| file.join("::"))), [""; 0]);
}
