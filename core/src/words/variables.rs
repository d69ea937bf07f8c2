//! The variables that a Fluent message uses, and the grammatical forms that it asks of them.

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

/// `$grid`, or `FORM($grid, "dative")`.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub variable: &'static str,
    pub form: Option<&'static str>,
}

/// Every use of a variable, in the order in which they are written.
pub(super) fn uses(message: &Message<&'static str>) -> Vec<Use> {
    let attributes = message.attributes.iter().map(|attribute| &attribute.value);
    message.value.iter().chain(attributes).flat_map(in_pattern).collect()
}

/// The variables in the order of a phrase's arguments: that of their first use, unless a comment
/// such as `# Arguments: $house, $digit` gives another.
pub(super) fn in_order(message: &Message<&'static str>) -> Vec<&'static str> {
    let lines = message.comment.iter().flat_map(|comment| &comment.content);
    let listed = lines.filter_map(|line| line.strip_prefix("Arguments:"));
    let listed = listed.flat_map(|list| list.split(',')).map(|name| name.trim_matches([' ', '$']));
    let mut names = Vec::new();
    for name in listed.chain(uses(message).iter().map(|used| used.variable)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn in_pattern(pattern: &Pattern<&'static str>) -> Vec<Use> {
    let mut uses = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                uses.extend(in_expression(inline));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                uses.extend(in_expression(selector));
                uses.extend(variants.iter().flat_map(|variant| in_pattern(&variant.value)));
            }
        }
    }
    uses
}

fn in_expression(expression: &InlineExpression<&'static str>) -> Option<Use> {
    use InlineExpression::{FunctionReference, StringLiteral, VariableReference};
    match expression {
        VariableReference { id } => Some(Use { variable: id.name, form: None }),
        FunctionReference { arguments, .. } => match &arguments.positional[..] {
            [VariableReference { id }, StringLiteral { value }] => {
                Some(Use { variable: id.name, form: Some(value) })
            }
            _ => None,
        },
        _ => None,
    }
}
