//! A control is something that a player can press or drag. It is plain data, and carries the intent of its press.

use super::icon::Icon;
use crate::{game::core::*, rules::Size, text::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The name of the control. Screen readers get it even when only the icon shows.
    pub label: Phrase,
    pub icon: Option<Icon>,
    /// The size of an empty board that is drawn above the label.
    pub picture: Option<Size>,
    pub shows_label: bool,
    pub emphasis: Emphasis,
    pub is_enabled: bool,
    /// What a press asks for. A slider has none, since it is moved and not pressed.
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

    /// A button that shows only its icon.
    pub fn icon(icon: Icon, label: Phrase, intent: impl Into<Intent>) -> Self {
        Self {
            shows_label: false,
            ..Self::new(label, intent).with_icon(icon)
        }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    pub fn styled(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn primary(self) -> Self {
        self.styled(Emphasis::Primary)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { self.primary() } else { self }
    }

    pub fn quiet(self) -> Self {
        self.styled(Emphasis::Quiet)
    }

    pub fn warning(self) -> Self {
        self.styled(Emphasis::Warning)
    }

    pub fn chosen_if(self, is_chosen: bool) -> Self {
        self.styled(Emphasis::Option { is_chosen })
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

/// Leaves out `intent_at`, since functions cannot be compared reliably, and it does not change the slider's look.
impl PartialEq for Slider {
    fn eq(&self, other: &Self) -> bool {
        (&self.control, self.value, self.most) == (&other.control, other.value, other.most)
    }
}
