//! What a player can press or drag, as plain data.

use super::icon::Icon;
use crate::{game::app::Intent, rules::Size, text::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Screen readers get this even when only the icon shows.
    pub label: Phrase,
    pub icon: Option<Icon>,
    /// An empty board, above the label.
    pub picture: Option<Size>,
    pub shows_label: bool,
    pub emphasis: Emphasis,
    pub is_enabled: bool,
    /// A slider has none, since it is moved and not pressed.
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// A button with little weight, for what few people need.
    Quiet,
    Plain,
    Primary,
    Warning,
    /// A button in the colours of the tile with this exponent.
    Tile(u8),
    /// One of a set of options.
    Option {
        is_chosen: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Slider {
    pub control: Control,
    pub value: usize,
    pub most: usize,
    pub intent_at: fn(usize) -> Intent,
}

impl Control {
    pub fn new(label: impl Into<Phrase>, intent: impl Into<Intent>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            picture: None,
            shows_label: true,
            emphasis: Emphasis::Plain,
            is_enabled: true,
            intent: Some(intent.into()),
        }
    }

    pub fn icon(icon: Icon, label: Phrase, intent: impl Into<Intent>) -> Self {
        Self {
            shows_label: false,
            ..Self::new(label, intent).with_icon(icon)
        }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn primary(self) -> Self {
        Self {
            emphasis: Emphasis::Primary,
            ..self
        }
    }

    pub fn quiet(self) -> Self {
        Self {
            emphasis: Emphasis::Quiet,
            ..self
        }
    }

    pub fn warning(self) -> Self {
        Self {
            emphasis: Emphasis::Warning,
            ..self
        }
    }

    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self {
            emphasis: Emphasis::Option { is_chosen },
            ..self
        }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Whether a player would take the two for one button, whose label or effect has moved on.
    pub fn is_like(&self, other: &Self) -> bool {
        self.label == other.label || self.intent == other.intent
    }
}

impl Slider {
    pub fn new(label: Phrase, value: usize, most: usize, intent_at: fn(usize) -> Intent) -> Self {
        let control = Control {
            intent: None,
            ..Control::new(label, intent_at(value))
        };
        Self {
            control,
            value,
            most,
            intent_at,
        }
    }
}

/// Functions cannot be compared reliably, and one does not change how the slider looks.
impl PartialEq for Slider {
    fn eq(&self, other: &Self) -> bool {
        (&self.control, self.value, self.most) == (&other.control, other.value, other.most)
    }
}
