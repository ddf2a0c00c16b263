//! JSON as a flat list of its values. A `serde_json::Value` can take a hundred times the size of its
//! text, and this takes 12 bytes for each value.

use std::{fmt, iter};

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::list::{scan::names::Name, strings::Strings};

/// Each array or object is followed by what it holds, and each key by its value.
#[derive(Default)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// One for each node.
    texts: Strings,
}

struct Node {
    kind: Kind,
    /// The name that this is, if it is a key.
    name: Option<Name>,
    /// Whether a key in it, at any depth, is a name for the word.
    names_a_word: bool,
    /// Where the next node is that this one does not hold.
    end: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    String,
    Array,
    Object,
    /// A number, `true`, `false` or `null`. Only a whole number has a text.
    Other,
}

impl Tree {
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        let mut tree = Self::default();
        // This refuses more than 128 levels, so deep nesting cannot overflow the stack.
        let mut parser = serde_json::Deserializer::from_str(text);
        tree.deserialize(&mut parser)?;
        parser.end()?;
        Ok(tree)
    }

    pub const fn root(&self) -> Value<'_> {
        self.value(0)
    }

    const fn value(&self, at: usize) -> Value<'_> {
        Value { tree: self, at }
    }

    /// Adds a node, and then whatever `fill` puts into it.
    #[expect(clippy::cast_possible_truncation, reason = "a list is at most 64 MiB")]
    fn add<E>(
        &mut self,
        kind: Kind,
        text: &str,
        fill: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let at = self.nodes.len();
        self.nodes.push(Node {
            kind,
            name: None,
            names_a_word: false,
            end: 0,
        });
        self.texts.push(text);
        fill(self)?;
        self.nodes[at].end = self.nodes.len() as u32;

        let value = self.value(at);
        let names_a_word = value.items().any(Value::names_a_word)
            || value.members().filter_map(Value::name).any(Name::is_word);
        self.nodes[at].names_a_word = names_a_word;
        Ok(())
    }

    fn add_other<E>(&mut self, text: &str) -> Result<(), E> {
        self.add(Kind::Other, text, |_| Ok(()))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    tree: &'a Tree,
    at: usize,
}

impl<'a> Value<'a> {
    pub fn kind(self) -> Kind {
        self.tree.nodes[self.at].kind
    }

    pub fn text(self) -> &'a str {
        self.tree.texts.get(self.at).unwrap_or_default()
    }

    /// The key of a value that is in an object.
    pub fn key(self) -> &'a str {
        self.tree.value(self.at - 1).text()
    }

    /// The name that the key of this value is.
    pub fn name(self) -> Option<Name> {
        self.tree.nodes[self.at - 1].name
    }

    pub fn names_a_word(self) -> bool {
        self.tree.nodes[self.at].names_a_word
    }

    /// This if it is a string, or else the first string in it, at any depth, that is no key.
    pub fn first_string(self) -> Option<&'a str> {
        match self.kind() {
            Kind::String => Some(self.text()),
            _ => self
                .array_items()
                .chain(self.members())
                .find_map(Self::first_string),
        }
    }

    pub const fn is_the_root(self) -> bool {
        self.at == 0
    }

    pub fn is_nested(self) -> bool {
        matches!(self.kind(), Kind::Array | Kind::Object)
    }

    /// The items of an array. Those of an object are its keys and its values, by turns.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.end();
        let at = move |place| (place < end).then(|| self.tree.value(place));
        iter::successors(at(self.at + 1), move |item| at(item.end()))
    }

    /// The items of an array, and nothing for any other value.
    pub fn array_items(self) -> impl Iterator<Item = Self> + Clone {
        let is_array = self.kind() == Kind::Array;
        is_array.then(|| self.items()).into_iter().flatten()
    }

    /// The values of an object, and nothing for any other value.
    pub fn members(self) -> impl Iterator<Item = Self> + Clone {
        let is_object = self.kind() == Kind::Object;
        let keys_and_values = is_object.then(|| self.items()).into_iter().flatten();
        keys_and_values.skip(1).step_by(2)
    }

    /// Where the next value is that this one does not hold.
    fn end(self) -> usize {
        self.tree.nodes[self.at].end as usize
    }

    /// The members that are strings.
    pub fn strings(self) -> impl Iterator<Item = Self> + Clone {
        self.members().filter(|value| value.kind() == Kind::String)
    }

    /// The members that are strings and whose keys are names.
    pub fn fields(self) -> impl Iterator<Item = (Name, Self)> + Clone {
        self.strings()
            .filter_map(|value| Some((value.name()?, value)))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Tree {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Tree {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        self.add(Kind::Array, "", |tree| {
            while array.next_element_seed(&mut *tree)?.is_some() {}
            Ok(())
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        self.add(Kind::Object, "", |tree| {
            while object.next_key_seed(&mut *tree)?.is_some() {
                let key = tree.nodes.len() - 1;
                tree.nodes[key].name = Name::of(tree.value(key).text());
                object.next_value_seed(&mut *tree)?;
            }
            Ok(())
        })
    }

    fn visit_str<E>(self, string: &str) -> Result<(), E> {
        self.add(Kind::String, string, |_| Ok(()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.add_other(&number.to_string())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        self.add_other("")
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        self.add_other("")
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        self.add_other("")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.add_other("")
    }
}
