//! The letters that can be drawn: those of the built-in font, and those of the fonts that languages bring.
//!
//! A language's fonts are given to Bevy's text shaper as fallbacks, which it tries in order for any letter
//! that the built-in font lacks.

use bevy::{ecs::system::SystemParam, prelude::*, text::FontCx};
use fontique::{
    Blob, CharmapIndex, FallbackKey, FamilyId, FontInfo, FontInfoOverride, Script, SourceId,
    SourceInfo, SourceKind,
};

use crate::game::core::*;

/// The text shaper keeps a list of fallbacks for each script. All of these get the same list.
const SCRIPTS: [&[u8; 4]; 9] = [
    b"Latn", b"Cyrl", b"Grek", b"Hani", b"Hira", b"Kana", b"Hang", b"Bopo", b"Zyyy",
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Letters>();
}

#[derive(Resource)]
pub struct Letters {
    built_in: Option<Face>,
    /// The fonts for letters that the main one lacks, in the order in which they are tried.
    fallbacks: Vec<(Typeface, FamilyId)>,
}

/// The weights of one font family. Two typefaces with the same name count as one.
#[derive(Clone)]
pub struct Typeface {
    pub name: String,
    pub faces: Vec<Face>,
}

/// One font of a file, which may hold many.
#[derive(Clone)]
pub struct Face {
    file: Blob<u8>,
    index: u32,
    letters: CharmapIndex,
}

impl Face {
    /// Returns `None` if the file holds no such font.
    pub fn new(file: impl Into<Blob<u8>>, index: u32) -> Option<Self> {
        let file = file.into();
        let source = SourceInfo::new(SourceId::new(), SourceKind::Memory(file.clone()));
        let letters = FontInfo::from_source(source, index)?.charmap_index();
        Some(Self {
            file,
            index,
            letters,
        })
    }

    pub fn has(&self, letter: char) -> bool {
        (self.letters.charmap(self.file.data()))
            .and_then(|letters| letters.map(letter))
            .is_some_and(|glyph| glyph != 0)
    }
}

impl Typeface {
    pub fn has(&self, letter: char) -> bool {
        !self.faces.is_empty() && self.faces.iter().all(|face| face.has(letter))
    }
}

impl FromWorld for Letters {
    fn from_world(world: &mut World) -> Self {
        let font = world
            .resource::<Assets<Font>>()
            .get(&world.resource::<Fonts>().regular);
        Self {
            built_in: font.and_then(|font| Face::new(font.data.clone(), 0)),
            fallbacks: Vec::new(),
        }
    }
}

impl Letters {
    pub fn has(&self, letter: char) -> bool {
        letter.is_ascii()
            || self.built_in.as_ref().is_some_and(|face| face.has(letter))
            || (self.fallbacks.iter()).any(|(typeface, _)| typeface.has(letter))
    }

    /// The text with a question mark for each letter that no font has. A path or a pasted board can hold any.
    pub fn drawable(&self, text: &str) -> String {
        text.replace(|letter| !self.has(letter), "?")
    }
}

/// Adds fallback fonts.
#[derive(SystemParam)]
pub struct Fallbacks<'w> {
    letters: ResMut<'w, Letters>,
    shaper: ResMut<'w, FontCx>,
}

impl Fallbacks<'_> {
    /// Adds typefaces before the others. Chinese and Japanese draw many
    /// of the same letters differently, so the order matters.
    pub fn put_first(&mut self, typefaces: Vec<Typeface>) {
        let names = Vec::from_iter(typefaces.iter().map(|typeface| typeface.name.clone()));
        self.add(typefaces);
        for name in names.iter().rev() {
            let all = &mut self.letters.fallbacks;
            if let Some(place) = all.iter().position(|(known, _)| known.name == *name) {
                all[..=place].rotate_right(1);
            }
        }
        self.tell_shaper();
    }

    /// Adds typefaces behind those that are there.
    pub fn add(&mut self, typefaces: Vec<Typeface>) {
        for typeface in typefaces {
            let is_known =
                (self.letters.fallbacks.iter()).any(|(known, _)| known.name == typeface.name);
            if !is_known && let Some(family) = self.register(&typeface) {
                self.letters.fallbacks.push((typeface, family));
                self.tell_shaper();
            }
        }
    }

    fn register(&mut self, typeface: &Typeface) -> Option<FamilyId> {
        let families = typeface.faces.iter().filter_map(|face| {
            // Cuts of one font would otherwise join one family, and hide each other. A collection
            // keeps its own names, since one name would put all its fonts in one family.
            let renaming = FontInfoOverride {
                family_name: Some(&typeface.name),
                ..default()
            };
            let renaming = (!face.file.data().starts_with(b"ttcf")).then_some(renaming);
            let families = self
                .shaper
                .collection
                .register_fonts(face.file.clone(), renaming);
            (families.into_iter())
                .find(|(_, fonts)| fonts.iter().any(|font| font.index() == face.index))
        });
        Vec::from_iter(families).first().map(|&(family, _)| family)
    }

    fn tell_shaper(&mut self) {
        for script in SCRIPTS {
            let families = self.letters.fallbacks.iter().map(|&(_, family)| family);
            let key = FallbackKey::new(Script::from_bytes(*script), None);
            self.shaper.collection.set_fallbacks(key, families);
        }
    }
}
